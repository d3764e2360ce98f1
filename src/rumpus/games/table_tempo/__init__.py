"""Table Tempo: a turn clock for any board game."""

from rumpus.games.table_tempo.game import TableTempo
from rumpus.games.table_tempo.moves import (
    AddTime,
    Eliminate,
    End,
    EndRound,
    Give,
    Pass,
    RemoveTime,
    Reorder,
    Reverse,
    SitOut,
)

__all__ = [
    "AddTime",
    "Eliminate",
    "End",
    "EndRound",
    "Give",
    "Pass",
    "RemoveTime",
    "Reorder",
    "Reverse",
    "SitOut",
    "TableTempo",
]
