"""Century: a race round a snooker table to exactly 50 or 100."""

from rumpus.games.century.game import Century
from rumpus.games.century.model import Foul, Miss, Pot

__all__ = ["Century", "Foul", "Miss", "Pot"]
