"""Frames in a row: who breaks, who wins, undo, the clock and the reports."""

import json
from itertools import pairwise
from random import Random

import pytest

from rumpus.core.codec import encode
from rumpus.core.errors import IllegalMove, Malformed
from rumpus.core.playout import play_one, play_out, seat_bots
from rumpus.games.snooker import Finish, Foul, NextFrame, Pot, SetOrder, Snooker
from rumpus.games.snooker.events import FrameWon, MatchWon
from rumpus.games.snooker.view import Glance
from tests.games.snooker.stories import LEVEL_ON_BLACK, MAXIMUM, played, send, start, tell


def win(match, *sides):
    """A frame for each side in turn, conceded by all the others."""
    for side in sides:
        if match.view().next_order:
            send(match, NextFrame())
        while (striker := match.view().frame.striker) is not None:
            tell(match, "." if striker in match.view().sides[side] else "concede")
    return match


def orders(match, frames):
    win(match, *[0] * frames)
    return [frame.order for frame in match.state.frames]


@pytest.mark.parametrize(
    ("players", "options", "field"),
    [
        (2, {"best_of": 4}, "options.best_of"),
        (2, {"best_of": 37}, "options.best_of"),
        (2, {"reds": 12}, "options.reds"),
        (2, {"teams": True}, "options.teams"),
        (5, {"teams": True}, "options.teams"),
        (4, {"teams": True, "handicaps": [0, 7, 0, 7]}, "options.handicaps"),
        (2, {"handicaps": [0, -7]}, "options.handicaps.1"),
    ],
)
def test_a_set_up_that_makes_no_sense_names_the_option(players, options, field):
    with pytest.raises(Malformed) as refused:
        start(players, **options)

    assert refused.value.field == field


def test_each_player_breaks_in_turn_and_the_rest_follow_in_set_up_order():
    assert orders(start(3, best_of=9), 4) == [(0, 1, 2), (1, 0, 2), (2, 0, 1), (0, 1, 2)]


@pytest.mark.parametrize("players", [4, 6])
def test_partners_never_play_back_to_back(players):
    rotation = orders(start(players, best_of=15, teams=True), players)

    assert [order[0] for order in rotation] == list(range(players))
    for order in rotation:
        assert sorted(order) == list(range(players))
        assert all(one % 2 != other % 2 for one, other in pairwise(order))


def test_sides_take_turns_to_break_after_a_toss():
    match = start(best_of=5)

    send(match, SetOrder((1,)))

    assert match.waiting_on == (1,)
    assert orders(match, 2) == [(1, 0), (0, 1)]


def test_the_order_can_be_changed_between_frames_and_teams_still_alternate():
    match = win(start(4, best_of=3, teams=True), 0)

    send(match, SetOrder((2, 0, 3, 1)))
    send(match, NextFrame())

    assert match.view().frame.order == (2, 3, 0, 1)


@pytest.mark.parametrize(("story", "seats"), [(".", (1,)), ("", ()), ("", (0, 0)), ("", (2,))])
def test_an_order_names_real_players_before_the_first_stroke(story, seats):
    with pytest.raises(IllegalMove):
        send(played(story), SetOrder(seats))


def test_every_frame_starts_from_the_handicaps():
    match = win(start(best_of=3, handicaps=[21, 0]), 0)

    send(match, NextFrame())

    assert match.view().frame.scores == (21, 0)


def test_a_match_ends_when_it_is_decided():
    match = win(start(best_of=5), 1, 0, 1)
    assert match.result is None

    win(match, 1)

    assert (match.result.ranks, match.result.scores) == ((2, 1), (1, 3))
    assert match.events[-2:] == [FrameWon(1, "concession"), MatchWon((1,))]


def test_dead_frames_are_played_if_the_table_asked_for_them():
    match = win(start(best_of=3, all_frames=True), 0, 0)
    assert (match.view().decided, match.result) == (True, None)

    assert win(match, 1).result.scores == (2, 1)


def test_a_free_for_all_is_decided_when_nobody_can_catch_the_leader():
    assert win(start(4, best_of=7), 0, 0, 1, 2, 0).result is None
    assert win(start(4, best_of=7), 0, 0, 1, 2, 0, 3).result.ranks == (1, 2, 2, 2)


def test_level_frames_are_a_draw_whatever_the_points():
    match = win(played(MAXIMUM, players=3, best_of=3), 1, 2)

    assert (match.result.ranks, match.events[-1]) == ((1, 1, 1), MatchWon((0, 1, 2)))


def test_partners_share_their_sides_result():
    result = win(start(4, teams=True), 1).result

    assert (result.ranks, result.scores) == ((2, 1, 2, 1), (0, 1, 0, 1))


def test_a_match_can_be_cut_short_between_frames():
    match = win(start(best_of=35), 0, 1, 1)

    send(match, Finish())

    assert match.result.ranks == (2, 1)


