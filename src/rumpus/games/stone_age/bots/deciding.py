"""Choosing a move: try each, plan the rest of the round after it, and keep the best."""

from math import fsum
from random import Random

from rumpus.core.game import Seat, Sight
from rumpus.games.stone_age.board import DIE_REWARDS, GROUNDS, STACKS, VILLAGE, WORTH, Bag, Place
from rumpus.games.stone_age.bots.appraisal import Appraisal
from rumpus.games.stone_age.bots.planning import Crews, Planner, Position, position_of
from rumpus.games.stone_age.bots.weights import Weights
from rumpus.games.stone_age.choices import free_choices
from rumpus.games.stone_age.hand import Boost, Hand, Meal, Offer, Opening, ToolChoice
from rumpus.games.stone_age.moves import (
    Buy,
    Decline,
    Feed,
    Move,
    PickDie,
    PlaceWorkers,
    Resolve,
    Starve,
    TakeResources,
)
from rumpus.games.stone_age.view import OpenRoll, View

PAYMENTS_TRIED = 12
TOOL_FIT = 0.8
"""The share of a tool's pips that a later roll can be expected to put to use."""


def decide(sight: Sight[View, Hand], weights: Weights, rng: Random) -> Move:
    view, hand = sight.view, sight.hand
    if hand.only_move:
        return hand.only_move
    if hand.resolvable:  # The dearest good first, while there are most tools to choose from.
        return Resolve(max(hand.resolvable, key=lambda place: WORTH[GROUNDS[place]]))

    appraisal = Appraisal(view, sight.seat, weights, hand.extra_card)
    planner = Planner(appraisal)
    if hand.openings:
        return _place(planner, sight.seat, hand.openings, rng)
    if hand.tools and view.roll:
        return _boost(planner, view.roll, hand.tools).move
    if hand.picks:
        best = max(
            hand.picks, key=lambda pick: pick.amount * appraisal.reward(DIE_REWARDS[pick.face])
        )
        return PickDie(best.face)
    if hand.free_resources:
        return _take(planner, hand.free_resources)
    if hand.meal:
        return _feed(appraisal, hand.meal)
    return _buy(planner, hand.offers)


def _place(planner: Planner, seat: Seat, openings: tuple[Opening, ...], rng: Random) -> Move:
    """The place that adds most to the round; or, if none adds anything, the planned gathering."""
    view, weights = planner.appraisal.view, planner.appraisal.weights
    grounds = [opening for opening in openings if opening.place in GROUNDS]
    singles = [opening for opening in openings if opening.place not in GROUNDS]
    room = {GROUNDS[each.place]: each.most for each in grounds if each.warning != "no_gain"}
    position = position_of(planner.appraisal, room)
    plan = planner.plan(position)

    merits: dict[Move, float] = {}
    for opening in grounds:
        good = GROUNDS[opening.place]
        if good not in plan.crews:  # The last resort of a tribe that must place.
            merits[PlaceWorkers(opening.place, opening.most)] = -100
        elif good == "food":  # Nobody can close the hunt, so it can wait.
            merits[PlaceWorkers(opening.place, plan.crews[good])] = -0.01
        else:
            elsewhere = {other: most for other, most in room.items() if other != good}
            loss = plan.value - planner.plan(position._replace(room=elsewhere)).value
            merits[PlaceWorkers(opening.place, plan.crews[good])] = weights.urgency * max(0, loss)

    denied = _next_players_gains(view, seat, weights, singles) if weights.denial else {}
    for opening in singles:
        merits[PlaceWorkers(opening.place, opening.most)] = (
            _value_with(planner, position, opening)
            - plan.value
            + weights.denial * denied.get(opening.place, 0) / (len(view.tribes) - 1)
            + weights.whim * (2 * rng.random() - 1)
        )
    return max(merits, key=merits.__getitem__)


