"""Guess the Season: name the program and the year from a season's scores."""

from rumpus.games.guess_season.game import GuessSeason
from rumpus.games.guess_season.model import Guess

__all__ = ["Guess", "GuessSeason"]
