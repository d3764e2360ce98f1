"""Asking a bot what it would play. This is a question, not a command: nothing is stored."""

from dataclasses import dataclass
from typing import Literal

from rumpus.core.errors import Forbidden, IllegalMove
from rumpus.core.game import Seat
from rumpus.core.match import AnyMatch
from rumpus.rooms.commands import Id


@dataclass(frozen=True)
class AskHint:
    """With no seat, it is about the sender's first that is due to move."""

    id: Id
    seat: Seat | None = None
    type: Literal["hint"] = "hint"


def adviser(match: AnyMatch, held: tuple[Seat, ...], wanted: Seat | None) -> tuple[Seat, str]:
    """The seat to advise, and the bot's level. Advice would give a hand away, so only its own."""
    if not held:
        raise Forbidden("You are watching this game.")
    if wanted is not None and wanted not in held:
        raise Forbidden("That is not your seat.")
    if (level := match.game.hint_level(match.state)) is None:
        raise Forbidden("This game is being played without hints.")
    for seat in match.waiting_on:
        if seat in held and wanted in (seat, None):
            return seat, level
    raise IllegalMove("It is not your turn." if match.waiting_on else "The game is over.")
