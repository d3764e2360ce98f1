import pytest

from rumpus.core.errors import IllegalMove, Malformed
from rumpus.core.match import Match
from rumpus.games.score_pad import Finish, ScorePad, Write


def pad(**options):
    return Match.start(ScorePad(), ["Ada", "Bo", "Cy"], options)


@pytest.mark.parametrize(("low_wins", "ranks"), [(False, (1, 3, 2)), (True, (3, 1, 2))])
def test_rounds_add_up_and_an_empty_box_is_nothing(low_wins, ranks):
    match = pad(low_wins=low_wins)
    for move in [Write(0, 0, 9), Write(0, 1, -2), Write(1, 0, 4), Write(0, 0, 5), Finish()]:
        match.play(2, move)

    assert (match.result.scores, match.result.ranks) == ((9, -2, 0), ranks)


def test_there_is_always_one_empty_row_to_write_in():
    match = pad()
    match.play(0, Write(0, 1, 3))
    assert match.view().rounds == ((None, 3, None), (None, None, None))
    with pytest.raises(IllegalMove, match="round 2 first"):
        match.play(0, Write(2, 0, 1))

    match.play(0, Write(0, 1, None))

    assert match.view().rounds == ((None, None, None),)
    with pytest.raises(IllegalMove, match="score first"):
        match.play(0, Finish())


def test_everyone_needs_a_team_if_anyone_has_one():
    with pytest.raises(Malformed, match="each of the 3 players"):
        pad(teams=["Us", "Them"])
