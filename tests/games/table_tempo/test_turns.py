import pytest

from rumpus.core.codec import encode
from rumpus.core.errors import IllegalMove, Malformed
from rumpus.games.table_tempo import (
    AddTime,
    Eliminate,
    End,
    EndRound,
    Give,
    Pass,
    Reorder,
    Reverse,
    SitOut,
)
from rumpus.games.table_tempo.events import Eliminated, RoundBegan, TurnEnded
from tests.games.table_tempo.table import (
    ADA,
    BO,
    CY,
    DI,
    pass_at,
    passes,
    s,
    send,
    start,
    statuses,
    tally,
)


def test_the_turn_goes_round_the_table_and_each_lap_is_a_round():
    match = start()

    assert (passes(match, 2), match.view().round) == ([BO, CY], 1)
    assert (passes(match, 1), match.view().round) == ([ADA], 2)
    assert match.events[-1] == RoundBegan(2)


def test_a_second_pass_from_the_same_seat_is_refused():
    match = start()
    match.play(ADA, Pass())

    with pytest.raises(IllegalMove, match="not your turn"):
        match.play(ADA, Pass())


def test_anyone_can_move_the_turn_on_and_the_table_is_told_who_did():
    match = start()
    match.play(BO, Give(CY), s(7))

    assert match.events == [TurnEnded(1, 1, ADA, s(7), False, False, how="give", by=BO)]
    assert passes(match, 1) == [ADA]


def test_a_lap_of_given_turns_is_a_round_too():
    match = start()
    rounds = []
    for player in (CY, ADA, BO, CY):
        send(match, Give(player))
        rounds.append(match.view().round)

    assert rounds == [1, 1, 1, 2]


def test_reversing_keeps_the_turn_and_sends_it_the_other_way():
    match = start(4)
    send(match, Reverse())
    assert (match.view().direction, passes(match, 2)) == ("backward", [DI, CY])

    send(match, Reverse())
    assert (match.view().direction, passes(match, 1)) == ("forward", [DI])


def test_reordering_keeps_the_turn_and_changes_who_follows():
    match = start(4)
    send(match, Reorder((CY, ADA, DI, BO)))

    assert passes(match, 4) == [DI, BO, CY, ADA]


def test_a_new_order_may_leave_out_the_eliminated():
    match = start()
    send(match, Eliminate(BO))
    send(match, Reorder((CY, ADA)))

    assert match.view().order == (CY, ADA, BO)


@pytest.mark.parametrize(("player", "turns"), [(BO, [CY, ADA, BO]), (CY, [BO, ADA, BO, CY])])
def test_a_player_who_sits_out_misses_the_rest_of_the_lap(player, turns):
    match = start()
    send(match, SitOut(player))

    assert statuses(match)[player] == "sitting_out"
    assert passes(match, len(turns)) == turns


def test_a_player_who_sat_out_one_lap_still_starts_the_next():
    match = start()
    send(match, SitOut(CY))
    send(match, SitOut())

    assert passes(match, 3) == [ADA, BO, CY]


def test_an_open_round_goes_on_until_everyone_sits_out():
    match = start(rounds="all_out")
    send(match, SitOut())
    assert passes(match, 3) == [CY, BO, CY]

    send(match, SitOut())
    assert (passes(match, 2), match.view().round) == ([BO, BO], 1)

    send(match, SitOut())
    assert (statuses(match), match.view().round) == (["active", "waiting", "waiting"], 2)


def test_giving_the_turn_to_a_player_brings_them_back_into_the_round():
    match = start(rounds="all_out")
    send(match, SitOut(CY))
    send(match, Give(CY))

    assert passes(match, 3) == [ADA, BO, CY]


@pytest.mark.parametrize(("first", "starter"), [(None, CY), (BO, BO)])
def test_ending_the_round_brings_everyone_back(first, starter):
    match = start(4)
    for move in (Reorder((DI, CY, BO, ADA)), Eliminate(DI), SitOut(BO), EndRound(first)):
        send(match, move)

    assert (match.waiting_on, match.view().round) == ((starter,), 2)
    assert "sitting_out" not in statuses(match)


