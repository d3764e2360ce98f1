"""The statistics page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rumpus.book import cue
from rumpus.book.book import Reading, Row
from rumpus.book.contests import weekday_of
from rumpus.book.history import GameCount, count_games
from rumpus.book.standings import HeadToHead, Standing, head_to_head, standings
from rumpus.core.step import Millis


@dataclass(frozen=True)
class StatisticsPage:
    plays: int
    duration: Millis
    games: tuple[GameCount, ...]
    by_month: dict[str, int]
    by_weekday: tuple[int, ...]
    """From Monday."""
    by_hour: tuple[int, ...]
    """Of the plays whose time is known."""
    standings: tuple[Standing, ...]
    head_to_head: tuple[HeadToHead, ...]
    snooker: cue.SnookerStatistics | None
    century: tuple[cue.CenturyPlayer, ...]
    """Each is given when its game is the only one in the scope."""
    type: Literal["statistics"] = "statistics"


def statistics(reading: Reading, rows: Sequence[Row]) -> StatisticsPage:
    plays, contests = [row.play for row in rows], [row.contest for row in rows]
    games = count_games(reading, rows)
    weekdays = Counter([weekday_of(play.date) for play in plays])
    hours = Counter([play.time[:2] for play in plays if play.time])
    return StatisticsPage(
        plays=len(rows),
        duration=sum(play.duration or 0 for play in plays),
        games=games,
        by_month=dict(sorted(Counter([play.date[:7] for play in plays]).items())),
        by_weekday=tuple(weekdays[day] for day in range(7)),
        by_hour=tuple(hours[f"{hour:02}"] for hour in range(24)),
        standings=standings(contests),
        head_to_head=head_to_head(contests),
        snooker=cue.snooker(rows) if len(games) == 1 else None,
        century=cue.century(rows) if len(games) == 1 else (),
    )
