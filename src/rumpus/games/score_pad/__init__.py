"""A score pad for whatever game is on the table."""

from rumpus.games.score_pad.game import ScorePad
from rumpus.games.score_pad.model import Finish, Write

__all__ = ["Finish", "ScorePad", "Write"]
