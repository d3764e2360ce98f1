"""Looking ahead to the end of the round: what a tribe will gather, manage to buy, and eat."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from rumpus.games.stone_age.board import (
    GROUNDS,
    RESOURCES,
    STACKS,
    VILLAGE,
    WORTH,
    Bag,
    Good,
    Place,
    Resource,
)
from rumpus.games.stone_age.bots.appraisal import Appraisal
from rumpus.games.stone_age.costs import Cost
from rumpus.games.stone_age.gathering import ways_to_roll

Crews = dict[Good, int]
"""How many workers gather each good."""


class Position(NamedTuple):
    held: Bag
    food: int
    """What would be left after feeding, or missing, with no more hunted."""
    tools: int
    """The pips that tools can still add."""
    crews: Crews
    sites: tuple[Place, ...]
    """The cards and stacks that the tribe stands on."""
    idle: int
    room: Crews
    """Where the idle workers could still go."""


class Plan(NamedTuple):
    value: float
    crews: Crews
    """Where the idle workers should go."""


class Purchase(NamedTuple):
    profit: float
    missing: Bag
    """What must be gathered for this purchase and those before it."""


def position_of(appraisal: Appraisal, room: Crews) -> Position:
    mat = appraisal.mat
    food = mat.food - appraisal.hungry + ("field" in mat.unresolved) - ("hut" in mat.unresolved)
    fresh = [value for tile, value in enumerate(mat.tools) if tile not in mat.used_tools]
    return Position(
        held=mat.resources,
        food=food,
        tools=sum(fresh) + sum(mat.one_use_tools),
        crews={GROUNDS[place]: mat.placed[place] for place in mat.unresolved if place in GROUNDS},
        sites=tuple(
            place for place in mat.unresolved if not (place in GROUNDS or place in VILLAGE)
        ),
        idle=mat.idle if room else 0,
        room=room,
    )


class Planner:
    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self._meals: dict[tuple[int, int, int], float] = {}

    def plan(self, position: Position) -> Plan:
        """The best use of the idle workers, and what the rest of the round is then worth."""
        purchases, spare, prices = self._shop(position)
        wanted = purchases[-1].missing if purchases else {}
        sought = [kind for kind in wanted if kind in position.room]
        rest = self._plan_rest(position, sought, spare, prices)
        pips = position.tools // max(1, len(wanted))
        still_open = min(1, self.appraisal.weights.still_open)
        assured = 0.0
        for good, dice in position.crews.items():
            assured += 0 if good == "food" else _mean_yield(good, dice) * prices[good]

        best = Plan(float("-inf"), {})
        for crews in _share_out(position.idle, sought, position.room):
            others = rest[position.idle - sum(crews.values())]
            value = assured + others.value
            for kind in sought:
                value += _mean_yield(kind, crews[kind]) * prices[kind]
            for profit, missing in purchases:
                for kind, count in missing.items():
                    dice = position.crews.get(kind) or crews.get(kind, 0)
                    profit *= _chance(dice, count * WORTH[kind] - pips)
                    profit *= still_open if kind in crews else 1
                value += profit
            if value > best.value:
                best = Plan(value, crews | others.crews)
        return Plan(best.value, {good: count for good, count in best.crews.items() if count})

    def outlay(self, place: Place) -> dict[Resource, float]:
        """What each piece paid there costs the tribe. At a stack it may well be a gain."""
        scores = place in STACKS
        return {kind: price - scores * WORTH[kind] for kind, price in self.appraisal.prices.items()}

    def _shop(self, position: Position) -> tuple[list[Purchase], int, dict[Resource, float]]:
        """The purchases, how many pieces they leave over, and what one more would then be worth."""
        held = position.held
        left = {
            kind: held[kind] + int(_mean_yield(kind, position.crews.get(kind, 0)))
            for kind in RESOURCES
        }
        prices = self.appraisal.prices
        spent = dict.fromkeys(RESOURCES, 0)
        purchases = []
        for place in position.sites:
            if not (sale := self.appraisal.for_sale(place)):
                continue
            cost, value = sale
            outlay = self.outlay(place)
            bag = cost.exactly or self._payment(cost, outlay, left, position)
            for kind, count in bag.items():
                value -= count * outlay[kind]
            if value <= 0:
                continue
            for kind, count in bag.items():
                spent[kind] += count
                left[kind] -= count
            missing = {kind: spent[kind] - held[kind] for kind in spent if spent[kind] > held[kind]}
            purchases.append(Purchase(value, missing))
            if (space := cost.most - sum(bag.values())) > 0:
                prices = {
                    kind: max(prices[kind], WORTH[kind] * space / (space + 1)) for kind in prices
                }
        return purchases, sum([max(0, count) for count in left.values()]), prices

    def _payment(
        self, cost: Cost, outlay: dict[Resource, float], left: Bag, position: Position
    ) -> Bag:
        """The best payment out of what is `left`, made up with what is easiest to gather."""
        effort = self.appraisal.weights.missing_pip
        queues = {}
        for kind in RESOURCES:
            within_reach = kind in position.crews or (position.idle and kind in position.room)
            to_gather = outlay[kind] + (2 + effort * WORTH[kind] if within_reach else 99)
            queues[kind] = [outlay[kind]] * min(left[kind], cost.most) + [to_gather] * cost.least

        best, least = [], float("inf")
        for kinds in combinations(RESOURCES, cost.kinds or len(RESOURCES)):
            chosen = [(queues[kind][0], kind) for kind in kinds] if cost.kinds else []
            first = 1 if cost.kinds else 0
            for piece in sorted([(each, kind) for kind in kinds for each in queues[kind][first:]]):
                if len(chosen) == cost.most or (len(chosen) >= cost.least and piece[0] >= 0):
                    break
                chosen.append(piece)
            total = 0.0
            for each, _ in chosen:
                total += each
            if total < least:
                best, least = chosen, total
        bag: Bag = {}
        for _, kind in best:
            bag[kind] = bag.get(kind, 0) + 1
        return bag

    def _plan_rest(
        self, position: Position, sought: list[Resource], spare: int, prices: dict[Resource, float]
    ) -> list[Plan]:
        """For each number of workers that no purchase needs: some hunt, the rest go together."""
        room = position.room
        kinds = [kind for kind in RESOURCES if kind in room and kind not in sought]
        hunting = position.crews.get("food", 0)
        hunts = range(position.idle + 1 if "food" in room else 1)
        meals = [self._meal(position.food, hunting + hunters, spare) for hunters in hunts]
        hauls: list[Plan] = []
        plans = []
        for count in range(position.idle + 1):
            haul = Plan(0, {})
            for kind in kinds:
                dice = min(count, room[kind])
                if (value := _mean_yield(kind, dice) * prices[kind]) >= haul.value:
                    haul = Plan(value, {kind: dice})
            hauls.append(haul)
            value, hunters = max(
                [(meals[n] + hauls[count - n].value, n) for n in hunts[: count + 1]]
            )
            plans.append(Plan(value, {**hauls[count - hunters].crews, "food": hunters}))
        return plans

    def _meal(self, food: int, hunters: int, spare: int) -> float:
        """The mean value of the feeding, with `spare` resources to cover a gap."""
        key = (food, hunters, min(spare, max(0, -food)))
        if key not in self._meals:
            appraisal = self.appraisal
            starving, piece = appraisal.weights.starving, min(appraisal.prices.values())
            value = 0.0
            for hunted, chance in _yields("food", hunters):
                gap = -food - hunted
                if gap <= 0:
                    value += chance * appraisal.spare_food(-gap)
                else:
                    value -= chance * (min(starving, gap * piece) if gap <= spare else starving)
            self._meals[key] = value
        return self._meals[key]


def _share_out(workers: int, kinds: list[Resource], room: Crews) -> Iterator[Crews]:
    if not kinds:
        yield {}
        return
    for count in range(min(workers, room[kinds[0]]) + 1):
        for others in _share_out(workers - count, kinds[1:], room):
            yield {kinds[0]: count, **others}


@cache
def _yields(good: Good, dice: int) -> list[tuple[int, float]]:
    ways_to_gain: dict[int, int] = {}
    for total, ways in ways_to_roll(dice).items():
        ways_to_gain[total // WORTH[good]] = ways_to_gain.get(total // WORTH[good], 0) + ways
    return [(amount, ways / 6**dice) for amount, ways in ways_to_gain.items()]


@cache
def _mean_yield(good: Good, dice: int) -> float:
    pieces = sum(total // WORTH[good] * ways for total, ways in ways_to_roll(dice).items())
    return float(pieces / 6**dice)


@cache
def _chance(dice: int, pips: int) -> float:
    """Of rolling at least so many. Tools are no help without a roll."""
    enough = sum(ways for total, ways in ways_to_roll(dice).items() if total >= pips)
    return float(enough / 6**dice) if dice else 0
