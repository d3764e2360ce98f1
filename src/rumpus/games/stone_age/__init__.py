"""Stone Age: tribes gather, build and trade their way to a civilization."""

from rumpus.games.stone_age.choices import legal_moves
from rumpus.games.stone_age.game import StoneAge
from rumpus.games.stone_age.moves import (
    Buy,
    Collect,
    Decline,
    Feed,
    PickDie,
    PlaceWorkers,
    Resolve,
    Starve,
    TakeResources,
    UseTools,
)

__all__ = [
    "Buy",
    "Collect",
    "Decline",
    "Feed",
    "PickDie",
    "PlaceWorkers",
    "Resolve",
    "Starve",
    "StoneAge",
    "TakeResources",
    "UseTools",
    "legal_moves",
]
