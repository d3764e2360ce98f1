import re
from random import Random

import pytest

from rumpus.core.codec import decode
from rumpus.core.errors import IllegalMove, LateMove, Malformed
from rumpus.core.game import Feat, Player
from rumpus.core.match import Match
from rumpus.core.playout import play_out, seat_bots
from rumpus.games.stanghetta import PlayLetter, Stanghetta
from rumpus.games.stanghetta.model import Ending, Scored, Skipped, Slipped
from rumpus.games.stanghetta.numerals import roman

ADA, BO, CY = range(3)
GAME = Stanghetta()
BOT = Player("Bot", "normal")


def start(*players, **options):
    return Match.start(GAME, players or ("Ada", "Bo"), options)


def spell(match, letters, at=None):
    """Play the letters, each from the seat whose turn it is. Spaces are for the reader."""
    for letter in letters.replace(" ", ""):
        match.play(match.waiting_on[0], PlayLetter(letter), at)


def count_to(match, number):
    spell(match, "".join(map(roman, range(match.view().number, number))))


def time_out(match, times=1):
    for _ in range(times):
        match.expire(match.due_at)


def test_every_numeral_is_in_the_standard_form_and_adds_up():
    standard = re.compile("M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")
    worth = dict(zip("IVXLCDM", (1, 5, 10, 50, 100, 500, 1000), strict=True))
    for number in range(1, 4000):
        values = [worth[letter] for letter in roman(number)]
        pairs = zip(values, [*values[1:], 0], strict=True)

        assert standard.fullmatch(roman(number))
        assert sum(-value if value < after else value for value, after in pairs) == number


def test_the_letter_that_completes_a_numeral_scores():
    match = start()
    spell(match, "I II III IV")

    scorers = [(event.seat, event.numeral) for event in match.events if isinstance(event, Scored)]
    assert scorers == [(ADA, "I"), (ADA, "II"), (BO, "III"), (BO, "IV")]
    assert (match.view().scores, match.view().number) == ((2, 2), 5)


@pytest.mark.parametrize("letter", ["i", "A", "II", "", 1])
def test_a_move_is_one_of_the_seven_letters(letter):
    with pytest.raises(Malformed, match="I, V, X, L, C, D, M"):
        decode(GAME.types.move, {"type": "letter", "letter": letter})


def test_only_the_seat_whose_turn_it_is_has_letters():
    match = Match.start(GAME, ["Ada", "Bo"], first=BO)

    assert ("".join(match.hand(BO).letters), match.hand(ADA).letters) == ("IVXLCDM", ())
    with pytest.raises(IllegalMove, match="not your turn"):
        match.play(ADA, PlayLetter("I"))


@pytest.mark.parametrize(
    ("number", "letters", "typed", "right"), [(4, "II", "I", "IV"), (99, "I", "", "XCIX")]
)
def test_a_wrong_letter_ends_the_game_and_shows_all_even_on_hard(number, letters, typed, right):
    match = start("Ada", difficulty="hard")
    count_to(match, number)
    spell(match, letters)

    assert match.view().ending == Ending(Slipped(ADA, "I"), right)
    assert (match.view().typed, GAME.fade_after(match.state)) == (typed, None)
    assert match.result.feat == Feat("hard", number)


def test_whoever_slipped_is_last_and_the_others_rank_by_points():
    match = start("Ada", "Bo", "Cy")
    spell(match, "I II III IV X")

    assert (match.result.scores, match.result.ranks) == ((1, 1, 2), (1, 1, 3))


def test_perfect_bots_count_to_3999_and_nobody_is_last():
    match = seat_bots(GAME, ["normal"] * 2, {"difficulty": "hard"}, Random(0))
    result = play_out(match, Random(0))

    assert match.view().ending == Ending(None, "MMMCMXCIX")
    assert (sum(result.scores), result.feat.value) == (3999, 3999)
    assert result.ranks[result.scores.index(max(result.scores))] == 1


@pytest.mark.parametrize(
    ("difficulty", "hint", "typed", "fade"),
    [("easy", "III", "I", None), ("normal", None, "I", None), ("hard", None, None, 3000)],
)
def test_what_a_difficulty_hides_is_absent_from_the_view(difficulty, hint, typed, fade):
    match = start(difficulty=difficulty)
    spell(match, "I II I")
    view = match.view()

    assert (view.number, view.hint, view.typed) == (3, hint, typed)
    assert GAME.fade_after(match.state) == fade


