"""The 16-0 Draft: spin for a program and an era, pick a player, and see how the season goes."""

from rumpus.games.draft.game import Draft
from rumpus.games.draft.moves import Cheer, Hire, Pick, Respin

__all__ = ["Cheer", "Draft", "Hire", "Pick", "Respin"]
