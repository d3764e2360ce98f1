"""Guess the Season's bots. They remember no season, and go by the clues alone."""

from random import Random

from rumpus.core.game import Sight
from rumpus.games.guess_season.clues import NEAR
from rumpus.games.guess_season.model import Attempt, Guess, Hand, View


def random(sight: Sight[View, Hand], rng: Random) -> Guess:
    tried = [(attempt.team, attempt.year) for attempt in sight.hand.attempts]
    while True:
        pair = rng.choice(sight.view.programs).name, rng.choice(sight.view.years)
        if pair not in tried:
            return Guess(*pair)


def normal(sight: Sight[View, Hand], rng: Random) -> Guess:
    """It halves the years that are left, and backs a famous program for a winning season."""
    view, attempts = sight.view, sight.hand.attempts
    years = [year for year in view.years if all(_allows(each, year) for each in attempts)]
    ruled_out = [*sight.hand.opponents, *(attempt.team for attempt in attempts)]
    left = [program for program in view.programs if program.name not in ruled_out]
    strong = sum(score.won for score in view.strip) * 4 >= len(view.strip) * 3
    likely = [program.name for program in left if program.famous == strong]
    known = [attempt.team for attempt in attempts if attempt.squares.team == "green"]
    team = rng.choice(known or likely or [program.name for program in left])
    return Guess(team, years[len(years) // 2])


def _allows(attempt: Attempt, year: int) -> bool:
    if attempt.arrow is None:
        return year == attempt.year
    gap = year - attempt.year if attempt.arrow == "up" else attempt.year - year
    return gap > 0 and (gap <= NEAR) == (attempt.squares.year == "amber")
