"""The 36 civilization cards."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from rumpus.games.stone_age.board import Resource
from rumpus.games.stone_age.costs import pieces

Top: TypeAlias = Literal[
    "food", "resource", "points", "tool", "foodProduction",
    "oneUseTool", "flexResources", "resourceDice", "diceForItems", "cardDraw",
]  # fmt: skip
Symbol: TypeAlias = Literal[
    "pottery", "writing", "sundial", "transport", "medicine", "weaving", "art", "music"
]
Figure: TypeAlias = Literal["farmer", "toolMaker", "hutBuilder", "shaman"]

FIGURES: tuple[Figure, ...] = get_args(Figure)
PRICES = tuple(pieces(count) for count in (1, 2, 3, 4))
"""By slot."""


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    top: Top
    amount: int
    """How many pieces, points or dice the top gives; or the value of its one-use tool."""
    resource: Resource | None
    symbol: Symbol | None
    figure: Figure | None
    """The bottom shows either a culture symbol or some of one figure."""
    figures: int


def _culture(
    number: int, symbol: Symbol, top: Top, amount: int = 1, resource: Resource | None = None
) -> Card:
    return Card(f"card-{number:02}", top, amount, resource, symbol, None, 0)


def _people(
    number: int,
    figures: int,
    figure: Figure,
    top: Top,
    amount: int = 1,
    resource: Resource | None = None,
) -> Card:
    return Card(f"card-{number:02}", top, amount, resource, None, figure, figures)


_DECK = (
    _culture(0, "pottery", "diceForItems"),
    _culture(1, "pottery", "food", 7),
    _culture(2, "writing", "diceForItems"),
    _culture(3, "writing", "cardDraw"),
    _culture(4, "sundial", "diceForItems"),
    _culture(5, "sundial", "foodProduction"),
    _culture(6, "transport", "diceForItems"),
    _culture(7, "transport", "resource", 2, "stone"),
    _culture(8, "medicine", "food", 5),
    _culture(9, "medicine", "flexResources", 2),
    _culture(10, "weaving", "food", 1),
    _culture(11, "weaving", "food", 3),
    _culture(12, "art", "tool"),
    _culture(13, "art", "resourceDice", 2, "gold"),
    _culture(14, "music", "points", 3),
    _culture(15, "music", "points", 3),
    _people(16, 1, "farmer", "diceForItems"),
    _people(17, 2, "farmer", "diceForItems"),
    _people(18, 1, "farmer", "resource", 1, "stone"),
    _people(19, 1, "farmer", "foodProduction"),
    _people(20, 2, "farmer", "food", 3),
    _people(21, 2, "toolMaker", "diceForItems"),
    _people(22, 2, "toolMaker", "diceForItems"),
    _people(23, 1, "toolMaker", "oneUseTool", 4),
    _people(24, 1, "toolMaker", "oneUseTool", 3),
    _people(25, 2, "toolMaker", "oneUseTool", 2),
    _people(26, 1, "hutBuilder", "diceForItems"),
    _people(27, 2, "hutBuilder", "diceForItems"),
    _people(28, 1, "hutBuilder", "food", 4),
    _people(29, 2, "hutBuilder", "food", 2),
    _people(30, 3, "hutBuilder", "points", 3),
    _people(31, 1, "shaman", "resource", 1, "stone"),
    _people(32, 1, "shaman", "resource", 1, "gold"),
    _people(33, 2, "shaman", "resource", 1, "brick"),
    _people(34, 1, "shaman", "resourceDice", 2, "stone"),
    _people(35, 2, "shaman", "resourceDice", 2, "wood"),
)
CARDS = {card.id: card for card in _DECK}
