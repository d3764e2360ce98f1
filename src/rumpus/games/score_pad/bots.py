"""A scorer who makes the numbers up."""

from random import Random

from rumpus.core.game import Sight
from rumpus.games.score_pad.model import Finish, Hand, Move, View, Write


def random(sight: Sight[View, Hand], rng: Random) -> Move:
    view = sight.view
    if view.can_finish and rng.randrange(12) == 0:
        return Finish()
    box = rng.randrange(len(view.rounds)), rng.randrange(len(view.sides))
    return Write(*box, points=rng.randint(-5, 30))
