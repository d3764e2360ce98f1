"""A table to play at. Times here are in seconds."""

from rumpus.core.match import Match
from rumpus.games.table_tempo import Pass, TableTempo

ADA, BO, CY, DI = range(4)


def s(seconds):
    return round(seconds * 1000)


def start(seats=3, **options):
    """A 60 s bank and 10 s of overtime, unless the options say otherwise."""
    usual = {"bank": "60s", "overtime": 10, "warnings": []}
    return Match.start(TableTempo(), [f"Player {n}" for n in range(seats)], usual | options)


def send(match, move, at=None):
    """Send a move from the active seat."""
    match.play(match.waiting_on[0], move, None if at is None else s(at))


def pass_at(match, *times):
    for at in times:
        send(match, Pass(), at)


def passes(match, count):
    """Pass `count` times, and say who got the turn each time."""
    reached = []
    for _ in range(count):
        promised = match.view().turn.next
        send(match, Pass())
        assert match.waiting_on == (promised,)
        reached.append(promised)
    return reached


def tally(match, seat, at=None):
    return match.view(None if at is None else s(at)).players[seat].tally


def statuses(match):
    return [card.status for card in match.view().players]


def phases(match):
    return [(each.kind, each.begins / 1000, each.zero_at / 1000) for each in _turn(match).phases]


def alerts(match):
    return [(each.kind, each.at / 1000, each.reads / 1000) for each in _turn(match).alerts]


def _turn(match):
    return match.view().turn