@pytest.mark.parametrize(
    ("players", "length"), [(["Ada"], None), (["Ada", BOT], None), (["Ada", BOT, "Cy"], 10_000)]
)
def test_there_is_a_timer_only_when_two_people_are_seated(players, length):
    match = start(*players)

    assert match.due_at == match.view().turn_length == length


def test_each_turn_has_ten_seconds_of_its_own():
    match = start()
    spell(match, "I", at=9_999)

    assert match.due_at == 19_999


def test_a_turn_that_runs_out_is_skipped_and_the_numeral_stays():
    match = start()
    spell(match, "I I")
    time_out(match)

    assert match.events[-1] == Skipped(ADA, "time")
    assert (match.waiting_on, match.view().typed, match.due_at) == ((BO,), "I", 20_000)


def test_a_late_letter_is_neither_a_slip_nor_the_next_players_letter():
    match = start()
    with pytest.raises(LateMove):
        match.play(ADA, PlayLetter("X"), 10_000)
    time_out(match)
    with pytest.raises(LateMove, match="skipped"):
        match.play(ADA, PlayLetter("I"), 10_001)

    assert (match.result, match.view().number) == (None, 1)


def test_time_can_end_the_game_instead():
    match = start(on_timeout="end")
    time_out(match)

    assert match.view().ending == Ending(Slipped(ADA, None), "I")
    assert (match.result.ranks, match.due_at) == ((2, 1), None)


def test_the_game_pauses_when_every_person_has_been_skipped_twice_running():
    match = start("Ada", "Bo", BOT)
    time_out(match, 2)
    spell(match, "I")
    time_out(match)
    assert not match.paused
    time_out(match)
    assert match.paused

    match.resume(500_000)
    assert match.due_at == 510_000
    spell(match, "I")
    time_out(match, 2)
    assert not match.paused


def test_one_person_who_answers_keeps_the_game_going():
    match = start()
    time_out(match, 3)
    spell(match, "I")
    time_out(match, 2)

    assert not match.paused


def test_someone_who_left_is_skipped_even_where_time_would_end_the_game():
    match = start(on_timeout="end")
    with pytest.raises(IllegalMove, match="cannot be skipped"):
        match.skip(BO, 5)
    match.skip(ADA, 5)

    assert (match.events, match.waiting_on) == ([Skipped(ADA, "left")], (BO,))
    assert Match.load(GAME, match.dump()).state == match.state


def test_a_letter_cannot_be_taken_back():
    match = start()
    spell(match, "I")

    assert not match.can_undo(ADA)


def test_in_a_knockout_a_slip_puts_one_player_out_and_the_number_starts_afresh():
    match = start("Ada", "Bo", "Cy", knockout=True)
    spell(match, "I I X")
    assert (match.view().out, match.view().number, match.view().typed) == ((CY,), 2, "")
    with pytest.raises(IllegalMove, match="You are out"):
        match.play(CY, PlayLetter("I"))

    spell(match, "II")

    assert match.waiting_on == (ADA,)


def test_the_last_one_left_wins_a_knockout_whatever_the_points():
    match = start("Ada", "Bo", "Cy", knockout=True)
    spell(match, "I X I X")

    assert (match.result.scores, match.result.ranks) == ((1, 0, 0), (2, 3, 1))


def test_a_knockout_ends_when_the_last_person_goes_out():
    match = start("Ada", BOT, BOT, knockout=True)
    spell(match, "X")

    assert match.result.ranks == (3, 1, 1)


def test_those_who_are_knocked_out_do_not_keep_an_empty_room_going():
    match = start("Ada", "Bo", "Cy", knockout=True)
    spell(match, "X")
    time_out(match, 4)

    assert match.paused


def test_a_bot_follows_the_numeral_through_slips_and_skips():
    match = start("Ada", "Bo", "Cy", difficulty="hard", knockout=True)

    def advice():
        return GAME.bots["normal"](match.sight(match.waiting_on[0]), Random(0)).letter

    spell(match, "I II III I X")
    assert advice() == "I"
    spell(match, "I")
    time_out(match)
    assert advice() == "V"


def test_human_bots_slip_now_and_then_and_more_often_on_long_numerals():
    match, rng = start("Ada", bots="human"), Random(0)
    slips = []
    for number in (10, 11, 38):
        count_to(match, number)
        sight = match.sight(ADA)
        slips.append(sum(GAME.bots["normal"](sight, rng).letter != "X" for _ in range(2000)))

    assert 0 == slips[0] < slips[1] < slips[2] < 400
