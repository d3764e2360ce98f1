"""The games. Each is imported on first use, because the browser pays for every import."""

from functools import cache
from importlib import import_module

from rumpus.core.errors import Malformed
from rumpus.core.game import AnyGame

_CLASSES = {
    "stanghetta": "Stanghetta",
    "table-tempo": "TableTempo",
    "snooker": "Snooker",
    "century": "Century",
    "stone-age": "StoneAge",
    "score-pad": "ScorePad",
    "draft": "Draft",
    "guess-season": "GuessSeason",
}

GAME_IDS = tuple(_CLASSES)


@cache
def find_game(game_id: str) -> AnyGame:
    if game_id not in _CLASSES:
        raise Malformed(f"There is no such game. The games are: {', '.join(GAME_IDS)}.", "game")
    package = import_module(f"rumpus.games.{game_id.replace('-', '_')}")
    game: AnyGame = getattr(package, _CLASSES[game_id])()
    return game
