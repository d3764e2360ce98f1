import pytest

from rumpus.games.stone_age import Feed, Starve
from rumpus.games.stone_age.hand import Meal, Payment
from tests.games.stone_age.valley import ADA, BO, Valley


def with_food(food, **resources):
    valley = Valley().stand("civCard_0").give(**resources)
    valley.ada.food = food
    return valley.on_to_feeding()


def test_the_fields_yield_first_and_a_new_worker_eats_at_once():
    valley = Valley().stand("field", hut=2)
    valley.ada.food = 3
    assert valley.hand.food_gap == 2
    valley.ada.food = 7

    assert valley.finish_round().ada.food == 7 + 1 - 6


def test_a_tribe_with_enough_food_must_eat_it():
    valley = with_food(5, wood=3)

    assert valley.hand.only_move == Feed()
    valley.refuses(Starve(), "enough food")
    valley.refuses(Feed({"wood": 1}), "enough food")


def test_resources_cover_the_gap_one_for_one():
    valley = with_food(3, wood=1, gold=2)
    covers = (Payment({"wood": 1, "gold": 1}), Payment({"gold": 2}))
    assert valley.hand.meal == Meal(food=3, gap=2, payments=covers, within_reach=True, penalty=10)

    valley.play(Feed({"gold": 2}))

    assert (valley.ada.food, valley.ada.score, sum(valley.ada.resources.values())) == (0, 0, 1)


@pytest.mark.parametrize("offer", [{}, {"wood": 1}, {"wood": 3}])
def test_anything_but_the_whole_gap_is_refused_and_costs_nothing(offer):
    with_food(3, wood=3).refuses(Feed(offer), "exactly 2")


@pytest.mark.parametrize("food", [0, 4])
def test_starving_costs_the_food_and_ten_points_whatever_the_gap(food):
    valley = with_food(food, gold=9)
    valley.play(Starve())

    assert (valley.ada.food, valley.ada.score, valley.ada.workers) == (0, -10, 5)
    assert valley.ada.resources["gold"] == 9


def test_a_tribe_that_cannot_cover_the_gap_has_no_choice():
    assert with_food(2, wood=2).hand.only_move == Starve()


def test_tribes_feed_in_any_order_once_each_and_the_next_seat_then_starts():
    valley = with_food(12)
    assert valley.match.waiting_on == (ADA, BO)

    valley.play(Feed(), seat=BO)
    valley.refuses(Feed(), "has eaten", seat=BO)
    valley.play(Feed(), seat=ADA)

    assert (valley.view.round, valley.view.first, valley.match.waiting_on) == (2, BO, (BO,))
