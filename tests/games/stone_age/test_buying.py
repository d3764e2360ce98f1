from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rumpus import IllegalMove, Malformed
from rumpus.games.stone_age import Buy, Collect, Decline, Feed, PickDie, Resolve, TakeResources
from rumpus.games.stone_age.board import RESOURCES, worth
from rumpus.games.stone_age.buildings import BUILDINGS
from rumpus.games.stone_age.cards import PRICES
from rumpus.games.stone_age.costs import can_pay, checked, payments, pieces
from rumpus.games.stone_age.hand import Payment
from tests.games.stone_age.valley import ADA, BO, CY, Valley


def at_tile(tile):
    return Valley().lay_tile(tile).stand("building_0").give(wood=9, brick=9, stone=9, gold=10)


@pytest.mark.parametrize(
    ("tile", "payment", "points"),
    [
        ("fixed-01", {"wood": 2, "brick": 1, "gold": 0}, 10),
        ("flex-02", {"wood": 1, "gold": 3}, 21),
        ("flex-05", {"stone": 5}, 25),
        ("var-01", {"wood": 1}, 3),
        ("var-01", {"gold": 7}, 42),
    ],
)
def test_a_building_scores_what_was_paid_and_the_next_is_turned_up(tile, payment, points):
    valley = at_tile(tile)
    next_tile = valley.state.tiles[-1]
    valley.play(Buy("building_0", payment), [next_tile])

    assert (valley.ada.score, valley.ada.buildings) == (points, [tile])
    assert sum(valley.ada.resources.values()) == 37 - sum(payment.values())
    assert (valley.view.stacks[0].top.id, valley.view.stacks[0].height) == (next_tile, 6)


@pytest.mark.parametrize(
    ("tile", "payment", "because"),
    [
        ("fixed-01", {"wood": 2, "brick": 1, "gold": 1}, "exactly 2 wood, 1 brick"),
        ("fixed-01", {"wood": 1, "brick": 2}, "exactly 2 wood, 1 brick"),
        ("flex-02", {"wood": 4, "gold": 0}, "4 resources of exactly 2 kinds"),
        ("flex-02", {"wood": 2, "brick": 1, "gold": 1}, "exactly 2 kinds"),
        ("var-01", {}, "1 to 7"),
        ("var-01", {"gold": 8}, "1 to 7"),
        ("var-01", {"wood": 10}, "You have 9 wood"),
    ],
)
def test_a_wrong_payment_is_refused_with_the_reason(tile, payment, because):
    at_tile(tile).refuses(Buy("building_0", payment), because)


@pytest.mark.parametrize("place", ["building_0", "civCard_0"])
@pytest.mark.parametrize(
    "payment", [{"food": 1}, {"amber": 1}, {"gold": 4, "wood": -3}, {"wood": 0.5, "gold": 0.5}]
)
def test_food_inventions_debts_and_fractions_buy_nothing(place, payment):
    valley = at_tile("var-01").stand(place)

    with pytest.raises(Malformed):
        valley.send(type="buy", place=place, resources=payment)
    valley.refuses(Buy(place, payment), "no such move")


def accepted(cost, held):
    for counts in product(*(range(held[kind] + 1) for kind in RESOURCES)):
        with suppress(IllegalMove):
            yield checked(dict(zip(RESOURCES, counts, strict=True)), cost, held)


@settings(max_examples=25, deadline=None)
@given(st.fixed_dictionaries(dict.fromkeys(RESOURCES, st.integers(0, 5))))
def test_the_payments_listed_are_those_accepted_from_the_cheapest_on(held):
    for cost in (pieces(0), *PRICES, *(tile.cost for tile in BUILDINGS.values())):
        every = sorted(accepted(cost, held), key=worth)

        assert payments(cost, held) == every
        assert can_pay(cost, held) == bool(every)


def test_an_offer_says_what_each_payment_would_score():
    valley = Valley().lay_tile("var-01").stand("building_0", "civCard_0").give(wood=1, gold=1)
    tile, card = valley.hand.offers

    assert [(each.resources, each.points) for each in tile.payments] == [
        ({"wood": 1}, 3),
        ({"gold": 1}, 6),
        ({"wood": 1, "gold": 1}, 9),
    ]
    assert card.payments == (Payment({"wood": 1}, 0), Payment({"gold": 1}, 0))


def test_a_legacy_payment_goes_back_to_the_supply():
    valley = Valley(rules="legacy").lay_tile("var-01").stand("building_0").give(gold=2)
    valley.state.supply["gold"] = 8
    valley.play(Buy("building_0", {"gold": 2}))

    assert valley.view.supply["gold"] == 10


def test_the_row_stands_still_until_the_round_ends_and_then_slides():
    valley = Valley()
    for slot, card in enumerate(["card-14", "card-01", "card-08", "card-10"]):
        valley.lay_card(card, slot)
    valley.stand("civCard_0", "civCard_1", "civCard_2").give(wood=4)

    valley.play(Buy("civCard_2", {"wood": 3}))
    valley.play(Decline("civCard_1"))
    valley.play(Buy("civCard_0", {"wood": 1}))

    assert valley.view.tribes[ADA].cards == ("card-08", "card-14")
    assert [slot.card is None for slot in valley.view.row] == [True, False, True, False]
    row = valley.finish_round().view.row
    assert [slot.card.id for slot in row[:2]] == ["card-01", "card-10"]
    assert all(slot.card for slot in row)


