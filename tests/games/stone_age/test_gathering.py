import pytest

from rumpus.games.stone_age import Buy, Collect, Decline, Resolve, UseTools
from rumpus.games.stone_age.hand import Boost
from tests.games.stone_age.valley import ADA, BO, Valley


def rolled(*dice, place="forest", tools=(), one_use=(), **options):
    valley = Valley(**options).stand("river", **{place: len(dice)})
    valley.ada.tools, valley.ada.one_use_tools = list(tools), list(one_use)
    valley.play(Resolve(place), dice)
    return valley


@pytest.mark.parametrize(
    ("place", "good", "amount"),
    [("forest", "wood", 5), ("clayPit", "brick", 4), ("quarry", "stone", 3), ("river", "gold", 2)],
)
def test_the_pips_are_divided_by_the_worth_and_rounded_down(place, good, amount):
    valley = rolled(6, 6, 5, place=place)
    assert (valley.view.roll.good, valley.view.roll.amount) == (good, amount)

    valley.play(Collect())

    assert valley.ada.resources[good] == amount


@pytest.mark.parametrize("rules", ["published", "legacy"])
def test_food_never_runs_out(rules):
    valley = rolled(6, 6, 5, place="huntingGrounds", rules=rules)
    valley.ada.food = 100
    valley.play(Collect())

    assert valley.ada.food == 108


def test_the_published_supply_has_no_limit_and_the_legacy_one_cuts_a_gain():
    published, legacy = rolled(6, 6).give(wood=28), rolled(6, 6, rules="legacy")
    legacy.state.supply["wood"] = 1
    published.play(Collect())
    legacy.play(Collect())

    assert (published.ada.resources["wood"], published.view.supply) == (32, None)
    assert (legacy.ada.resources["wood"], legacy.view.supply["wood"]) == (1, 0)


def test_tools_added_one_after_another_all_count():
    valley = rolled(4, tools=[2, 2, 1])
    valley.play(UseTools((0,)))
    valley.play(UseTools((2,)))
    valley.play(Collect((1,)))

    assert valley.ada.resources["wood"] == 3


def test_two_one_use_tools_named_together_both_count_and_are_gone():
    valley = rolled(2, one_use=[4, 3, 2])
    valley.play(Collect(one_use=(4, 3)))

    assert (valley.ada.resources["wood"], valley.ada.one_use_tools) == (3, [2])


def test_a_tile_serves_once_a_round():
    valley = rolled(2, tools=[1])
    valley.play(Collect((0,)))
    valley.play(Resolve("river"), [5])

    valley.refuses(Collect((0,)), "unused")
    valley.play(Collect())
    assert valley.finish_round().view.tribes[ADA].used_tools == ()


@pytest.mark.parametrize(
    "move", [Collect((0, 0)), Collect((1,)), Collect((-1,)), Collect((0,), (3,)), UseTools()]
)
def test_tools_that_the_tribe_lacks_are_refused(move):
    rolled(2, tools=[1], one_use=[4]).refuses(move, "tool")


def test_an_open_roll_must_be_collected_first():
    rolled(2).refuses(Resolve("river"), "collect it")


def test_the_hand_says_what_each_tool_would_add():
    choice = rolled(4, tools=[2, 1], one_use=[2]).hand.tools

    assert choice.amounts == (1, 1, 2, 2, 2, 3)
    assert choice.boosts == (
        Boost(1, Collect()),
        Boost(2, Collect((0,))),
        Boost(3, Collect((0, 1), (2,))),
    )


def test_a_roll_that_no_tool_improves_leaves_no_choice():
    assert rolled(3, tools=[1]).hand.only_move == Collect()
    assert rolled(2, tools=[1]).hand.only_move is None


def test_a_gathering_can_be_neither_declined_nor_bought():
    valley = Valley().stand("forest", "civCard_0").give(wood=1)

    valley.refuses(Decline("forest"), "Only a card or a building")
    valley.refuses(Buy("forest", {"wood": 1}), "Only a card or a building")
    valley.refuses(Resolve("civCard_0"), "Buy what is there")
    valley.refuses(Resolve("river"), "no workers waiting")


@pytest.mark.parametrize(
    ("before", "used", "after"),
    [
        ([], [], [1]),
        ([1, 1], [], [1, 1, 1]),
        ([1, 1, 1], [], [2, 1, 1]),
        ([1, 1, 1], [0, 1], [1, 1, 2]),
        ([2, 2, 1], [2], [2, 2, 2]),
        ([4, 4, 4], [], [4, 4, 4]),
    ],
)
def test_a_tool_step_raises_a_lowest_tile_and_an_unused_one_first(before, used, after):
    valley = Valley().stand("toolMaker")
    valley.ada.tools, valley.ada.used_tools = before, list(used)
    valley.play(Resolve("toolMaker"))

    assert (valley.ada.tools, valley.ada.used_tools) == (after, used)


@pytest.mark.parametrize(("before", "after"), [(9, 10), (10, 10)])
def test_the_hut_and_the_field_give_one_more_up_to_ten(before, after):
    valley = Valley().stand("field", hut=2)
    valley.ada.workers = valley.ada.food_production = before
    valley.play(valley.hand.only_move)
    valley.play(valley.hand.only_move)

    assert (valley.ada.workers, valley.ada.food_production) == (after, after)
    assert valley.match.waiting_on == (BO,)
