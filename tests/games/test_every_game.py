"""What must hold for every game in the catalogue."""

import json
from copy import deepcopy
from random import Random

import pytest

from rumpus.catalog import GAME_IDS, find_game
from rumpus.core.codec import decode, encode
from rumpus.core.errors import Refusal
from rumpus.core.match import Match
from rumpus.core.playout import play_one, seat_bots
from tests.games.goldens import GOLDEN_FILES, as_far_as_recorded, read_golden

LONGEST_MATCH = 20_000
SEEDS = range(3)


@pytest.fixture(params=GAME_IDS)
def game(request):
    return find_game(request.param)


def random_matches(game):
    for count in game.seats:
        for seed in SEEDS:
            rng = Random(f"{count}/{seed}")
            yield seat_bots(game, ["random"] * count, {}, rng), rng


def moments(match, rng, about=12):
    """Play to the end, stopping at each of the first moves, less often later, and at the end."""
    while match.waiting_on:
        assert len(match.log) < LONGEST_MATCH
        if rng.randrange(len(match.log)) < about // 3:
            yield
        play_one(match, rng)
    yield


def through_json(value):
    return json.loads(json.dumps(encode(value)))


def test_random_play_ends_with_a_rank_and_a_score_for_each_seat(game):
    for match, rng in random_matches(game):
        for _ in moments(match, rng):
            assert (match.result is None) == bool(match.waiting_on)

        count = len(match.setup.players)
        assert len(match.result.ranks) == len(match.result.scores) == count
        assert set(match.result.ranks) <= set(range(1, count + 1))


def test_a_refused_move_changes_nothing(game):
    refusals = 0
    for match, rng in random_matches(game):
        moves = []
        for _ in moments(match, rng):
            moves += [game.bots["random"](match.sight(seat), rng) for seat in match.waiting_on]
            before = deepcopy((match.state, match.log, match.events))
            for move in rng.choices(moves, k=3):
                trial = Match(game, match.log, rng)
                try:
                    trial.play(rng.randrange(len(match.setup.players)), move)
                except Refusal as refusal:
                    refusals += 1
                    assert refusal.message  # noqa: PT017 - only some of these moves are refused
                    assert (trial.state, trial.log, trial.events) == before

    assert refusals


def test_a_saved_match_reopens_as_it_was_left(game):
    for match, rng in random_matches(game):
        for _ in moments(match, rng):
            reopened = Match.load(game, through_json(match.dump()))

            assert reopened.state == match.state
            assert reopened.events == match.events
            assert (reopened.paused, reopened.due_at) == (match.paused, match.due_at)


def test_views_hands_and_events_go_through_json_as_their_declared_types(game):
    for match, rng in random_matches(game):
        for _ in moments(match, rng):
            assert decode(game.types.view, through_json(match.view())) == match.view()
            for hand in map(match.hand, range(len(match.setup.players))):
                assert decode(game.types.hand, through_json(hand)) == hand

        assert [decode(game.types.event, through_json(e)) for e in match.events] == match.events
        assert through_json(match.result)["ranks"] == list(match.result.ranks)


def test_neither_a_view_nor_a_hand_changes_as_play_goes_on(game):
    """A patch leaves out whatever equals what was sent before."""
    match, rng = next(random_matches(game))
    shown = [
        (part, encode(part))
        for _ in moments(match, rng)
        for part in (match.view(), *map(match.hand, range(len(match.setup.players))))
    ]

    assert all(encode(part) == as_it_was for part, as_it_was in shown)


def test_every_bot_plays_legal_moves(game):
    for level in game.bots:
        rng = Random(level)
        match = seat_bots(game, [level] * game.seats[0], {}, rng)
        while match.waiting_on and len(match.log) < 40:
            play_one(match, rng)

        assert len(match.log) > 1


def test_the_stand_in_is_one_of_the_bots(game):
    assert game.stand_in in (None, *game.bots)


def test_the_present_rules_have_a_golden_log(game):
    openings = [read_golden(path)["log"][0] for path in GOLDEN_FILES]

    assert (game.id, game.rules) in [(opening["game"], opening["rules"]) for opening in openings]


@pytest.mark.parametrize("path", GOLDEN_FILES, ids=lambda path: path.stem)
def test_a_golden_log_replays_as_it_was_played(path):
    golden = read_golden(path)
    game = find_game(golden["log"][0]["game"])
    for recorded in golden["checkpoints"]:
        match = Match.load(game, golden["log"][: recorded["entries"]])
        seen = {
            "entries": len(match.log),
            "waiting_on": match.waiting_on,
            "view": match.view(),
            "result": match.result,
        }

        assert as_far_as_recorded(through_json(seen), recorded) == recorded
