from collections import Counter

import pytest

from rumpus.games.stone_age.buildings import BUILDINGS
from rumpus.games.stone_age.cards import CARDS
from rumpus.games.stone_age.scoring import count_figures, count_symbols
from tests.games.stone_age.valley import Valley


def test_the_cards_have_the_published_tops():
    assert list(CARDS) == [f"card-{number:02}" for number in range(36)]
    assert Counter(card.top for card in CARDS.values()) == {
        "diceForItems": 10,
        "food": 7,
        "resource": 5,
        "resourceDice": 3,
        "points": 3,
        "oneUseTool": 3,
        "foodProduction": 2,
        "tool": 1,
        "cardDraw": 1,
        "flexResources": 1,
    }


def test_the_cards_have_the_published_bottoms():
    assert list(count_symbols(CARDS.values()).values()) == [2] * 8
    assert list(count_figures(CARDS.values(), "published").values()) == [7, 8, 9, 7]
    assert list(count_figures(CARDS.values(), "legacy").values()) == [5, 5, 5, 5]


def test_the_buildings_have_the_published_costs_and_points():
    tiles = list(BUILDINGS.values())
    points = [10, 11, 11, 12, 13, 13, 14, 14, 16, 12, 12, 13, 13, 14, 14, 15, 15]

    assert [tile.points for tile in tiles] == points + [None] * 11
    assert [(tile.cost.least, tile.cost.most, tile.cost.kinds) for tile in tiles[17:]] == [
        *[(count, count, kinds) for count in (4, 5) for kinds in (1, 2, 3, 4)],
        *[(1, 7, None)] * 3,
    ]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_there_is_a_stack_of_seven_for_each_player_and_a_row_of_four(players):
    view = Valley(players).view

    assert [stack.height for stack in view.stacks] == [7] * players
    assert [slot.price for slot in view.row if slot.card] == [1, 2, 3, 4]
    assert view.deck == 32
    assert [(mat.workers, mat.food, mat.score) for mat in view.tribes] == [(5, 12, 0)] * players
