import pytest

from rumpus.core.errors import Malformed
from rumpus.core.match import Match
from rumpus.games.table_tempo import TableTempo
from rumpus.games.table_tempo.options import COLOURS
from tests.games.table_tempo.table import ADA, s, start


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_defaults_suit_any_table(seats):
    view = Match.start(TableTempo(), ["Ada"] * seats, {}, first=1).view()

    assert [card.tally.bank for card in view.players] == [s(600)] * seats
    assert len({card.colour for card in view.players}) == seats
    assert view.turn.player == ADA


@pytest.mark.parametrize("seats", [1, 9])
def test_a_table_has_two_to_eight_players(seats):
    with pytest.raises(Malformed, match="seats: Table Tempo is for 2 to 8 players"):
        start(seats)


def test_a_bare_number_is_minutes_in_a_bank_and_seconds_elsewhere():
    match = start(2, bank=5, overtime="20", increment=3, warnings=[15], players=[{"bank": "2"}])
    settings = match.view().settings

    assert settings.banks == (s(120), s(300))
    assert (settings.overtime, settings.increment, settings.warnings) == (s(20), s(3), (s(15),))


def test_optional_fields_may_be_left_blank():
    players = [{"bank": " ", "colour": ""}, {"bank": 0}]
    settings = start(2, increment="", warnings=["", 5], players=players).view().settings

    assert (settings.increment, settings.warnings, settings.banks) == (0, (s(5),), (s(60), 0))
    assert settings.colours == COLOURS[:2]


def test_a_warning_that_is_listed_twice_counts_once():
    assert start(warnings=[5, "1m", "0:05"]).view().settings.warnings == (s(60), s(5))


def test_a_player_who_picks_no_colour_gets_one_that_is_not_taken():
    players = [{}, {"colour": COLOURS[0].upper()}, {"colour": " #000000 "}]

    assert start(players=players).view().settings.colours == (COLOURS[1], COLOURS[0], "#000000")


def test_every_bad_time_is_named_at_once():
    with pytest.raises(Malformed) as refused:
        start(2, bank=0, overtime="soon", increment=-1, warnings=[5, 0], players=[{"bank": "25h"}])

    fields = [fault.field for fault in (refused.value, *refused.value.others)]
    bad = ["overtime", "increment", "warnings.1", "players.0.bank"]
    assert fields == [f"options.{field}" for field in bad]


def test_options_for_seats_that_are_empty_are_ignored():
    assert start(2, players=[{}, {}, {"bank": "soon"}]).view().settings.banks == (s(60), s(60))


@pytest.mark.parametrize(
    ("options", "field", "reason"),
    [
        ({"bank": -5}, "bank", "negative"),
        ({"bank": -5, "overtime": "soon"}, "bank", "negative"),
        ({"bank": ""}, "bank", "duration"),
        ({"bank": 1.5}, "bank", "whole number or text"),
        ({"bank": 0, "overtime": 0}, "bank", "no overtime"),
        ({"overtime": "soon"}, "overtime", "duration"),
        ({"increment": "25h"}, "increment", "24 hours"),
        ({"warnings": [30, "x"]}, "warnings.1", "duration"),
        ({"warnings": ["", 0]}, "warnings.1", "more than 0"),
        ({"warnings": [1] * 9}, "warnings", "at most 8"),
        ({"players": [{}, {}, {"bank": "-1m"}]}, "players.2.bank", "negative"),
        ({"overtime": 0, "players": [{"bank": 0}]}, "players.0.bank", "no overtime"),
        ({"players": [{}, {"colour": "red;top:0"}]}, "players.1.colour", "colour"),
    ],
)
def test_a_nonsensical_setting_is_named(options, field, reason):
    with pytest.raises(Malformed, match=reason) as refusal:
        start(**options)

    assert refusal.value.field == f"options.{field}"
