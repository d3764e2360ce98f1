"""Asking for a part of the match that the view leaves out. Like a hint, it stores nothing."""

from dataclasses import dataclass
from typing import Literal

from rumpus.rooms.commands import Id


@dataclass(frozen=True)
class AskChapter:
    """Chapters count from 1. In snooker, each finished frame is one."""

    id: Id
    number: int
    type: Literal["chapter"] = "chapter"
