import pytest

from rumpus.core.bank import Countdown

TURN = Countdown(since=100, bank=60, window=10)


@pytest.mark.parametrize(
    ("now", "left", "overtime", "timeout"),
    [
        (100, 60, False, False),
        (159, 1, False, False),
        (160, 0, False, False),
        (161, 0, True, False),
        (169, 0, True, False),
        (170, 0, True, True),
        (999, 0, True, True),
    ],
)
def test_the_bank_runs_out_and_then_the_window(now, left, overtime, timeout):
    assert TURN.bank_left(now) == left
    assert TURN.used_overtime(now) == overtime
    assert TURN.timed_out(now) == timeout


def test_with_no_window_time_runs_out_with_the_bank_and_no_overtime_is_used():
    turn = Countdown(since=0, bank=60, window=0)

    assert (turn.timed_out(59), turn.timed_out(60)) == (False, True)
    assert not turn.used_overtime(99)


def test_the_increment_is_earned_only_while_the_bank_lasts():
    assert [TURN.bank_after(now, increment=5) for now in (100, 159, 160, 165)] == [65, 6, 0, 0]


def test_a_refilled_bank_is_followed_by_a_full_window():
    refilled = TURN.with_bank(30, now=165)

    assert (refilled.bank_ends, refilled.window_ends) == (195, 205)


@pytest.mark.parametrize("now", [150, 165, 175])
def test_a_refilled_bank_does_not_undo_what_the_turn_had_come_to(now):
    refilled = TURN.with_bank(30, now).with_bank(40, now)

    assert refilled.used_overtime(now + 1) == TURN.used_overtime(now)
    assert refilled.timed_out(now + 1) == TURN.timed_out(now)


@pytest.mark.parametrize(
    ("threshold", "instants"), [(5, [155, 165]), (10, [150]), (59, [101]), (60, []), (61, [])]
)
def test_a_threshold_is_crossed_only_by_a_clock_that_starts_above_it(threshold, instants):
    assert TURN.crossings(threshold) == instants
