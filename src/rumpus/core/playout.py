"""Bots playing a match by themselves, through the same engine as people."""

from collections.abc import Sequence
from random import Random

from rumpus.core.codec import Json
from rumpus.core.errors import Malformed
from rumpus.core.game import AnyGame, Player, Result
from rumpus.core.match import AnyMatch, Match

MOVE_TIME = 1000


def check_level(game: AnyGame, level: str) -> str:
    if level not in game.bots:
        raise Malformed(f"{game.title} has no bot {level!r}. It has: {', '.join(game.bots)}.")
    return level


def seat_bots(
    game: AnyGame, levels: Sequence[str], options: dict[str, Json], rng: Random
) -> AnyMatch:
    bots = [Player(f"Bot {n}", check_level(game, level)) for n, level in enumerate(levels, 1)]
    return Match.start(game, bots, options, rng=rng)


def play_one(match: AnyMatch, rng: Random) -> None:
    """A second on, the first seat that is due plays; or time runs out, if that comes sooner."""
    at = match.log[-1].at + MOVE_TIME
    if match.paused:
        match.resume(at)
    elif (due_at := match.due_at) is not None and due_at <= at:
        match.expire(at)
    else:
        seat = match.waiting_on[0]
        bot = match.game.bots[match.setup.players[seat].bot or "random"]
        match.play_decoded(seat, bot(match.sight(seat, at), rng), at)


def play_out(match: AnyMatch, rng: Random) -> Result:
    while (result := match.result) is None:
        play_one(match, rng)
    return result
