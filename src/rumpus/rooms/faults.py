"""When a game's own code fails, or its log is damaged, that match stops and the room goes on."""

import sys

from rumpus.catalog import GAME_IDS, find_game
from rumpus.core.errors import IllegalMove, UnreadableData
from rumpus.rooms.edit import Edit


class GameFailed(IllegalMove):
    code = "game_failed"


def print_fault(error: Exception) -> None:
    sys.excepthook(type(error), error, error.__traceback__)


def reason_for(error: Exception) -> str:
    if isinstance(error, UnreadableData):
        return "what was saved of it is damaged"
    return "Rumpus ran into a fault of its own"


def explanation(reason: str) -> str:
    return f"The game has stopped, because {reason}."


def clear_table(edit: Edit, reason: str) -> None:
    """The log stays in the store as it is."""
    game = edit.table.game
    edit.notice(find_game(game).title if game in GAME_IDS else "The game", f"stopped: {reason}.")
    edit.update_table(cleared=True, stopped=explanation(reason))
