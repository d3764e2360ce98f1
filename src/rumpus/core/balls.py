"""The balls of a snooker table, for the games that are played on one."""

from typing import Literal, TypeAlias, get_args

Ball: TypeAlias = Literal["red", "yellow", "green", "brown", "blue", "pink", "black"]
AnyBall: TypeAlias = Literal["white", Ball]
"""A foul can involve the cue ball too."""

BALLS: tuple[Ball, ...] = get_args(Ball)
ALL_BALLS: tuple[AnyBall, ...] = get_args(AnyBall)
COLOURS = BALLS[1:]
VALUE: dict[AnyBall, int] = {ball: value for value, ball in enumerate(ALL_BALLS)}
LEAST_PENALTY = 4
