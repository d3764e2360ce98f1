"""Records a frame's moves, one at a time, whether they were tapped or written down."""

from collections.abc import Iterable

from rumpus.core.errors import IllegalMove, Refusal
from rumpus.core.step import Step
from rumpus.games.snooker import breaks, endings, fouls, notation
from rumpus.games.snooker.frame import Frame
from rumpus.games.snooker.moves import Foul, FrameMove, PlayFirst, Pot

LONGEST_QUOTE = 20

_PLAIN_MOVES = {
    "end_visit": breaks.end_visit,
    "free_ball": fouls.call_free_ball,
    "again": fouls.play_again,
    "replace": fouls.replace_balls,
    "concede": endings.concede,
    "claim": endings.claim,
    "rerack": endings.rerack,
}


class RefusedToken(IllegalMove):
    """`index` counts from 0, for programs; the message counts from 1."""

    def __init__(self, index: int, token: str, why: str) -> None:
        quote = token if len(token) <= LONGEST_QUOTE else f"{token[:LONGEST_QUOTE]}..."
        super().__init__(f"Token {index + 1}, {quote!r}, is refused. {why}")
        self.index = index


def record(frame: Frame, move: FrameMove, step: Step) -> None:
    if frame.phase == "over":
        raise IllegalMove("The frame is over.")
    if frame.phase == "toss" and not isinstance(move, PlayFirst):
        raise IllegalMove("The black is re-spotted: say who plays first.")

    striker, token = frame.striker, notation.write(frame, move)
    match move:
        case Pot():
            breaks.pot(frame, move, step)
        case Foul():
            fouls.foul(frame, move, step)
        case PlayFirst():
            endings.play_first(frame, move.seat)
        case _:
            _PLAIN_MOVES[move.type](frame, step)
    frame.tokens.append(token)
    if not isinstance(move, PlayFirst):
        frame.times[striker] += step.now - frame.moved_at
    frame.moved_at = step.now


def record_tokens(frame: Frame, tokens: Iterable[str]) -> None:
    for index, token in enumerate(tokens):
        try:
            record(frame, notation.read(frame, token), Step(0, iter(())))
        except Refusal as refusal:
            raise RefusedToken(index, token, refusal.message) from None
