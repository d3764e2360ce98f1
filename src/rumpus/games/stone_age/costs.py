"""What a card, a building or a hungry tribe asks for, and the ways of paying it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rumpus.core.errors import IllegalMove
from rumpus.games.stone_age.board import RESOURCES, Bag, Resource, worth


@dataclass(frozen=True, slots=True)
class Cost:
    """From `least` to `most` pieces."""

    least: int
    most: int
    kinds: int | None = None
    """Exactly how many different resources, where that matters."""
    exactly: Bag | None = None
    """The one payment that will do, where there is only one."""

    def __str__(self) -> str:
        if self.exactly:
            return "exactly " + ", ".join(f"{n} {kind}" for kind, n in self.exactly.items())
        count = (
            f"exactly {self.most}" if self.least == self.most else f"{self.least} to {self.most}"
        )
        kinds = f" of exactly {_counted(self.kinds, 'kind')}" if self.kinds else ""
        return f"{count} resource{'s' * (self.most > 1)}{kinds}"


def pieces(count: int) -> Cost:
    return Cost(count, count)


def checked(offered: Bag, cost: Cost, held: Bag | None = None) -> Bag:
    """The offer without its zeros, if it meets the cost and comes out of what is held."""
    bag: Bag = {}
    for kind, count in offered.items():
        if kind not in RESOURCES or type(count) is not int or count < 0:
            raise IllegalMove("Only whole pieces of wood, brick, stone and gold will do.")
        if held is not None and count > held[kind]:
            raise IllegalMove(f"You have {held[kind]} {kind}, not {count}.")
        if count:
            bag[kind] = count
    if (
        not cost.least <= sum(bag.values()) <= cost.most
        or cost.kinds not in (None, len(bag))
        or cost.exactly not in (None, bag)
    ):
        raise IllegalMove(f"That takes {cost}.")
    return bag


def can_pay(cost: Cost, held: Bag) -> bool:
    if cost.exactly:
        return all(held[kind] >= count for kind, count in cost.exactly.items())
    piles = sorted(held.values(), reverse=True)[: cost.kinds]
    return sum(piles) >= cost.least and (not cost.kinds or piles[-1] > 0)


def payments(cost: Cost, held: Bag) -> list[Bag]:
    """Every way of paying, from the cheapest to the dearest."""
    if cost.exactly:
        return [dict(cost.exactly)] if can_pay(cost, held) else []
    usable = tuple([min(held[kind], cost.most) for kind in RESOURCES])
    return list(map(dict, _ways(cost.least, cost.most, cost.kinds, usable)))


@lru_cache(512)
def _ways(least: int, most: int, kinds: int | None, usable: tuple[int, ...]) -> list[Bag]:
    """Each hand of a turn asks again."""
    bags = _handfuls(least, most, dict(zip(RESOURCES, usable, strict=True)), RESOURCES)
    return sorted([bag for bag in bags if kinds in (None, len(bag))], key=worth)


def _handfuls(least: int, most: int, held: Bag, kinds: tuple[Resource, ...]) -> Iterator[Bag]:
    if not kinds:
        yield {}
        return
    kind, others = kinds[0], kinds[1:]
    needed = least - sum([held[other] for other in others])
    for count in range(max(0, needed), min(held[kind], most) + 1):
        for rest in _handfuls(least - count, most - count, held, others):
            yield {kind: count, **rest} if count else rest


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count > 1)}"
