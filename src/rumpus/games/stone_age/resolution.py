"""The second phase: in turn, each tribe resolves all its places, in any order."""

from rumpus.core.errors import IllegalMove
from rumpus.core.game import Seat
from rumpus.core.step import Step
from rumpus.games.stone_age.board import GROUNDS, VILLAGE
from rumpus.games.stone_age.buying import buy, cost_at, pick_die
from rumpus.games.stone_age.events import Declined
from rumpus.games.stone_age.feeding import begin_feeding
from rumpus.games.stone_age.gathering import collect, open_roll, use_tools
from rumpus.games.stone_age.moves import Buy, Collect, Decline, Move, PickDie, Resolve, UseTools
from rumpus.games.stone_age.state import State
from rumpus.games.stone_age.supply import award


def resolve(state: State, seat: Seat, move: Move, step: Step) -> None:
    """An open roll or a dice draft is finished before anything else."""
    if roll := state.roll:
        if isinstance(move, Collect):
            collect(state, seat, roll, move, step)
        elif isinstance(move, UseTools) and (move.tiles or move.one_use):
            use_tools(state.tribes[seat], roll, move)
        else:
            raise IllegalMove("Add a tool to your roll, or collect it.")
    elif draft := state.draft:
        if not isinstance(move, PickDie):
            raise IllegalMove("Pick one of the dice first.")
        pick_die(state, seat, draft, move, step)
    elif isinstance(move, (Resolve, Buy, Decline)):
        _visit(state, seat, move, step)
    else:
        raise IllegalMove("Choose one of your places to resolve.")

    if not state.draft and not state.tribes[state.turn].unresolved:
        state.turn = (state.turn + 1) % len(state.tribes)
        if state.turn == state.first:
            begin_feeding(state, step)


def _visit(state: State, seat: Seat, move: Resolve | Buy | Decline, step: Step) -> None:
    tribe, place = state.tribes[seat], move.place
    if place not in tribe.unresolved:
        raise IllegalMove("You have no workers waiting there.")

    if isinstance(move, Buy):
        buy(state, seat, move, step)
    elif isinstance(move, Decline):
        if not cost_at(state, place):
            raise IllegalMove("Only a card or a building can be declined.")
        tribe.unresolved.remove(place)
        step.announce(Declined(seat, place))
    elif place in GROUNDS:
        open_roll(state, seat, place, GROUNDS[place], tribe.placed[place], step)
    elif place in VILLAGE:
        tribe.unresolved.remove(place)
        award(state, seat, VILLAGE[place], 1, "village", step)
    else:
        raise IllegalMove("Buy what is there, or decline it.")
