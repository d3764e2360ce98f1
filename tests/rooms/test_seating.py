import pytest

from rumpus.core.errors import Forbidden, IllegalMove, LateMove, Malformed
from tests.rooms.night import Night

PASS = {"type": "pass"}


def slip(night):
    [seat] = night.match.waiting_on
    night.letter(night.match.players[seat].person, "M")


def test_start_seats_everyone_in_order_of_joining_and_then_the_bots():
    night = Night("Ada", "Bo")

    night.start(bots=["normal", "random"], options={"difficulty": "easy"})

    assert night.players == ["Ada", "Bo", "Gizmo", "Pixel"]
    assert [player.bot for player in night.match.players] == [None, None, "normal", "random"]
    assert night.view("Bo").match.seats == (1,)
    assert night.match.view.hint == "I"


def test_those_who_do_not_fit_watch():
    night = Night(*"ABCDEFGHI")

    night.start(bots=["normal"])

    assert night.players == list("ABCDEFGH")
    assert night.view("I").match.seats == ()


def test_the_host_orders_the_seats_and_one_person_can_hold_several():
    night = Night("Ada", "Bo", "Cy")

    night.start(seats=[{"person": "Bo"}, {"bot": "normal"}, {"name": "Gran"}, {}])

    assert night.players == ["Bo", "Gizmo", "Gran", "Ada"]
    assert [night.view(who).match.seats for who in night.names] == [(2, 3), (0,), ()]


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({"game": "chess"}, "game"),
        ({"bots": ["genius"]}, "bots"),
        ({"options": {"difficulty": "brutal"}}, "options.difficulty"),
        ({"seats": []}, "seats"),
        ({"seats": [{}] * 9}, "seats"),
        ({"seats": [{"bot": "normal"}]}, "seats"),
        ({"seats": [{}, {"person": "Eve"}]}, "seats.1.person"),
        ({"seats": [{"person": "Ada", "bot": "normal"}]}, "seats.0"),
    ],
)
def test_a_start_that_makes_no_sense_names_the_field(fields, at_fault):
    with pytest.raises(Malformed) as refusal:
        Night("Ada").start(**fields)

    assert refusal.value.field == at_fault


def test_a_game_in_play_must_be_ended_before_another_starts():
    night = Night("Ada", "Bo")
    night.start()

    with pytest.raises(IllegalMove, match="End it first"):
        night.start("table-tempo")
    night.send("Ada", "end")
    night.start("table-tempo")

    assert (night.match.game, night.players) == ("table-tempo", ["Ada", "Bo"])


def test_a_latecomer_watches_and_is_seated_for_the_rematch():
    night = Night("Ada", "Bo")
    night.start(bots=["normal"], options={"difficulty": "hard"})
    night.arrive("Cy")
    assert night.view("Cy").match.hands == ()
    with pytest.raises(Forbidden, match="watching"):
        night.letter("Cy", "I")
    with pytest.raises(Forbidden, match="watching"):
        night.send("Cy", "pause")
    slip(night)

    night.send("Ada", "rematch")

    assert night.players == ["Ada", "Bo", "Gizmo", "Cy"]
    assert night.match.options["difficulty"] == "hard"


def test_a_rematch_drops_those_who_left_and_leaves_onlookers_looking_on():
    night = Night("Ada", "Bo", "Cy", "Di")
    night.start(seats=[{"person": who} for who in ("Cy", "Bo", "Ada")])
    slip(night)
    night.send("Bo", "leave")

    night.send("Ada", "rematch")

    assert night.players == ["Cy", "Ada"]


def test_at_a_full_table_a_bot_gives_way_to_a_latecomer():
    night = Night("Ada")
    night.start(bots=["normal"] * 7)
    night.arrive("Bo")
    slip(night)

    night.send("Ada", "rematch")

    assert [player.person for player in night.match.players] == ["Ada", *[None] * 6, "Bo"]


def test_the_start_moves_round_the_table():
    night = Night("Ada", "Bo", "Cy")
    night.start()
    starters = []
    for _ in range(4):
        starters += night.match.waiting_on
        slip(night)
        night.send("Ada", "rematch")

    assert starters == [0, 1, 2, 0]


def test_the_line_up_outlasts_the_game():
    night = Night("Ada", "Bo")
    night.start(seats=[{"person": "Bo"}, {}], bots=["normal"])

    night.send("Ada", "end")

    assert night.match is None
    assert [seat.name for seat in night.view().line_up] == ["Bo", "Ada", "Gizmo"]


def test_the_room_keeps_its_highest_count():
    night = Night("Ada")
    for letters in ("IIIM", "M"):
        night.start()
        for letter in letters:
            night.letter("Ada", letter)

    assert [(each.category, each.value) for each in night.view().records] == [("normal", 3)]


def test_nobody_moves_for_anothers_seat_not_even_the_host():
    night = Night("Ada", "Bo")
    night.start(seats=[{"person": "Bo"}, {}])

    with pytest.raises(Forbidden, match="not your seat"):
        night.letter("Ada", "I", seat=0)
    with pytest.raises(IllegalMove, match="not your turn"):
        night.letter("Ada", "I")

    assert [len(hand.letters) for hand in night.view("Ada").match.hands] == [0]


def test_a_move_with_no_seat_is_for_whichever_of_ones_seats_is_due():
    night = Night("Ada")
    night.start(seats=[{}, {"name": "Gran"}])

    for letter in "III":
        night.letter("Ada", letter)

    assert night.match.view.scores == (2, 0)


def test_a_move_is_late_only_if_its_turn_has_passed():
    night = Night("Ada", "Bo")
    night.start()
    seen = night.view().seq
    night.send("Bo", "chat", text="Go on")

    night.letter("Ada", "I", seq=seen)
    night.letter("Bo", "I")

    with pytest.raises(LateMove):
        night.letter("Ada", "I", seq=seen)


def test_undo_and_redo_reach_the_match():
    night = Night("Ada", "Bo")
    night.start("table-tempo")
    night.send("Ada", "move", move=PASS)

    night.send("Ada", "undo")
    assert night.match.waiting_on == (0,)
    night.send("Ada", "redo")
    assert night.match.waiting_on == (1,)


def test_a_match_is_recorded_when_it_begins_and_when_it_ends():
    night = Night("Ada")
    night.start()
    night.letter("Ada", "I")
    night.wait(5)
    slip(night)

    begun, ended = [save.match for save in night.saves if save.match]

    assert (begun.id, begun.ended, begun.result) == (ended.id, None, None)
    assert (ended.ended - ended.started, ended.result.scores) == (5000, (1,))
