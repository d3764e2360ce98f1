"""Tune Stone Age's hard bot by self-play: `uv run scripts/tune_stone_age.py PLAYERS GAMES`.

In each game every weight is nudged up or down at random. Half the table plays with the nudges
and half with their opposites, and the weights then move toward the side that scored more (this
is SPSA). It starts from the present weights, and prints new ones for `bots/weights.py`.
"""

import sys
from dataclasses import asdict
from random import Random
from statistics import fmean

from rich.console import Console
from rich.progress import track

from rumpus import Match
from rumpus.games.stone_age import StoneAge
from rumpus.games.stone_age.bots.deciding import decide
from rumpus.games.stone_age.bots.weights import HARD, Weights

Vector = dict[str, float]

NUDGES: Vector = {
    **{name: abs(value) / 4 for name, value in asdict(Weights()).items()},
    "wood": 0.3,
    "brick": 0.35,
    "stone": 0.4,
    "gold": 0.5,
    "still_open": 0.08,
    "glut": 0.6,
    "larder": 0.4,
    "starving": 2,
    "missing_pip": 0.2,
    "draft": 1.5,
    "field_per_mouth": 0.06,
    "tool_per_step": 0.03,
    "worker_per_mouth": 0.1,
    "more_duplicates": 0.06,
    "more_builders": 0.12,
    "more_fields": 0.12,
    "more_tools": 0.12,
    "card": 1.5,
    "building": 1.5,
    "finish": 4,
    "urgency": 0.2,
    "denial": 0.2,
    "whim": 0,
}
SIGNED = {"field_per_mouth", "tool_per_step", "worker_per_mouth", "card", "building"}
FIRST_RATE, LAST_RATE = 0.0012, 0.0003
"""How far a weight moves, in nudges for each point of the margin."""


def moved(weights: Vector, direction: Vector, distance: float) -> Vector:
    ahead = {name: value + distance * direction[name] for name, value in weights.items()}
    return {
        name: value if name in SIGNED else max(value, NUDGES[name] / 10)
        for name, value in ahead.items()
    }


def margin(weights: Vector, direction: Vector, players: int, rng: Random) -> float:
    """By how much those nudged along the direction outscore those nudged against it."""
    sides = rng.sample([1, -1] * (players // 2) + [0] * (players % 2), players)
    beliefs = [Weights(**moved(weights, direction, side)) for side in sides]
    match = Match.start(StoneAge(), [str(side) for side in sides], rng=rng)
    while not (result := match.result):
        seat = match.waiting_on[0]
        match.play(seat, decide(match.sight(seat), beliefs[seat], rng))
    return sum(side * score for side, score in zip(sides, result.scores, strict=True))


def tune(players: int, games: int) -> Vector:
    """The mean of the weights over the last quarter of the games, which evens out the luck."""
    weights = asdict(HARD[players])
    history = []
    for game in track(range(games), "Tuning", console=Console(stderr=True)):
        rng = Random(f"tuning/{players}/{games}/{game}")
        direction = {name: rng.choice((-1, 1)) * nudge for name, nudge in NUDGES.items()}
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * game / games
        weights = moved(weights, direction, rate * margin(weights, direction, players, rng))
        history.append(weights)
    settled = history[games * 3 // 4 :]
    return {name: round(fmean(each[name] for each in settled), 3) for name in weights}


if __name__ == "__main__":
    print(Weights(**tune(*map(int, sys.argv[1:]))))