def test_what_cannot_be_paid_for_is_declined_by_itself_but_only_after_gathering():
    valley = Valley().stand("civCard_3", "forest")
    assert valley.hand.only_move is None

    valley.play(Resolve("forest"), [6])
    valley.play(Collect())

    assert valley.hand.only_move == Decline("civCard_3")


@pytest.mark.parametrize(
    ("card", "holding", "after"),
    [
        ("card-01", "food", 19),
        ("card-05", "food_production", 1),
        ("card-07", "resources", {"wood": 0, "brick": 0, "stone": 2, "gold": 0}),
        ("card-12", "tools", (1,)),
        ("card-14", "score", 3),
        ("card-23", "one_use_tools", (4,)),
    ],
)
def test_a_plain_top_is_gained_at_once(card, holding, after):
    assert getattr(Valley().buy_card(card).view.tribes[ADA], holding) == after


def test_the_two_dice_card_rolls_for_its_own_resource_and_takes_tools():
    valley = Valley()
    valley.ada.tools = [1]
    valley.buy_card("card-13", [6, 5])
    assert (valley.view.roll.place, valley.view.roll.good) == ("civCard_0", "gold")

    valley.play(Collect((0,)))

    assert (valley.ada.resources["gold"], valley.ada.unresolved) == (2, ["huntingGrounds"])


def test_the_dice_are_drafted_in_seat_order_and_everyone_gets_one():
    valley = Valley(3).buy_card("card-00", [2, 6, 5])

    valley.refuses(PickDie(6), "not your turn", seat=BO)
    valley.refuses(Resolve("huntingGrounds"), "Pick one of the dice")
    valley.play(PickDie(6), seat=ADA)
    valley.refuses(PickDie(6), "still free: 2, 5", seat=BO)
    valley.play(PickDie(2), seat=BO)
    assert valley.hand.only_move == PickDie(5)
    valley.play(PickDie(5), seat=CY)

    ada, bo, cy = valley.view.tribes
    assert (ada.food_production, bo.resources["brick"], cy.tools) == (1, 1, (1,))
    assert (valley.view.draft, valley.match.waiting_on) == (None, (ADA,))


def test_a_draft_from_the_last_place_of_the_round_ends_before_feeding_begins():
    valley = Valley().lay_card("card-00").stand("civCard_0").give(wood=1)
    valley.state.first = BO
    valley.play(Buy("civCard_0", {"wood": 1}), [1, 6])
    valley.play(PickDie(1))
    valley.play(PickDie(6))

    assert (valley.view.phase, valley.view.tribes[BO].food) == ("feeding", 13)


def test_a_pick_at_its_cap_gives_nothing():
    valley = Valley().buy_card("card-00", [6, 1])
    valley.ada.food_production = 10
    assert [(pick.face, pick.amount) for pick in valley.hand.picks] == [(1, 1), (6, 0)]

    valley.play(PickDie(6))

    assert valley.ada.food_production == 10


def test_the_two_free_resources_can_be_kept_for_a_later_round_and_taken_once():
    valley = Valley().buy_card("card-09").finish_round()
    valley.refuses(TakeResources({"gold": 2}), "not your turn", seat=ADA)
    valley.place("forest")

    valley.refuses(TakeResources({"gold": 8, "wood": -6}), "no such move")
    valley.refuses(TakeResources({"gold": 1}), "exactly 2")
    valley.play(TakeResources({"gold": 1, "stone": 1}))

    assert valley.ada.resources == {"wood": 0, "brick": 0, "stone": 1, "gold": 1}
    valley.refuses(TakeResources({"gold": 2}), "no card")


def test_free_resources_that_could_pay_leave_the_choice_to_the_player():
    valley = Valley().buy_card("card-09").stand("civCard_1")
    assert valley.hand.only_move is None

    valley.ada.food = 3
    assert valley.on_to_feeding().hand.only_move is None
    valley.play(TakeResources({"wood": 2}))
    valley.play(Feed({"wood": 2}))

    assert valley.ada.score == 0


def test_a_hand_says_what_free_resources_would_bring_within_reach():
    valley = Valley().buy_card("card-09").stand("civCard_2", "civCard_3").give(gold=1)
    assert [(each.payments, each.within_reach) for each in valley.hand.offers] == [
        ((), True),
        ((), False),
    ]

    valley.on_to_feeding().ada.food = 2
    assert (valley.hand.meal.payments, valley.hand.meal.within_reach) == ((), True)
    valley.ada.food = 1
    assert not valley.hand.meal.within_reach


@pytest.mark.parametrize(("rules", "counted"), [("published", 3), ("legacy", 1)])
def test_a_card_for_sale_shows_its_figures_as_the_rules_count_them(rules, counted):
    valley = Valley(rules=rules).lay_card("card-30").lay_card("card-00", slot=1)

    assert [slot.figures for slot in valley.view.row[:2]] == [counted, 0]


def test_the_extra_card_counts_for_its_bottom_alone():
    valley = Valley()
    valley.state.deck = ["card-01"]
    valley.buy_card("card-03", ["card-01"])

    assert (valley.ada.food, valley.hand.extra_card.id) == (12, "card-01")
    assert (valley.view.tribes[ADA].standing, valley.hand.standing.total) == (1, 4)


def test_an_empty_deck_gives_no_extra_card():
    valley = Valley()
    valley.state.deck = []

    assert valley.buy_card("card-03").hand.extra_card is None
