"""Stanghetta's bots. Like people, they follow the numeral by watching the plays."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import cast

from rumpus.core.game import Sight
from rumpus.games.stanghetta.model import Event, Hand, Played, PlayLetter, Scored, Slipped, View
from rumpus.games.stanghetta.numerals import LETTERS, Letter, roman

SLIPS_PER_THOUSAND = 15
"""A human-like bot's chance of slipping, for each letter of the numeral beyond the first."""


def normal(sight: Sight[View, Hand], rng: Random) -> PlayLetter:
    numeral = roman(sight.view.number)
    right = cast(Letter, numeral[_letters_seen(sight.events)])
    fallible = sight.view.options.bots == "human"
    if fallible and rng.randrange(1000) < SLIPS_PER_THOUSAND * (len(numeral) - 1):
        return PlayLetter(rng.choice(_mistaken_for(right)))
    return PlayLetter(right)


def random(sight: Sight[View, Hand], rng: Random) -> PlayLetter:
    return PlayLetter(rng.choice(sight.hand.letters))


def _letters_seen(events: Sequence[Event]) -> int:
    since_fresh = takewhile(lambda event: not isinstance(event, Scored | Slipped), reversed(events))
    return sum(isinstance(event, Played) for event in since_fresh)


def _mistaken_for(letter: Letter) -> list[Letter]:
    """People slip to a letter of about the same size, not from I to M."""
    place = LETTERS.index(letter)
    return [other for index, other in enumerate(LETTERS) if 0 < abs(index - place) <= 2]