@pytest.mark.parametrize("unfinished", ["r k r", LEVEL_ON_BLACK])
def test_a_match_cut_short_in_a_frame_keeps_those_that_were_finished(unfinished):
    match = played("r p concede", best_of=5, reds=6)
    send(match, NextFrame())
    before = tell(match, unfinished).view().frame
    assert "finish" in match.view().choices.moves

    send(match, Finish())

    assert (match.result.ranks, match.result.scores) == ((2, 1), (0, 1))
    assert [frame["best_breaks"] for frame in match.result.figures["frames"]] == [[7, 0]]
    assert match.view().match_report.points == (7, 0)
    match.undo(0)
    assert match.view().frame == before


@pytest.mark.parametrize("move", [NextFrame(), Finish()])
def test_the_first_frame_has_to_end_first(move):
    with pytest.raises(IllegalMove, match="not over"):
        send(played("r", best_of=3), move)


def test_any_seat_may_score_and_undo():
    match = start(3)

    match.play(2, Pot("red"))
    assert match.view().frame.scores == (1, 0, 0)
    match.undo(1)

    assert match.view().frame.scores == (0, 0, 0)


def test_undo_and_redo_cross_the_ends_of_frames_and_of_the_match():
    match = win(played(MAXIMUM, best_of=3), 0)
    result, moves = match.result, len(match.log) - 1

    for _ in range(moves):
        match.undo(0)
    assert match.state == start(best_of=3).state
    for _ in range(moves):
        match.redo(0)

    assert match.result == result


def test_undo_never_rewinds_the_clock():
    match = start()
    match.play(0, Pot("red"), at=10_000)

    match.undo(0, at=25_000)
    tell(match, "concede")

    assert match.view().match_report.duration == 26_000


def test_time_goes_to_the_striker_and_leaves_out_pauses_and_intervals():
    match = played("r k . r", best_of=3)
    match.pause(at=4_000)
    match.resume(at=60_000)
    tell(match, "concede")
    match.play(0, NextFrame(), at=71_000)

    assert match.view().frame.began_at == 15_000
    view = tell(match, "concede").view()
    assert [player.time for player in view.match_report.players] == [3_000, 3_000]
    assert [match.game.chapter(match.state, n).duration for n in (1, 2)] == [5_000, 1_000]


def test_a_break_is_counted_once_in_its_highest_class():
    match = played(MAXIMUM, best_of=3)
    send(match, NextFrame())

    tell(match, "r k " * 6 + "r2 concede")

    counted = [(p.fifties, p.centuries, p.best_break) for p in match.view().match_report.players]
    assert counted == [(0, 1, 147), (1, 0, 50)]


def test_a_frames_report_has_its_visits_chart_and_tallies():
    match = played("r2 k r", best_of=3)
    send(match, Foul("pink", miss="miss"))
    assert match.view().frame_report is None

    view = tell(match, "fb b y . concede").view()

    report = view.frame_report
    assert [(visit.seat, visit.ending, visit.scores) for visit in report.visits] == [
        (0, "foul", (10, 6)),
        (1, "no_pot", (10, 9)),
        (0, "concession", (10, 9)),
    ]
    a = report.players[0]
    assert (a.points, a.reds, a.colours, a.pots) == (10, 3, 1, {"red": 3, "black": 1})
    assert (a.fouls, a.fouls_by_ball, a.given_away) == (1, {"pink": 1}, 6)
    assert report.notation == "r2 k r m6 fb b y . concede"
    assert view.finished == (Glance(scores=(10, 9), winner=1, best_break=10, by=0),)


def test_the_figures_have_a_row_for_each_frame():
    match = played("r k . concede", best_of=3, reds=10)
    send(match, NextFrame())

    figures = tell(match, "r f4 . concede").result.figures

    assert (figures["mode"], figures["reds"], figures["points"]) == ("head_to_head", 10, [12, 1])
    assert [player["breaks"] for player in figures["players"]] == [[8], [1]]
    assert figures["frames"] == [
        {"winner": 0, "scores": [8, 0], "places": [1, 2], "best_breaks": [8, 0], "duration": 4000},
        {"winner": 0, "scores": [4, 1], "places": [1, 2], "best_breaks": [0, 1], "duration": 4000},
    ]


def test_the_view_stays_small_in_the_last_frame_of_the_longest_match():
    rng = Random(0)
    match = seat_bots(Snooker(), ["random"] * 8, {"best_of": 35, "all_frames": True}, rng)
    while len(match.state.frames) < 35 or match.state.frame.table.reds:
        play_one(match, rng)

    assert len(json.dumps(encode(match.view()), separators=(",", ":"))) < 5000

    play_out(match, rng)
    assert len(json.dumps(encode(match.view()), separators=(",", ":"))) < 20_000
