import pytest

from rumpus.games.stone_age import Buy
from rumpus.games.stone_age.cards import CARDS
from rumpus.games.stone_age.scoring import Estate, break_down, rank_estates
from tests.games.stone_age.valley import ADA, BO, Valley


def estate(*cards, **holdings):
    bare = Estate(0, [CARDS[f"card-{number:02}"] for number in cards], 0, 0, 0, 5, 0, 0)
    return bare._replace(**holdings)


def last_tile_bought(valley):
    valley.lay_tile("var-01", height=1).stand("building_0").give(wood=1)
    valley.play(Buy("building_0", {"wood": 1}))
    return valley


def test_an_empty_stack_ends_the_game_after_feeding():
    valley = last_tile_bought(Valley().finish_round().finish_round())
    assert (valley.view.last_round, valley.match.result) == ("buildings", None)

    ending = valley.finish_round().view.ending

    assert (ending.cause, valley.view.phase, valley.match.waiting_on) == ("buildings", "over", ())
    assert ending.by_round == ((0, 0), (0, 0), (-7, -10))
    assert valley.match.result.scores == (-7, -10)


@pytest.mark.parametrize(("deck", "phase"), [(1, "placement"), (0, "over")])
def test_a_deck_that_exactly_fills_the_row_allows_another_round(deck, phase):
    valley = Valley().buy_card("card-14")
    del valley.state.deck[deck:]

    assert valley.finish_round().view.phase == phase


def test_the_highest_total_wins_wherever_it_sits():
    valley = Valley()
    valley.state.tribes[BO].score = 4

    assert last_tile_bought(valley).finish_round().match.result.ranks == (2, 1)


def test_free_resources_never_taken_score_two():
    valley = last_tile_bought(Valley().buy_card("card-09")).finish_round()

    assert valley.view.ending.breakdowns[ADA].leftovers == 2


def test_duplicate_symbols_form_a_second_set():
    breakdown = break_down(estate(0, 1, 2, 3, 4, 6, 8), "published")

    assert (breakdown.sets, breakdown.culture, breakdown.total) == ((5, 2), 29, 29)


@pytest.mark.parametrize(
    ("rules", "points", "leftovers"),
    [("published", [3 * 7, 2 * 4, 3 * 6, 2 * 8], 3), ("legacy", [2 * 7, 4, 6, 8], 3 + 9)],
)
def test_figures_and_leftovers_score_by_the_rules_in_use(rules, points, leftovers):
    village = {"food_production": 7, "tools": 4, "buildings": 6, "workers": 8}
    held = estate(16, 17, 21, 30, 33, score=-5, resources=3, food=9, **village)

    breakdown = break_down(held, rules)

    assert [each.points for each in breakdown.multipliers.values()] == points
    assert (breakdown.leftovers, breakdown.total) == (leftovers, sum(points) + leftovers - 5)


def test_a_one_use_tool_does_not_count_for_tool_makers():
    assert Valley().buy_card("card-23").view.tribes[ADA].standing == 0


@pytest.mark.parametrize(("rules", "ranks"), [("published", (3, 1, 1)), ("legacy", (1, 3, 2))])
def test_a_tie_is_broken_by_the_village(rules, ranks):
    tied = [estate(food_production=1), estate(workers=7), estate(tools=2)]

    assert rank_estates(tied, rules) == ranks


@pytest.mark.parametrize("rules", ["published", "legacy"])
def test_a_complete_tie_is_a_shared_win(rules):
    assert rank_estates([estate(), estate()], rules) == (1, 1)
