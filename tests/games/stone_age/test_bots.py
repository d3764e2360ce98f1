"""The bots' habits. How they rank over many games is measured by bench/stone_age_table.py."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from rumpus.core.playout import play_out, seat_bots
from rumpus.games.stone_age import Buy, Collect, Feed, Resolve, StoneAge
from tests.games.stone_age.valley import ADA, Valley

LEVELS = ["random", "easy", "normal", "hard"]


def played(levels, seed=0, rules="published"):
    rng = Random(seed)
    match = seat_bots(StoneAge(), levels, {"rules": rules}, rng)
    play_out(match, rng)
    return match


def choice(level, valley):
    return StoneAge.bots[level](valley.match.sight(ADA), Random(0))


@pytest.mark.parametrize("rules", ["published", "legacy"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_bots_finish_a_game_at_any_table_and_a_seed_repeats_it(players, rules):
    first, second = (played(LEVELS[-players:], rules=rules) for _ in range(2))

    assert first.dump() == second.dump()


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_outscores_the_one_below(weaker, stronger):
    scores = [played([weaker, stronger], seed).result.scores for seed in range(5)]

    weaker_total, stronger_total = map(sum, zip(*scores, strict=True))
    assert weaker_total < stronger_total


def test_normal_feeds_its_tribe_collects_sets_and_builds():
    matches = [played(["normal"] * 4, seed) for seed in range(2)]

    told = Counter(event.type for match in matches for event in match.events)
    breakdowns = [each for match in matches for each in match.view().ending.breakdowns]
    assert told["starved"] < told["fed"] / 20
    assert told["built"] >= 2 * len(breakdowns)
    assert sum(each.culture for each in breakdowns) >= 9 * len(breakdowns)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_bot_covers_a_small_gap_with_its_cheapest_piece(level):
    valley = Valley().stand("civCard_0").give(wood=2, gold=2)
    valley.ada.food = 4

    assert choice(level, valley.on_to_feeding()) == Feed({"wood": 1})


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_bot_adds_the_tool_that_pays_for_its_building(level):
    valley = Valley().lay_tile("fixed-04").stand("river", "building_0").give(wood=2)
    valley.ada.tools = [1, 1]
    valley.play(Resolve("river"), [5])

    assert choice(level, valley) == Collect((0,))


@pytest.mark.parametrize("level", LEVELS[1:])
def test_in_the_last_round_a_bot_puts_its_dearest_pieces_into_a_building(level):
    valley = Valley().lay_tile("var-01").stand("building_0").give(wood=5, stone=2, gold=3)
    valley.state.deck, valley.state.row[0] = [], None

    assert choice(level, valley) == Buy("building_0", {"wood": 2, "stone": 2, "gold": 3})
