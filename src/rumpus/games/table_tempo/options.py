"""The set-up form as it was typed, and the settings that it comes to."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rumpus.core.bounds import AtMost
from rumpus.core.durations import MINUTE, SECOND, parse_duration
from rumpus.core.errors import Malformed
from rumpus.core.step import Millis

MOST_PLAYERS = 8
MOST_WARNINGS = 8
COLOURS = ("#d6383a", "#2563c9", "#f2b705", "#1b7f46", "#8445bc", "#ee7a1a", "#14a3a8", "#e5619f")

Duration: TypeAlias = int | str
Rounds: TypeAlias = Literal["lap", "all_out"]
"""A round ends when everyone has had a turn, or only when everyone sits out."""


@dataclass(frozen=True)
class PlayerOptions:
    colour: str | None = None
    bank: Duration | None = None


@dataclass(frozen=True)
class Options:
    """A bare number is minutes in a bank, and seconds everywhere else."""

    bank: Duration = "10m"
    overtime: Duration = "30s"
    increment: Duration = "0s"
    warnings: Annotated[tuple[Duration, ...], AtMost(MOST_WARNINGS)] = ("60s", "10s")
    rounds: Rounds = "lap"
    players: Annotated[tuple[PlayerOptions, ...], AtMost(MOST_PLAYERS)] = ()
    """By seat. Entries beyond the last seat are ignored, so a preset suits any table."""


@dataclass(frozen=True)
class Settings:
    bank: Millis
    overtime: Millis
    increment: Millis
    warnings: tuple[Millis, ...]
    """Largest first."""
    rounds: Rounds
    banks: tuple[Millis, ...]
    """By seat, as the session began."""
    colours: tuple[str, ...]


def read_options(options: Options, seats: int) -> Settings:
    """Raise `Malformed`, naming the field, at the first setting that makes no sense."""
    players = (options.players + (PlayerOptions(),) * seats)[:seats]
    bank = parse_duration(options.bank, MINUTE, "bank")
    overtime = parse_duration(options.overtime, SECOND, "overtime")
    _check_some_time(bank, overtime, "bank")
    return Settings(
        bank=bank,
        overtime=overtime,
        increment=parse_duration(_filled(options.increment) or 0, SECOND, "increment"),
        warnings=_warnings(options.warnings),
        rounds=options.rounds,
        banks=tuple(
            _bank(own, overtime, f"players.{seat}.bank") if (own := _filled(player.bank)) else bank
            for seat, player in enumerate(players)
        ),
        colours=_colours([_filled(player.colour).lower() for player in players]),
    )


def _filled(typed: int | str | None) -> str:
    """The text of a field that may be left blank."""
    return "" if typed is None else str(typed).strip()


def _bank(typed: Duration, overtime: Millis, field: str) -> Millis:
    bank = parse_duration(typed, MINUTE, field)
    _check_some_time(bank, overtime, field)
    return bank


def _check_some_time(bank: Millis, overtime: Millis, field: str) -> None:
    if not bank and not overtime:
        raise Malformed("Cannot be 0 when there is no overtime either.", field)


def _warnings(typed: tuple[Duration, ...]) -> tuple[Millis, ...]:
    thresholds = {
        parse_some_time(each, f"warnings.{index}")
        for index, each in enumerate(typed)
        if _filled(each)
    }
    return tuple(sorted(thresholds, reverse=True))


def parse_some_time(typed: Duration, field: str) -> Millis:
    """A duration that cannot be nothing. A bare number is seconds."""
    duration = parse_duration(typed, SECOND, field)
    if not duration:
        raise Malformed("Must be more than 0.", field)
    return duration


def _colours(picked: list[str]) -> tuple[str, ...]:
    """Partners may pick the same colour. Those who pick none get one that is not taken."""
    for seat, colour in enumerate(picked):
        if colour and not re.fullmatch("#[0-9a-f]{6}", colour):
            raise Malformed(f"Must be a colour, such as {COLOURS[0]}.", f"players.{seat}.colour")
    spare = (colour for colour in COLOURS if colour not in picked)
    return tuple(colour or next(spare) for colour in picked)
