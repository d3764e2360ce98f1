"""The 28 building tiles. Each scores the worth of what was paid for it."""

from collections import Counter
from dataclasses import dataclass

from rumpus.games.stone_age.board import Bag, Resource, worth
from rumpus.games.stone_age.costs import Cost

STACK_HEIGHT = 7


@dataclass(frozen=True, slots=True)
class Building:
    id: str
    cost: Cost
    points: int | None = None
    """None where it depends on the payment."""


def _fixed(number: int, *resources: Resource) -> Building:
    bag: Bag = dict(Counter(resources))
    return Building(f"fixed-{number:02}", Cost(3, 3, exactly=bag), worth(bag))


_TILES = (
    _fixed(1, "wood", "wood", "brick"),
    _fixed(2, "wood", "wood", "stone"),
    _fixed(3, "wood", "brick", "brick"),
    _fixed(4, "wood", "wood", "gold"),
    _fixed(5, "wood", "stone", "stone"),
    _fixed(6, "brick", "brick", "stone"),
    _fixed(7, "brick", "brick", "gold"),
    _fixed(8, "brick", "stone", "stone"),
    _fixed(9, "stone", "stone", "gold"),
    _fixed(10, "wood", "brick", "stone"),
    _fixed(11, "wood", "brick", "stone"),
    _fixed(12, "wood", "brick", "gold"),
    _fixed(13, "wood", "brick", "gold"),
    _fixed(14, "wood", "stone", "gold"),
    _fixed(15, "wood", "stone", "gold"),
    _fixed(16, "brick", "stone", "gold"),
    _fixed(17, "brick", "stone", "gold"),
    *(Building(f"flex-{kinds:02}", Cost(4, 4, kinds)) for kinds in (1, 2, 3, 4)),
    *(Building(f"flex-{4 + kinds:02}", Cost(5, 5, kinds)) for kinds in (1, 2, 3, 4)),
    *(Building(f"var-{number:02}", Cost(1, 7)) for number in (1, 2, 3)),
)
BUILDINGS = {tile.id: tile for tile in _TILES}
