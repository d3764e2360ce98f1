"""Rumpus: a self-hosted game night."""

from rumpus.core.errors import IllegalMove, Malformed, Refusal, UnreadableData
from rumpus.core.game import Player
from rumpus.core.match import Match

__all__ = ["IllegalMove", "Malformed", "Match", "Player", "Refusal", "UnreadableData"]