def test_eliminating_the_active_player_passes_the_turn_for_good():
    match = start()
    match.play(CY, Eliminate(), s(5))

    assert statuses(match) == ["eliminated", "active", "waiting"]
    assert match.events[0] == Eliminated(ADA, by=CY)
    assert passes(match, 3) == [CY, BO, CY]


def test_eliminating_a_waiting_player_leaves_the_turn_running():
    match = start()
    send(match, Eliminate(BO), at=5)

    assert (match.view().turn.began, match.view().turn.next) == (0, CY)


def test_with_one_player_left_the_session_ends_and_the_first_out_is_last():
    match = start()
    send(match, Eliminate(), at=5)
    send(match, Eliminate(CY), at=12)

    assert (match.result.ranks, match.result.scores) == ((3, 1, 2), (5, 7, 0))


def test_ending_closes_the_running_turn_and_stops_every_figure():
    match = start(2)
    pass_at(match, 65, 70)
    match.play(BO, End(), s(85))
    view = match.view(s(9999))

    assert (view.turn, view.elapsed, view.turns) == (None, s(85), 3)
    assert [(turn.player, turn.length, turn.overtime, turn.timeout) for turn in view.recent] == [
        (ADA, s(15), True, True),
        (BO, s(5), False, False),
        (ADA, s(65), True, False),
    ]
    assert match.result.ranks == (1, 1)
    assert match.result.figures == {
        "elapsed": s(85),
        "turns": 3,
        "rounds": 2,
        "players": [encode(card.tally) for card in view.players],
    }
    assert (tally(match, ADA).think_time, tally(match, ADA).longest_turn) == (s(80), s(65))


def test_the_summary_keeps_the_last_twenty_turns():
    match = start()
    passes(match, 50)

    assert [turn.number for turn in match.view().recent] == list(range(50, 30, -1))


def test_anyone_can_undo_every_move_back_to_the_start():
    match = start()
    for move in (Pass(), AddTime(5), Reverse(), Eliminate(), SitOut(), End()):
        send(match, move, at=10)

    for _ in range(6):
        match.undo(BO)

    assert match.view(s(20)) == start().view(s(20))
    assert not match.can_undo(BO)


def test_a_table_can_sort_itself_out_in_a_pause_but_not_play():
    match = start()
    match.pause(s(5))
    for move in (Pass(), SitOut(), Eliminate()):
        with pytest.raises(IllegalMove, match="paused"):
            send(match, move, at=10)

    for move in (Reorder((CY, BO, ADA)), Reverse(), EndRound(), Give(BO), AddTime(5), End()):
        send(match, move, at=100)

    assert (match.view().elapsed, tally(match, BO).bank) == (s(5), s(65))


@pytest.mark.parametrize(
    ("move", "refusal", "reason"),
    [
        (Give(ADA), IllegalMove, "turn already"),
        (Give(DI), IllegalMove, "eliminated"),
        (EndRound(DI), IllegalMove, "eliminated"),
        (SitOut(CY), IllegalMove, "sitting out already"),
        (Give(4), Malformed, "player: There is no such"),
        (Eliminate(-1), Malformed, "player: There is no such"),
        (EndRound(4), Malformed, "first: There is no such"),
        (Reorder((ADA, BO)), Malformed, "order: "),
        (Reorder((ADA, BO, CY, CY)), Malformed, "order: "),
        (Reorder((ADA, BO, CY, 4)), Malformed, "order: "),
        (AddTime("soon"), Malformed, "amount: Must be a duration"),
        (AddTime(-5), Malformed, "amount: Cannot be negative"),
        (AddTime(0), Malformed, "amount: Must be more than 0"),
    ],
)
def test_a_move_that_makes_no_sense_is_refused_with_the_reason(move, refusal, reason):
    match = start(4)
    send(match, Eliminate(DI))
    send(match, SitOut(CY))
    before = match.view()

    with pytest.raises(refusal, match=reason):
        send(match, move, at=5)
    assert match.view() == before
