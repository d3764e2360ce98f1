from random import Random

import pytest

from rumpus.core.codec import encode
from rumpus.core.errors import Forbidden, IllegalMove, NotInRoom, WrongPasscode
from rumpus.rooms.codes import new_code, tidy_code
from rumpus.rooms.people import MOST_BARRED, MOST_PEOPLE
from tests.rooms.night import Night


def test_a_code_has_six_characters_that_look_like_no_others():
    codes = [new_code(Random(seed)) for seed in range(200)]

    assert {len(code) for code in codes} == {6}
    assert set("".join(codes)).isdisjoint("O0I1LS5B8Z2GV")


@pytest.mark.parametrize("typed", ["acd3f4", " ACD 3F4\n", "Acd-3f4", "ACD\u00a03F4"])
def test_a_code_is_taken_in_any_case_and_with_stray_spaces(typed):
    assert tidy_code(typed) == "ACD3F4"


def test_people_are_listed_in_order_of_joining_and_the_first_is_host():
    night = Night("Ada", "Bo", "Cy")

    assert (night.names, night.host) == (["Ada", "Bo", "Cy"], "Ada")
    assert night.lines() == ["Ada joined.", "Bo joined.", "Cy joined."]


def test_joining_twice_is_joining_once():
    night = Night("Ada", "Bo", passcode="plum")

    night.send("Bo", "join")

    assert night.lines() == ["Ada joined.", "Bo joined."]


def test_namesakes_are_numbered_within_the_length_of_a_name():
    night = Night("Ada")

    for who, name in enumerate(["ADA", "Ada", "x" * 40, "x" * 40]):
        night.arrive(str(who), name=name)

    assert night.names == ["Ada", "ADA 2", "Ada 3", "x" * 40, "x" * 36 + " 2"]


@pytest.mark.parametrize("passcode", [None, "", "pear", "PLUM"])
def test_a_passcode_keeps_out_whoever_does_not_know_it(passcode):
    night = Night("Ada", passcode="plum")

    with pytest.raises(WrongPasscode):
        night.arrive("Bo", passcode=passcode)
    night.arrive("Cy", passcode=" plum ")

    assert night.names == ["Ada", "Cy"]


def test_a_passcode_is_the_same_however_its_accents_were_typed():
    night = Night("Ada", passcode="caff\u00e8")

    night.arrive("Bo", passcode="caffe\u0300")

    assert night.names == ["Ada", "Bo"]


def test_a_passcode_is_neither_stored_nor_shown():
    night = Night("Ada", "Bo", passcode="plum")

    assert night.view().has_passcode
    assert "plum" not in str(encode([night.view(), night.saves]))


def test_the_host_changes_only_the_settings_that_are_given():
    night = Night("Ada", name="Friday", passcode="plum")

    night.send("Ada", "configure", passcode="", public=True)

    view = night.view()
    assert (view.name, view.has_passcode, view.public) == ("Friday", False, True)


def test_a_full_room_turns_the_next_person_away():
    night = Night(*map(str, range(MOST_PEOPLE)))

    with pytest.raises(IllegalMove, match="full"):
        night.arrive("Bo")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {"game": "stanghetta"}),
        ("rematch", {}),
        ("end", {}),
        ("configure", {"public": True}),
        ("remove", {"person": "Ada"}),
        ("hand_over", {"person": "Bo"}),
        ("give_seat", {"seat": 0, "person": "Bo"}),
        ("answer_claim", {"person": "Bo", "approve": True}),
    ],
)
def test_only_the_host_has_the_hosts_powers(kind, fields):
    night = Night("Ada", "Bo")
    night.start()

    with pytest.raises(Forbidden, match="Only the host"):
        night.send("Bo", kind, **fields)


def test_an_outsider_can_neither_speak_nor_see():
    night = Night("Ada", name="Friday")
    night.start()

    with pytest.raises(NotInRoom):
        night.send("Eve", "chat", text="Hello")

    view = night.view("Eve")
    assert (view.name, view.people, view.match, view.feed) == ("", (), None, ())


def test_the_host_can_hand_the_role_on():
    night = Night("Ada", "Bo", "Cy")

    night.send("Ada", "hand_over", person="Cy")

    assert night.host == "Cy"


def test_when_the_host_leaves_the_role_passes_to_someone_who_is_there():
    night = Night("Ada", "Bo", "Cy")
    night.disconnect("Bo")

    night.send("Ada", "leave")

    assert night.host == "Cy"
    assert night.lines()[-2:] == ["Ada left.", "Cy is now the host."]


def test_the_first_back_into_an_empty_room_is_its_host():
    night = Night("Ada")
    night.send("Ada", "leave")

    night.arrive("Bo")
    night.arrive("Ada")

    assert night.host == "Bo"


def test_someone_acts_for_a_host_who_is_gone_until_they_return():
    night = Night("Ada", "Bo")
    night.disconnect("Ada")

    night.wait(119)
    assert night.host == "Ada"
    night.wait(1)
    assert night.host == "Bo"
    night.connect("Ada")
    assert night.host == "Ada"


def test_someone_removed_may_come_back_unless_they_were_barred():
    night = Night("Ada", "Bo", "Cy")
    night.send("Ada", "remove", person="Bo")
    night.send("Ada", "remove", person="Cy", bar=True)
    assert night.names == ["Ada"]

    night.arrive("Bo")
    with pytest.raises(Forbidden, match="removed"):
        night.arrive("Cy")

    assert night.names == ["Ada", "Bo"]


def test_the_oldest_bar_lapses_when_there_are_too_many():
    night = Night("Ada")
    for who in map(str, range(MOST_BARRED + 1)):
        night.arrive(who)
        night.send("Ada", "remove", person=who, bar=True)

    night.arrive("0")
    with pytest.raises(Forbidden):
        night.arrive("1")


def test_a_person_is_away_only_when_their_last_connection_closes():
    night = Night("Ada", "Bo")
    night.connect("Bo")

    night.disconnect("Bo")
    assert night.whereabouts("Bo") == "here"
    night.disconnect("Bo")
    assert night.whereabouts("Bo") == "away"
    night.wait(120)
    assert night.whereabouts("Bo") == "gone"


def test_someone_with_no_connection_is_here_while_their_requests_keep_coming():
    night = Night("Ada")
    night.send("Bo", "join")

    for _ in range(10):
        night.room.presence.touch("Bo", night.at)
        night.wait(29)
        assert night.whereabouts("Bo") == "here"
    night.wait(1)

    assert night.whereabouts("Bo") == "away"
