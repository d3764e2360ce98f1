"""A group's history, made of real matches between players of unequal skill."""

from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random
from uuid import UUID

from rumpus.book.book import Book
from rumpus.book.formats import write_file
from rumpus.book.matches import batch_of
from rumpus.catalog import find_game
from rumpus.core.codec import decode
from rumpus.core.match import Match

SKILLS = {"Ada": 0.8, "Bo": 0.72, "Cy": 0.66, "Dilnoza": 0.62, "Maximilian-Alexander": 0.5}
PAD_GAMES = {"Hearts": True, "Rummy": False, "Darts": False}
USUAL_GAMES = ("snooker", "score-pad", "century", "snooker", "stanghetta", "score-pad")


def season(nights, games=USUAL_GAMES):
    """An export of that many nights, the latest of them yesterday's, with three games on each."""
    rng, book, logs, numbers = Random(8), Book(), {}, count()
    evening = datetime.now(UTC).replace(hour=18, minute=0, second=0, microsecond=0)
    for night in range(nights):
        evening -= timedelta(days=rng.choice((3, 4, 7, 7)) if night else 1)
        at = int(evening.timestamp() * 1000) + rng.randrange(7_200_000)
        for _ in range(3):
            number = next(numbers)
            match = _played(games[number % len(games)], at, rng)
            batch = batch_of(str(UUID(int=number)), match.log, match.result, 0)
            book.add(batch.entries)
            logs |= batch.logs
            at = match.log[-1].at + 600_000
    return write_file(book, logs, "json")


def _played(game_id, at, rng):
    game = find_game(game_id)
    names = rng.sample(list(SKILLS), 2 if game_id == "snooker" else rng.choice((3, 4)))
    name, low_wins = rng.choice(list(PAD_GAMES.items()))
    options = {"snooker": {"best_of": 3}, "score-pad": {"name": name, "low_wins": low_wins}}
    match = Match.start(game, names, options.get(game_id, {}), at=at, rng=rng)
    pace = {"snooker": 22_000, "century": 20_000, "score-pad": 120_000}.get(game_id, 3_000)
    while match.waiting_on:
        seat, at = match.waiting_on[0], match.log[-1].at + rng.randrange(pace // 2, pace)
        sight = match.sight(seat, at)
        chosen = _choose(game_id, sight.view, SKILLS[names[seat]], rng)
        bot = "normal" if game_id == "stanghetta" and rng.random() < 0.97 else "random"
        move = decode(game.types.move, chosen) if chosen else game.bots[bot](sight, rng)
        match.play(seat, move, at)
    return match


def _choose(game_id, view, skill, rng):
    """None leaves the move to a bot."""
    if game_id == "score-pad":
        boxes = [(n, side) for n, row in enumerate(view.rounds) for side in range(len(row))]
        number, side = next(box for box in boxes if view.rounds[box[0]][box[1]] is None)
        box = {"type": "write", "round": number, "side": side, "points": rng.randrange(40)}
        return box if number < 5 else {"type": "finish"}
    if game_id == "snooker" and view.choices.pots and rng.random() > 0.04:
        ball = rng.choice([*view.choices.pots, *view.choices.pots[-2:] * 2]).ball
        return {"type": "pot", "ball": ball} if rng.random() < skill else {"type": "end_visit"}
    return None
