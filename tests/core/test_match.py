import pytest

from rumpus.core.errors import IllegalMove, LateMove, Malformed
from rumpus.core.game import rank
from rumpus.core.match import Match
from tests.core.tug import ADA, BO, CY, Add, Options, Roll, Tug, Wave, start


@pytest.mark.parametrize(
    ("seats", "given", "field"),
    [
        (1, {}, "seats"),
        (4, {}, "seats"),
        (2, {"first": 2}, "first"),
        (2, {"first": -1}, "first"),
        (2, {"options": {"limit": "9"}}, "options.limit"),
        (2, {"options": {"limt": 9}}, "options.limt"),
    ],
)
def test_a_bad_set_up_is_named(seats, given, field):
    with pytest.raises(Malformed) as refusal:
        Match.start(Tug(), ["Ada"] * seats, **given)

    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (Add(True), "amount: "),
        (Add("1"), "amount: "),
        (Add(1.5), "float"),
        (Options(), "type: "),
    ],
)
def test_a_move_that_would_not_replay_is_refused_and_changes_nothing(move, cause):
    match = start()

    with pytest.raises(IllegalMove, match=f"no such move.*{cause}"):
        match.play(ADA, move)

    assert (match.state, len(match.log)) == (start().state, 1)


def test_the_log_spells_out_the_defaults_so_that_they_can_change_later():
    assert start().dump()[0]["options"] == {"limit": None}


def test_options_may_be_given_as_their_dataclass():
    match = Match.start(Tug(), ["Ada", "Bo"], Options(limit=5), first=BO)

    assert (match.due_at, match.waiting_on) == (5, (BO,))


@pytest.mark.parametrize("seat", [-1, 3])
def test_a_seat_that_does_not_exist_can_do_nothing(seat):
    match = start()
    for attempt in (match.hand, match.undo, lambda seat: match.play(seat, Wave())):
        with pytest.raises(Malformed, match="no such seat"):
            attempt(seat)


def test_a_finished_game_takes_no_move_and_no_pause_but_can_be_taken_back():
    match = start()
    match.play(ADA, Add(100))
    for attempt in (match.pause, lambda: match.play(BO, Wave())):
        with pytest.raises(IllegalMove, match="over"):
            attempt()

    match.undo(ADA)

    assert (match.result, match.waiting_on) == (None, (ADA,))


def test_undo_and_redo_move_the_state_and_the_events_and_only_add_to_the_log():
    match = start()
    match.play(ADA, Add(1))
    match.play(BO, Add(2))

    match.undo(ADA)
    match.undo(ADA)
    assert (match.state.added, match.events, match.waiting_on) == ([], [], (ADA,))

    match.redo(ADA)
    match.redo(ADA)
    assert (match.state.added, match.events, match.waiting_on) == ([1, 2], [1, 2], (CY,))
    assert match.event_positions == [1, 2]
    assert [entry.type for entry in match.log[3:]] == ["undo", "undo", "redo", "redo"]


def test_a_move_is_redone_only_by_the_seat_that_undid_it_and_only_until_the_next_move():
    match = start()
    match.play(ADA, Add(1))
    match.undo(ADA)
    assert (match.can_redo(ADA), match.can_redo(BO)) == (True, False)

    match.play(ADA, Add(5))

    with pytest.raises(IllegalMove, match="nothing that you can redo"):
        match.redo(ADA)


def test_the_game_says_who_may_undo():
    match = start()
    match.play(ADA, Add(1))

    assert (match.can_undo(BO), match.can_undo(CY)) == (True, False)


@pytest.mark.parametrize(
    "last",
    [lambda match: None, lambda match: match.play(ADA, Roll()), lambda match: match.expire(10)],
    ids=["the start", "chance", "a timeout"],
)
def test_some_things_cannot_be_taken_back(last):
    match = start(limit=10)
    last(match)

    with pytest.raises(IllegalMove, match="nothing that you can take back"):
        match.undo(ADA)


def test_a_pause_admits_only_the_moves_that_the_game_allows():
    match = start()
    match.pause()
    match.play(BO, Wave())

    with pytest.raises(IllegalMove, match="paused"):
        match.play(ADA, Add(1))


def test_pausing_and_resuming_take_turns():
    match = start()
    with pytest.raises(IllegalMove, match="not paused"):
        match.resume()
    match.pause()
    with pytest.raises(IllegalMove, match="already paused"):
        match.pause()


def test_a_pause_puts_the_deadline_off():
    match = start(at=1000, limit=10)
    match.pause(1004)
    assert match.due_at is None

    match.resume(2000)

    assert (match.due_at, match.view(2001)) == (2006, 5)


def test_the_deadline_itself_is_too_late_for_a_move_and_the_first_moment_for_expiry():
    match = start(limit=10)
    with pytest.raises(IllegalMove, match="not run out"):
        match.expire(9)
    with pytest.raises(LateMove):
        match.play(ADA, Add(1), 10)
    assert len(match.log) == 1

    match.expire(10)
    match.play(BO, Add(1), 19)

    assert (match.waiting_on, match.due_at) == ((CY,), 29)


def test_a_game_that_does_not_skip_empty_seats_refuses_to():
    with pytest.raises(IllegalMove, match="cannot be skipped"):
        start().skip(ADA, 0)


def test_a_seats_turn_changes_when_it_ends_or_begins_and_everyones_with_an_undo():
    match = start()

    def changed():
        return [match.turn_changed_at(seat) for seat in (ADA, BO, CY)]

    match.play(ADA, Add(1))
    assert changed() == [1, 1, 0]
    match.play(CY, Wave())
    match.pause()
    match.resume()
    assert changed() == [1, 1, 0]
    match.play(BO, Wave())
    assert changed() == [1, 5, 0]
    match.undo(ADA)
    assert changed() == [6, 6, 6]


def test_seats_that_tie_share_a_rank():
    assert rank([7, 9, 7, 2]) == (2, 1, 2, 4)
