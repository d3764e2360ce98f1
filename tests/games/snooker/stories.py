"""Telling a match in notation, a second a stroke."""

from rumpus.core.match import Match
from rumpus.games.snooker import Snooker, notation

SIX_REDS = "r . r . r . r . r . r . "
"""Three points each, with A on the yellow."""
LEVEL_ON_BLACK = "r g . r . r . r . r . r . . y . g n b . p k "
"""With six reds: 18 each, and the black re-spotted."""
MAXIMUM = "r k " * 15 + "y g n b p k"


def start(players=2, first=0, **options):
    return Match.start(Snooker(), "ABCDEFGH"[:players], options, first=first)


def send(match, move):
    match.play(0, move, match.log[-1].at + 1000)


def tell(match, story):
    for token in story.split():
        send(match, notation.read(match.state.frame, token))
    return match


def played(story, players=2, **options):
    return tell(start(players, **options), story)


def board(story, players=2, **options):
    return played(story, players, **options).view().frame
