"""Who is who, and which game is which, however they were spelt."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from rumpus.book.entries import Renamed
from rumpus.catalog import GAME_IDS, find_game

_UNSEEN = dict.fromkeys(map(ord, "\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}\N{WORD JOINER}"))
_PLACEHOLDER = re.compile(r"player ?\d+|anonymous( player)?")


class Person(NamedTuple):
    name: str
    listed: bool
    """Bots and names such as "Player 1" are opponents, but have no record of their own."""


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Alike for "Sam", "sam " and "SAM"."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_UNSEEN).casefold().split())


def game_named(name: str) -> str:
    """The catalogue's id for one of its games, and any other name as it is."""
    return _catalogue().get(fold(name), name)


def title_of(game: str) -> str:
    return find_game(game).title if game in GAME_IDS else game


@cache
def _catalogue() -> dict[str, str]:
    return {fold(name): game for game in GAME_IDS for name in (game, title_of(game))}


def best_spellings(names: Iterable[str]) -> dict[str, str]:
    """By folded name: "Sam" rather than "SAM" or "sam", and otherwise the first one given."""
    best: dict[str, str] = {}
    for name in sorted(names, key=lambda name: name.islower() or name.isupper()):
        best.setdefault(fold(name), name)
    return best


def identify(
    written: Iterable[tuple[str, bool]], renamings: Iterable[Renamed]
) -> dict[tuple[str, bool], Person]:
    """The person behind each name as it was written, and whether a bot bore it."""
    written = list(written)
    spellings = best_spellings(name for name, bot in written if not bot)
    now_called: dict[str, str] = {}
    for renaming in renamings:
        old = fold(renaming.old)
        now_called = {
            first: fold(renaming.new) if since == old else since
            for first, since in ({old: old} | now_called).items()
        }
        spellings[fold(renaming.new)] = renaming.new

    def person(name: str) -> Person:
        folded = now_called.get(fold(name), fold(name))
        return Person(spellings[folded], not _PLACEHOLDER.fullmatch(folded))

    return {(name, bot): Person(name, False) if bot else person(name) for name, bot in written}
