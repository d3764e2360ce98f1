"""How a match that was played here enters a book."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import cast

from rumpus.book.entries import Batch, Participant, Play, Reopened
from rumpus.book.names import game_named
from rumpus.core.codec import encode
from rumpus.core.game import Result
from rumpus.core.log import Entry, Started
from rumpus.core.step import Millis
from rumpus.core.timeline import Timeline

EPOCH = datetime(1970, 1, 1)


def batch_of(match_id: str, log: Sequence[Entry], result: Result | None, utc_offset: int) -> Batch:
    """What to add when a match ends or, with no `result`, when an undo reopens it.

    `match_id` is that of the room's table, and `utc_offset` is in minutes east of Greenwich.
    """
    if result is None:
        return Batch((Reopened(match_id, len(log)),))
    opening, figures = cast(Started, log[0]), result.figures
    seats = range(len(opening.players))
    teams = _teams(result) or [None] * len(seats)
    first = {teams[seat] or seat for seat in seats if result.ranks[seat] == 1}
    # A turn clock does not know who won, unless only one player was left in.
    contested = len(seats) > 1 and (opening.game != "table-tempo" or len(first) == 1)
    players = tuple(
        Participant(player.name, rank, rank == 1 and len(first) == 1, score, team, player.bot)
        if contested
        else Participant(player.name, score=score, bot=player.bot)
        for player, rank, score, team in zip(
            opening.players, result.ranks, result.scores, teams, strict=True
        )
    )
    game = game_named(figures["name"]) if opening.game == "score-pad" else opening.game
    day, time = local_time(opening.at, utc_offset)
    duration = _play_time(opening, log[1:])
    play = Play(match_id, game, opening.at, day, time, players, duration, figures, len(log))
    return Batch((play,), {match_id: tuple(encode(list(log)))})


def local_time(at: Millis, utc_offset: int) -> tuple[str, str]:
    moment = EPOCH + timedelta(milliseconds=at, minutes=utc_offset)
    return moment.date().isoformat(), moment.time().isoformat("seconds")


def _teams(result: Result) -> list[str | None]:
    """By seat, for a game whose figures have `sides`, and perhaps their names as `teams`."""
    sides = result.figures.get("sides", ())
    if all(len(side) == 1 for side in sides):
        return []
    names = result.figures.get("teams") or [f"Team {n + 1}" for n in range(len(sides))]
    team = {seat: name for name, side in zip(names, sides, strict=True) for seat in side}
    return [team[seat] for seat in sorted(team)]


def _play_time(opening: Started, rest: Sequence[Entry]) -> Millis:
    timeline = Timeline(opening)
    for entry in rest:
        timeline.append(entry)
    return timeline.now(timeline.log[-1].at)
