"""The third phase. The tribes feed at the same time, since none can affect another."""

from rumpus.core.errors import IllegalMove
from rumpus.core.game import Seat
from rumpus.core.step import Step
from rumpus.games.stone_age.costs import checked, pieces
from rumpus.games.stone_age.events import Fed, Harvested, Starved
from rumpus.games.stone_age.moves import Feed
from rumpus.games.stone_age.state import State, Tribe
from rumpus.games.stone_age.supply import pay

PENALTY = 10


def begin_feeding(state: State, step: Step) -> None:
    state.phase = "feeding"
    state.unfed = state.seats_from(state.first)
    for tribe in state.tribes:
        tribe.food += tribe.food_production
    step.announce(Harvested(tuple([tribe.food_production for tribe in state.tribes])))


def food_gap(tribe: Tribe) -> int:
    return max(0, tribe.workers - tribe.food)


def feed(state: State, seat: Seat, move: Feed, step: Step) -> None:
    """Each worker eats one food. Resources cover the whole of any gap, one for one."""
    tribe = state.tribes[seat]
    gap = food_gap(tribe)
    if not gap and any(move.resources.values()):
        raise IllegalMove("You have enough food, so keep your resources.")
    paid = checked(move.resources, pieces(gap), tribe.resources) if gap else {}

    tribe.food -= tribe.workers - gap
    pay(state, tribe, paid)
    state.unfed.remove(seat)
    step.announce(Fed(seat, tribe.workers - gap, paid))


def starve(state: State, seat: Seat, step: Step) -> None:
    """The tribe eats what food it has, keeps its resources and loses points, whatever the gap."""
    tribe = state.tribes[seat]
    if not food_gap(tribe):
        raise IllegalMove("You have enough food, so you must feed your tribe.")

    tribe.food = 0
    tribe.score -= PENALTY
    state.unfed.remove(seat)
    step.announce(Starved(seat, PENALTY))
