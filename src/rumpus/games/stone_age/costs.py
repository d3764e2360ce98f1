"""What a card, a building or a hungry tribe asks for, and the ways of paying it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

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
    return cheapest(cost, held) is not None


def cheapest(cost: Cost, held: Bag) -> Bag | None:
    return min(_greedy(cost, held, cost.least, RESOURCES), key=worth, default=None)


def dearest(cost: Cost, held: Bag) -> Bag | None:
    count = max(cost.least, min(cost.most, sum(held.values())))
    return max(_greedy(cost, held, count, RESOURCES[::-1]), key=worth, default=None)


def payments(cost: Cost, held: Bag) -> Iterator[Bag]:
    """Every way of paying."""
    for counts in product(*(range(min(held[kind], cost.most) + 1) for kind in RESOURCES)):
        if cost.least <= sum(counts) <= cost.most:
            bag = {kind: count for kind, count in zip(RESOURCES, counts, strict=True) if count}
            if cost.kinds in (None, len(bag)) and cost.exactly in (None, bag):
                yield bag


def _greedy(cost: Cost, held: Bag, count: int, order: tuple[Resource, ...]) -> Iterator[Bag]:
    """For each choice of kinds, the payment that draws most on the first in `order`."""
    if cost.exactly:
        if all(held[kind] >= needed for kind, needed in cost.exactly.items()):
            yield dict(cost.exactly)
        return
    owned = [kind for kind in order if held[kind]]
    one_each = 1 if cost.kinds else 0
    for kinds in combinations(owned, cost.kinds or len(owned)):
        bag: Bag = {}
        due = count - one_each * len(kinds)
        for kind in kinds:
            more = min(due, held[kind] - one_each)
            due -= more
            if more or one_each:
                bag[kind] = more + one_each
        if not due:
            yield bag


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count > 1)}"
