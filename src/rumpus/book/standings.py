"""Wins, form, streaks, head to head and ratings, over any run of contests."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, compress, groupby
from typing import Any

from rumpus.book.contests import Contest, Outcome, Showing
from rumpus.book.entries import Score, as_score
from rumpus.book.names import Person, fold

FORM = 10
FIRST_RATING = 1500
K_FACTOR = 32


@dataclass(frozen=True)
class Split:
    label: str
    played: int
    wins: int


@dataclass(frozen=True)
class Standing:
    name: str
    played: int
    wins: int
    draws: int
    losses: int
    """A play whose outcome nobody noted is none of the three."""
    form: tuple[Outcome, ...]
    """The last ten, oldest first."""
    streak: int
    """Wins running, or below zero, losses running."""
    best_streak: int
    rating: int
    average: Score | None
    highest: Score | None
    by_month: tuple[Split, ...]
    by_weekday: tuple[Split, ...]
    """Labelled from 0 for Monday."""
    by_format: tuple[Split, ...]
    """For snooker: head_to_head, teams and free_for_all."""


@dataclass(frozen=True)
class HeadToHead:
    """How often each of two opponents finished ahead of the other."""

    one: str
    other: str
    ahead: int
    level: int
    behind: int


def standings(contests: Sequence[Contest]) -> tuple[Standing, ...]:
    """Most wins first."""
    showings: defaultdict[Person, list[Showing]] = defaultdict(list)
    for contest in contests:
        for showing in contest.showings:
            showings[showing.person].append(showing)
    rated = ratings(contests)
    table = [_standing(who, own, rated[who]) for who, own in showings.items() if who.listed]
    return tuple(sorted(table, key=lambda each: (-each.wins, each.played, fold(each.name))))


def head_to_head(contests: Sequence[Contest]) -> tuple[HeadToHead, ...]:
    met = Counter(chain.from_iterable([contest.duels for contest in contests]))
    counts: dict[tuple[Person, Person, float], int] = {(*duel,): n for duel, n in met.items()}
    pairs = sorted({(one, other) for one, other, _ in met if one.listed and other.listed})
    return tuple(
        HeadToHead(one.name, other.name, *(counts.get((one, other, s), 0) for s in (1, 0.5, 0)))
        for one, other in pairs
    )


def ratings(contests: Iterable[Contest]) -> defaultdict[Person, float]:
    """Elo. A contest is a duel between each two opponents, all settled at once.

    The stake is shared among the duels of an average player, so that a big table moves a rating
    no further than a small one, and what one gains another loses.
    """
    rating: defaultdict[Person, float] = defaultdict(lambda: FIRST_RATING)
    for showings, duels in contests:
        if duels:
            stake = K_FACTOR * len(showings) / (2 * len(duels))
            gains = [
                (one, other, stake * (share - _expected(rating[one] - rating[other])))
                for one, other, share in duels
            ]
            for one, other, gain in gains:
                rating[one] += gain
                rating[other] -= gain
    return rating


def _expected(lead: float) -> float:
    return 1 / (1 + math.pow(10, -lead / 400))


def _standing(person: Person, showings: list[Showing], rating: float) -> Standing:
    _, outcomes, all_scores, months, weekdays, formats = zip(*showings, strict=True)
    known = list(filter(None, outcomes))
    runs = [(outcome, len(list(run))) for outcome, run in groupby(known)]
    last, length = runs[-1] if runs else ("draw", 0)
    scores = [score for score in all_scores if score is not None]
    won = [outcome == "win" for outcome in outcomes]
    return Standing(
        name=person.name,
        played=len(showings),
        wins=known.count("win"),
        draws=known.count("draw"),
        losses=known.count("loss"),
        form=tuple(known[-FORM:]),
        streak={"win": length, "draw": 0, "loss": -length}[last],
        best_streak=max((length for outcome, length in runs if outcome == "win"), default=0),
        rating=round(rating),
        average=as_score(sum(scores) / len(scores), places=1) if scores else None,
        highest=as_score(max(scores)) if scores else None,
        by_month=_split(months, won),
        by_weekday=_split(weekdays, won),
        by_format=_split(formats, won),
    )


def _split(labels: Sequence[Any], won: list[bool]) -> tuple[Split, ...]:
    played, wins = Counter(labels), Counter(compress(labels, won))
    return tuple(Split(str(at), played[at], wins[at]) for at in sorted(played) if at != "")