def _value_with(planner: Planner, position: Position, opening: Opening) -> float:
    place, idle = opening.place, max(0, position.idle - opening.most)
    if place not in VILLAGE:
        return planner.plan(position._replace(idle=idle, sites=(*position.sites, place))).value
    food = position.food + (place == "field") - (place == "hut")
    after = position._replace(idle=idle, food=food, tools=position.tools + (place == "toolMaker"))
    return planner.plan(after).value + planner.appraisal.reward(VILLAGE[place])


def _next_players_gains(
    view: View, seat: Seat, weights: Weights, singles: list[Opening]
) -> dict[Place, float]:
    """What each place would add to the round of the next player who has workers left."""
    later = [(seat + step) % len(view.tribes) for step in range(1, len(view.tribes))]
    rival = next((other for other in later if view.tribes[other].idle), None)
    if rival is None:
        return {}
    mat = view.tribes[rival]
    busy = {place for other in view.tribes for place in other.placed if place != "huntingGrounds"}
    room: Crews = {
        good: mat.idle
        for place, good in GROUNDS.items()
        if not (place in busy or place in mat.placed)
    }
    planner = Planner(Appraisal(view, rival, weights, None))
    position = position_of(planner.appraisal, room)
    without = planner.plan(position).value
    return {
        opening.place: max(0, _value_with(planner, position, opening) - without)
        for opening in singles
        if opening.most <= mat.idle
    }


def _boost(planner: Planner, roll: OpenRoll, choice: ToolChoice) -> Boost:
    appraisal = planner.appraisal
    position = position_of(appraisal, {})
    crews = dict(position.crews)
    if roll.place in GROUNDS:
        del crews[roll.good]
    later_pip = max([appraisal.reward(good) / WORTH[good] for good in crews], default=0) * TOOL_FIT
    kept_pip = appraisal.pip if appraisal.rounds else later_pip

    def value(boost: Boost) -> float:
        tiles = sum(appraisal.mat.tools[tile] for tile in boost.move.tiles)
        one_use = sum(boost.move.one_use)
        after = position._replace(crews=crews, tools=position.tools - tiles - one_use)
        if roll.good == "food":
            gain = planner.plan(after._replace(food=after.food + boost.amount)).value
        else:
            gain = _value_after(planner, after, {roll.good: boost.amount})
        return gain - tiles * later_pip - one_use * kept_pip

    return max(choice.boosts, key=value)


def _take(planner: Planner, count: int) -> Move:
    position = position_of(planner.appraisal, {})
    return TakeResources(
        max(free_choices(count), key=lambda bag: _value_after(planner, position, bag))
    )


def _buy(planner: Planner, offers: tuple[Offer, ...]) -> Move:
    """Cards come first, since what they give may help to pay for a building."""
    offer = min(offers, key=lambda offer: (not offer.payments, offer.place in STACKS))
    place, position = offer.place, position_of(planner.appraisal, {})
    rest = position._replace(sites=tuple(site for site in position.sites if site != place))
    _, value = planner.appraisal.for_sale(place) or (None, 0)
    outlay = planner.outlay(place)

    def price(bag: Bag) -> float:
        return fsum(outlay[kind] * count for kind, count in bag.items())

    best: Move = Decline(place)
    most = planner.plan(rest).value
    for bag in sorted([each.resources for each in offer.payments], key=price)[:PAYMENTS_TRIED]:
        held = {kind: count - bag.get(kind, 0) for kind, count in position.held.items()}
        merit = value - price(bag) + planner.plan(rest._replace(held=held)).value
        if merit > most:
            best, most = Buy(place, bag), merit
    return best


def _feed(appraisal: Appraisal, meal: Meal) -> Move:
    def price(bag: Bag) -> float:
        return fsum(appraisal.prices[kind] * count for kind, count in bag.items())

    cover = min([each.resources for each in meal.payments], key=price, default=None)
    return Starve() if cover is None or price(cover) > appraisal.weights.starving else Feed(cover)


def _value_after(planner: Planner, position: Position, gained: Bag) -> float:
    held = {kind: count + gained.get(kind, 0) for kind, count in position.held.items()}
    prices = planner.appraisal.prices
    value = planner.plan(position._replace(held=held)).value
    return value + fsum(prices[kind] * count for kind, count in gained.items())
