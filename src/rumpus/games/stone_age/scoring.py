"""Final scoring, for a game played here or out of the box."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rumpus.core.game import rank
from rumpus.games.stone_age.board import Rules
from rumpus.games.stone_age.cards import FIGURES, Card, Figure, Symbol


class Estate(NamedTuple):
    """All that counts at the end."""

    score: int
    cards: Sequence[Card]
    buildings: int
    food_production: int
    tools: int
    """The sum of the tiles' values."""
    workers: int
    resources: int
    food: int


@dataclass(frozen=True, slots=True)
class Multiplier:
    figures: int
    value: int
    points: int


@dataclass(frozen=True, slots=True)
class Breakdown:
    in_play: int
    sets: tuple[int, ...]
    """The size of each set of culture symbols."""
    culture: int
    multipliers: dict[Figure, Multiplier]
    figures: int
    """The multipliers' points together."""
    leftovers: int
    total: int


def count_symbols(cards: Iterable[Card]) -> dict[Symbol, int]:
    symbols: dict[Symbol, int] = {}
    for card in cards:
        if card.symbol:
            symbols[card.symbol] = symbols.get(card.symbol, 0) + 1
    return symbols


def figures_on(card: Card, rules: Rules) -> int:
    """The legacy rules count a card once, however many figures it shows."""
    return min(1, card.figures) if rules == "legacy" else card.figures


def count_figures(cards: Iterable[Card], rules: Rules) -> dict[Figure, int]:
    figures = dict.fromkeys(FIGURES, 0)
    for card in cards:
        if card.figure:
            figures[card.figure] += figures_on(card, rules)
    return figures


def break_down(estate: Estate, rules: Rules) -> Breakdown:
    symbols, counts = count_symbols(estate.cards), count_figures(estate.cards, rules)
    different, duplicates = len(symbols), sum(symbols.values()) - len(symbols)
    culture = different**2 + duplicates**2

    values = (estate.food_production, estate.tools, estate.buildings, estate.workers)
    multipliers = dict(zip(counts, map(_multiplier, counts.values(), values), strict=True))
    figures = sum([multiplier.points for multiplier in multipliers.values()])

    leftovers = estate.resources + (estate.food if rules == "legacy" else 0)
    sets = tuple(filter(None, (different, duplicates)))
    total = estate.score + culture + figures + leftovers
    return Breakdown(estate.score, sets, culture, multipliers, figures, leftovers, total)


@lru_cache(1024)
def _multiplier(figures: int, value: int) -> Multiplier:
    return Multiplier(figures, value, figures * value)


def rank_estates(estates: Sequence[Estate], rules: Rules) -> tuple[int, ...]:
    """A tie goes by food production, tools and workers: their sum, or under legacy each in turn."""

    def standing(estate: Estate) -> tuple[int, ...]:
        total = break_down(estate, rules).total
        village = (estate.food_production, estate.tools, estate.workers)
        return (total, *village) if rules == "legacy" else (total, sum(village))

    return rank([standing(estate) for estate in estates])
