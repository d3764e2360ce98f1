from rumpus.core.log import Moved, Paused, Redone, Resumed, Started, Undone
from rumpus.core.timeline import Action, Timeline


def timeline(*entries):
    line = Timeline(Started(1000, "tug", 1, {}, ()))
    for entry in entries:
        line.append(entry)
    return line


def test_play_time_starts_at_nought_and_stands_still_in_a_pause():
    assert timeline().now(1005) == 5
    assert timeline(Paused(1005)).now(9000) == 5
    assert timeline(Paused(1005), Moved(2000, 0, {}), Resumed(9000)).now(9002) == 7


def test_wall_time_is_the_inverse_of_play_time():
    line = timeline(Paused(1005), Resumed(2000))

    assert (line.wall_time(30), line.now(2025)) == (2025, 30)


def test_a_wall_clock_that_jumps_back_gives_no_time_back_and_play_runs_on_from_there():
    line = timeline(Moved(1050, 0, {}))
    assert line.now(200) == 50

    line.append(Moved(200, 0, {}))

    assert (line.standing[-1].now, line.now(210)) == (50, 60)


def test_an_undo_takes_back_the_move_but_not_the_time():
    line = timeline(Moved(1010, 0, {}), Undone(1020, 1))

    assert (line.standing, line.now(1020), line.rewound_at) == ([], 20, 2)


def test_an_undo_reaches_past_a_pause_and_leaves_it_in_force():
    line = timeline(Moved(1010, 0, {}), Paused(1015), Undone(1020, 0))

    assert (line.standing, line.paused) == ([], True)


def test_a_redone_move_keeps_its_place_and_its_time():
    move = Moved(1010, 0, {})

    assert timeline(move, Undone(1020, 0), Redone(1030, 0)).standing == [Action(1, 10, move)]
