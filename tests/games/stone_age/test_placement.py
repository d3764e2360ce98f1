import pytest

from rumpus import Malformed, Match
from rumpus.games.stone_age import Feed, PlaceWorkers, StoneAge
from tests.games.stone_age.valley import ADA, BO, Valley


def test_the_turn_goes_round_from_the_start_player():
    match = Match.start(StoneAge(), ["Ada", "Bo", "Cy"], first=2)
    match.play(2, PlaceWorkers("forest", 2))

    assert match.waiting_on == (ADA,)


def test_only_a_placement_will_do_and_only_in_turn():
    valley = Valley()

    valley.refuses(PlaceWorkers("forest"), "not your turn", seat=BO)
    valley.refuses(Feed(), "Place your workers")


@pytest.mark.parametrize("place", ["huntingGrounds", "forest"])
def test_a_tribe_cannot_add_to_its_own_workers(place):
    valley = Valley()
    valley.place(place)
    valley.place("river")

    valley.refuses(PlaceWorkers(place), "already have workers")


def test_a_resource_place_holds_seven_workers_in_all():
    valley = Valley(4)
    valley.place("forest", 5)

    valley.refuses(PlaceWorkers("forest", 3), "1 to 2")
    valley.place("forest", 2)
    valley.refuses(PlaceWorkers("forest"), "full")


@pytest.mark.parametrize("rules", ["published", "legacy"])
@pytest.mark.parametrize(("players", "admitted"), [(2, 1), (3, 2)])
def test_a_smaller_game_admits_fewer_tribes_to_a_resource(players, admitted, rules):
    valley = Valley(players, rules=rules)
    for _ in range(admitted):
        valley.place("quarry")

    valley.refuses(PlaceWorkers("quarry"), "no more tribes")


def test_everyone_can_hunt_with_everyone():
    valley = Valley(4)
    for _ in range(4):
        valley.place("huntingGrounds", 5)

    assert (valley.view.phase, valley.match.waiting_on) == ("resolution", (ADA,))


@pytest.mark.parametrize(
    ("place", "workers"), [("hut", 2), ("field", 1), ("civCard_3", 1), ("building_1", 1)]
)
def test_a_single_place_takes_one_tribe_and_an_exact_number(place, workers):
    valley = Valley()

    valley.refuses(PlaceWorkers(place, 3 - workers), f"exactly {workers}")
    valley.place(place, workers)
    valley.refuses(PlaceWorkers(place, workers), "taken")


def test_a_stack_that_is_not_in_the_game_is_refused():
    Valley(2).refuses(PlaceWorkers("building_2"), "only 2 building stacks")


@pytest.mark.parametrize(("players", "closed"), [(2, "hut"), (3, "hut"), (4, None)])
def test_the_first_two_village_places_close_the_third(players, closed):
    valley = Valley(players)
    valley.place("field")
    assert valley.view.closed is None
    valley.place("toolMaker")

    assert valley.view.closed == closed
    assert ("hut" in valley.open_places()) == (closed is None)


def test_the_legacy_village_closes_by_rota():
    valley = Valley(3, rules="legacy")
    valley.refuses(PlaceWorkers("hut", 2), "closed")

    closed = [valley.finish_round().view.closed for _ in range(3)]

    assert closed == ["field", "toolMaker", "hut"]


def test_a_tribe_with_workers_but_nowhere_to_put_them_is_skipped():
    valley = Valley()
    valley.ada.workers = valley.ada.idle = 10
    bo = valley.state.tribes[BO]
    bo.workers = bo.idle = 10
    while valley.view.phase == "placement":
        opening = valley.hand.openings[0]
        valley.place(opening.place, opening.least)

    assert valley.view.phase == "resolution"
    assert valley.ada.idle
    assert bo.idle


def test_an_opening_says_how_many_fit_and_what_they_would_bring():
    valley = Valley()
    valley.ada.tools = [1, 1]
    valley.ada.food_production = 10
    places = valley.give(wood=1).open_places()

    assert (places["forest"].least, places["forest"].most) == (1, 5)
    assert places["forest"].expected[:2] == (8, 20)
    assert places["forest"].with_tools[0] == 15
    assert [places[each].warning for each in ("civCard_0", "civCard_1", "field", "hut")] == [
        *(None, "cannot_pay_yet", "no_gain", None)
    ]


@pytest.mark.parametrize(
    "move",
    [
        {"place": "forest", "workers": 1.5},
        {"place": "forest", "workers": 2.0},
        {"place": "forest", "workers": 0},
        {"place": "forest", "workers": -1},
        {"place": "moon", "workers": 1},
    ],
)
def test_a_nonsensical_placement_is_refused_from_the_wire_and_from_python(move):
    valley = Valley()

    with pytest.raises(Malformed):
        valley.send(type="place", **move)
    valley.refuses(PlaceWorkers(**move), "no such move")


def test_a_move_without_its_payload_is_malformed():
    with pytest.raises(Malformed, match="place: Is missing"):
        Valley().send(type="place")


def test_the_hand_says_why_a_place_is_no_opening():
    valley = Valley()
    valley.place("field")

    assert valley.hand.barred["field"] == "That place is taken."
    assert not valley.hand.barred.keys() & {opening.place for opening in valley.hand.openings}
