"""How long Stone Age's hard bot thinks: `uv run bench/stone_age_thinking.py`.

For the browser's Python, run `node bench/in_pyodide.mjs bench/stone_age_thinking.py`.
"""

import sys
from random import Random
from statistics import fmean, quantiles
from time import process_time

from rumpus.core.playout import seat_bots
from rumpus.games.stone_age import StoneAge

GAMES = 5
SECONDS_A_GAME, SECONDS_A_MOVE = 5, 1
"""The targets: for the mean of the games, and for the 99th percentile of the moves."""


def think_times(players: int, rng: Random) -> list[list[float]]:
    """By seat, the seconds that each move took in a game among hard bots."""
    match = seat_bots(StoneAge(), ["hard"] * players, {}, rng)
    times: list[list[float]] = [[] for _ in range(players)]
    while match.waiting_on:
        seat = match.waiting_on[0]
        began = process_time()
        move = match.game.bots["hard"](match.sight(seat), rng)
        times[seat].append(process_time() - began)
        match.play(seat, move)
    return times


def main() -> bool:
    print("| Players | A game, mean | A move, p99 | A move, longest |\n| --- | --- | --- | --- |")
    met = True
    for players in StoneAge.seats:
        games = [times for seed in range(GAMES) for times in think_times(players, Random(seed))]
        moves = [seconds for times in games for seconds in times]
        mean, p99 = fmean(map(sum, games)), quantiles(moves, n=100)[-1]
        print(f"| {players} | {mean:.2f} s | {p99 * 1000:.0f} ms | {max(moves) * 1000:.0f} ms |")
        met &= mean <= SECONDS_A_GAME and p99 <= SECONDS_A_MOVE
    return met


if __name__ == "__main__" and not main():
    sys.exit("The hard bot thinks too long.")
