"""Fair strokes (Rule 3)."""

from rumpus.core.step import Step
from rumpus.games.snooker import endings
from rumpus.games.snooker.events import Milestone, Potted, VisitEnded
from rumpus.games.snooker.frame import Break, Frame
from rumpus.games.snooker.moves import Pot

FIFTY, CENTURY = 50, 100


def pot(frame: Frame, move: Pot, step: Step) -> None:
    table, so_far = frame.table, frame.potted
    balls, points, frame.table = table.pot(move.ball, move.extra)

    frame.offence = frame.put_back = None
    frame.scores[frame.side] += points
    free_ball = so_far.free_ball or table.can_be_free(move.ball)
    frame.potted = Break(so_far.balls + balls, so_far.points + points, free_ball)
    step.announce(Potted(frame.striker, balls, points))
    for mark in (FIFTY, CENTURY):
        if so_far.points < mark <= frame.potted.points:
            step.announce(Milestone(frame.striker, mark))
    if table.only_black:
        frame.close_visit("cleared", step.now)
        endings.settle(frame, step)


def end_visit(frame: Frame, step: Step) -> None:
    step.announce(VisitEnded(frame.striker, frame.potted.points))
    frame.close_visit("no_pot", step.now)
    frame.begin_visit(frame.next_up, frame.table.left_for_next())
