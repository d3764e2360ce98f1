"""Stanghetta: the table counts upward in Roman numerals, one letter a turn."""

from rumpus.games.stanghetta.game import Stanghetta
from rumpus.games.stanghetta.model import PlayLetter

__all__ = ["PlayLetter", "Stanghetta"]
