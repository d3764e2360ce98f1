"""The rules of one frame, each as a short story."""

from copy import deepcopy

import pytest

from rumpus.core.errors import IllegalMove, Refusal
from rumpus.games.snooker import Foul
from rumpus.games.snooker.events import Milestone, Warned
from tests.games.snooker.stories import LEVEL_ON_BLACK, MAXIMUM, SIX_REDS, board, played, send, tell

A, B, C, D = range(4)
ON_THE_BLACK = SIX_REDS + "y g n b p "
"""A leads 23-3, and is at the table."""


def refusal(story, players=2, **options):
    """Why the story's last token is refused."""
    *before, last = story.split()
    match = played(" ".join(before), players, **options)
    as_it_was = deepcopy(match.state)
    with pytest.raises(Refusal) as refused:
        tell(match, last)
    assert match.state == as_it_was
    return refused.value.message


def announced(match, kind):
    return [event for event in match.events if isinstance(event, kind)]


# The ball on, and breaks


@pytest.mark.parametrize(("reds", "best"), [(15, 147), (10, 107), (6, 75)])
def test_the_best_ordinary_break_is_eight_a_red_and_the_colours(reds, best):
    assert board("", reds=reds).remaining == best
    assert board("r k " * reds + "y g n b p k", reds=reds).best_breaks == (best, 0)


def test_however_many_reds_fall_one_colour_follows():
    frame = board("r3 b")

    assert (frame.scores, frame.reds_left, frame.on) == ((8, 0), 12, "red")
    assert frame.potted.balls == ("red", "red", "red", "blue")
    assert "A red is on, not the black" in refusal("r3 b k")


def test_a_visit_starts_on_a_red_whatever_the_last_player_had_earned():
    frame = board("r .")

    assert (frame.striker, frame.on, frame.potted.points) == (B, "red", 0)


@pytest.mark.parametrize("stroke", ["y", "k", ".", "f4", "m7 again"])
def test_yellow_is_on_once_the_colour_after_the_last_red_has_been_played(stroke):
    frame = board(f"r6 {stroke}", reds=6)

    assert (frame.on, frame.remaining) == ("yellow", 27)


def test_the_colours_stay_down_in_order():
    assert board(SIX_REDS + "y g", reds=6).colours_left == ("brown", "blue", "pink", "black")
    assert refusal(SIX_REDS + "y y", reds=6) == "There is no yellow on the table."
    assert refusal(SIX_REDS + "r", reds=6) == "There is no red on the table."


def test_the_chimes_sound_once_each_on_crossing_fifty_and_a_hundred():
    assert announced(played("r k " * 6 + "r"), Milestone) == []
    assert announced(played("r k " * 6 + "r2"), Milestone) == [Milestone(A, 50)]
    assert announced(played(MAXIMUM), Milestone) == [Milestone(A, 50), Milestone(A, 100)]


# Fouls


@pytest.mark.parametrize(
    ("story", "ball", "points"),
    [
        ("", "white", 4),
        ("", "red", 4),
        ("", "green", 4),
        ("", "pink", 6),
        ("r", "yellow", 4),
        ("r", "blue", 5),
        ("r", "white", 7),
        ("r", "red", 7),
        (SIX_REDS + "y g n", "white", 5),
        (SIX_REDS + "y g n", "black", 7),
        (SIX_REDS + "y g n b", None, 6),
    ],
)
def test_a_foul_costs_the_dearest_of_four_the_ball_on_and_the_ball_involved(story, ball, points):
    match = played(story, reds=6)
    a, b = match.view().frame.scores

    send(match, Foul(ball))

    assert match.view().frame.scores == (a, b + points)


def test_the_referee_can_value_a_foul_by_hand_but_not_below_the_ball_on():
    match = played("r")

    send(match, Foul("white", points=5))

    assert match.view().frame.scores == (1, 5)
    assert "at least 5" in refusal(SIX_REDS + "y g n f4", reds=6)


def test_a_foul_cannot_involve_balls_that_are_down():
    assert refusal("r5 . f4+r2", reds=6) == "Only 1 red is left."
    assert refusal(SIX_REDS + "f4+r", reds=6) == "No reds are left."
    with pytest.raises(IllegalMove, match="no yellow"):
        send(played(SIX_REDS + "y", reds=6), Foul("yellow"))


def test_a_foul_after_a_free_ball_as_a_red_costs_seven_with_no_colour_named():
    assert board("f4 fb y f").scores == (7, 5)


def test_play_again_leaves_lost_reds_down_and_cannot_be_withdrawn():
    assert board("f4+r2 again").reds_left == 13
    for second_thought in ("again", "fb", "replace"):
        assert refusal(f"m4 again {second_thought}")


@pytest.mark.parametrize("choice", ["again", "fb", "replace"])
@pytest.mark.parametrize("stroke", ["r", "."])
def test_the_choices_after_a_foul_lapse_with_the_next_stroke(stroke, choice):
    assert board(f"m4 {choice}").phase == "play"
    assert refusal(f"m4 {stroke} {choice}")


# Foul and a miss


def test_replace_restores_the_colour_after_the_last_red():
    frame = board("r6 m5 replace", reds=6)

    assert (frame.on, frame.remaining, frame.potted.points) == ("colour", 34, 0)


def test_replace_brings_back_the_last_red():
    assert board("r5 . m4+r", reds=6).on == "yellow"
    assert board("r5 . m4+r replace", reds=6).on == "red"


def test_replace_gives_back_a_free_ball_that_the_offender_held():
    frame = board("f4 fb m4 replace k")

    assert (frame.scores, frame.striker, frame.on) == ((4, 5), B, "colour")


def test_replace_voids_the_free_ball_of_the_player_who_asks_for_it():
    assert not board("m4 fb replace").free_ball


def test_the_offender_is_warned_on_being_put_back_a_second_time():
    once, twice = played("mc replace"), played("mc replace mc replace")

    assert (once.view().frame.warned, announced(once, Warned)) == (False, [])
    assert (twice.view().frame.warned, announced(twice, Warned)) == (True, [Warned(A)])


@pytest.mark.parametrize(
    "story",
    [
        "mc replace m replace m",
        "mc fb replace mc fb replace mc",
        "mc replace f replace mc replace f fb replace mc",
        "m replace mc replace mc replace mc",
    ],
)
def test_a_third_miss_from_one_position_loses_the_frame_and_is_still_paid_for(story):
    frame = board("r k r k r k r k . . " + story)

    fouls = sum(token in ("m", "mc", "f") for token in story.split())
    assert (frame.winner, frame.scores) == (B, (32, 4 * fouls))


@pytest.mark.parametrize(
    "story",
    [
        "m replace mc replace mc",
        "mc replace mc replace f",
        "mc replace mc replace . . mc",
        "mc replace mc replace r mc",
        "mc replace mc mc replace mc",
        "mc replace mc replace f again mc",
    ],
)
def test_anything_but_replace_clears_the_count_of_misses(story):
    assert board(story).winner is None


def test_a_plain_foul_is_replaced_only_straight_after_a_replace():
    assert board("m replace f replace").striker == A
    assert "after a miss" in refusal("m replace r f replace")
    assert "after a miss" in refusal("m again f replace")


@pytest.mark.parametrize(
    ("starts", "unusual"),
    [
        ((0, 0), ()),
        ((0, 69), (6, 7)),
        ((0, 75), (4, 5, 6, 7)),
        ((74, 0), ()),
        ((75, 0), (4, 5, 6, 7)),
    ],
)
def test_a_miss_is_flagged_but_allowed_when_snookers_are_or_would_be_needed(starts, unusual):
    match = played("", reds=6, handicaps=list(starts))

    assert match.view().choices.unusual_misses == unusual
    assert "replace" in tell(match, "m7").view().choices.moves


# The free ball


@pytest.mark.parametrize(
    ("stroke", "points", "reds_left"), [("p", 1, 15), ("r", 1, 14), ("r2", 2, 13), ("p+r2", 3, 13)]
)
def test_a_free_ball_counts_as_one_more_red(stroke, points, reds_left):
    frame = board(f"f4 fb {stroke}")

    assert (frame.potted.points, frame.reds_left, frame.on) == (points, reds_left, "colour")
    assert frame.potted.free_ball == stroke.startswith("p")


@pytest.mark.parametrize(("stroke", "on"), [("k", "pink"), ("p", "black"), ("k+p", "black")])
def test_a_free_ball_in_the_colours_scores_the_ball_on_once(stroke, on):
    frame = board(SIX_REDS + f"y g n b f fb {stroke}", reds=6)

    assert (frame.potted.points, frame.on, frame.phase) == (6, on, "play")


@pytest.mark.parametrize(("reds", "best"), [(15, 155), (10, 115), (6, 83)])
def test_a_free_ball_raises_the_maximum_by_eight(reds, best):
    assert board("f fb y k " + "r k " * reds + "y g n b p k", reds=reds).best_breaks == (0, best)


@pytest.mark.parametrize(
    "story",
    [
        "fb",
        "f fb fb",
        "f fb . k",
        "f b+r",
        "f fb b+y",
        "f fb b+r7",
        "f fb b b+r",
        SIX_REDS + "y f fb y",
        SIX_REDS + "f fb k k",
        SIX_REDS + "f fb y+y",
        SIX_REDS + "f fb p+g",
        SIX_REDS + "f fb p+r",
        ON_THE_BLACK + "f fb",
        LEVEL_ON_BLACK + "fb",
    ],
)
def test_a_free_ball_is_one_colour_on_the_table_for_one_stroke_after_a_foul(story):
    assert refusal(story, reds=6)


# The end of a frame


def test_a_foul_on_the_last_black_can_hand_over_the_frame():
    frame = board(ON_THE_BLACK + "m", reds=6, handicaps=[0, 14])

    assert (frame.scores, frame.winner) == ((23, 24), B)


@pytest.mark.parametrize("token", ["k", ".", "f", "concede", "claim", "rerack", "again"])
def test_a_respotted_black_waits_for_a_first_player(token):
    assert "who plays first" in refusal(LEVEL_ON_BLACK + token, reds=6)


def test_a_first_player_is_named_once_and_only_for_a_respotted_black():
    assert "re-spotted" in refusal("first:a")
    assert "re-spotted" in refusal(LEVEL_ON_BLACK + "first:a first:b", reds=6)
    assert refusal(LEVEL_ON_BLACK + "first:c", reds=6) == "There is no player C."


def test_a_respotted_black_is_played_in_turn_until_a_pot_or_a_foul():
    assert board(LEVEL_ON_BLACK + "first:b . . .", reds=6).striker == A
    assert board(LEVEL_ON_BLACK + "first:b . k", reds=6).winner == A
    assert board(LEVEL_ON_BLACK + "first:b . f", reds=6).winner == B


def test_a_claim_needs_a_striker_more_than_seven_ahead_with_only_the_black_left():
    assert board(ON_THE_BLACK + "claim", reds=6, handicaps=[0, 12]).winner == A
    assert "more than 7" in refusal(ON_THE_BLACK + "claim", reds=6, handicaps=[0, 13])
    assert "more than 7" in refusal(ON_THE_BLACK + ". claim", reds=6)
    assert "only the black" in refusal(SIX_REDS + "y g n b claim", reds=6)


def test_a_break_that_ends_in_a_claim_or_a_concession_still_counts():
    assert board(ON_THE_BLACK + "claim", reds=6).best_breaks == (20, 1)
    assert board("r k concede").best_breaks == (8, 0)


def test_a_rerack_drops_the_breaks_and_goes_back_to_the_handicaps():
    frame = board("r k . r p mc replace rerack", handicaps=[0, 14])

    assert (frame.scores, frame.best_breaks, frame.misses) == ((0, 14), (0, 0), 0)
    assert (frame.number, frame.striker, frame.on, frame.reds_left) == (1, A, "red", 15)


# Points remaining, and snookers


def test_a_free_ball_in_the_colours_adds_the_ball_on_to_the_points_remaining():
    assert board(SIX_REDS + "y g f fb", reds=6).remaining == 22 + 4


@pytest.mark.parametrize(
    ("story", "starts", "snookers"),
    [
        ("", (75, 0), 0),
        ("", (76, 0), 1),
        ("", (79, 0), 1),
        ("", (0, 80), 2),
        ("r", (0, 75), 0),  # The black that A has earned counts for A...
        ("r", (67, 0), 1),  # ...and not for B.
        ("f fb", (87, 0), 0),
        ("f fb", (0, 72), 1),
        (SIX_REDS + "y g n b", (6, 0), 2),
        (ON_THE_BLACK, (0, 0), None),
    ],
)
def test_snookers_required_are_the_fouls_needed_to_tie(story, starts, snookers):
    assert board(story, reds=6, handicaps=list(starts)).snookers == snookers


def test_more_than_seven_behind_on_the_black_cannot_win():
    assert board(ON_THE_BLACK, reds=6, handicaps=[0, 12]).cannot_win == (B,)
    assert board(ON_THE_BLACK, reds=6, handicaps=[0, 13]).cannot_win == ()


def test_the_lead_is_over_the_nearest_rival():
    frame = board("r . r k . r y", players=3)

    assert (frame.leader, frame.lead, frame.snookers) == (B, 5, None)
    assert (board("r . r").leader, board("r . r").lead) == (None, 0)


# Teams


def test_points_belong_to_the_side_and_breaks_to_the_player():
    frame = board("r . . r k . f5 r y . r", players=6, teams=True)

    assert (frame.scores, frame.best_breaks) == ((17, 1), (1, 0, 8, 0, 3, 1))


def test_in_doubles_the_order_carries_on_from_a_player_who_is_put_back():
    assert board(". . m replace .", players=4, teams=True).striker == D


def test_either_partner_may_play_a_respotted_black_and_the_order_carries_on():
    frame = board(LEVEL_ON_BLACK + "first:d", players=4, teams=True, reds=6)

    assert (frame.striker, frame.next_up) == (D, A)


# Free-for-all


def level_after_the_black(story, starts):
    """A clears the table for 35, against the others' starts."""
    return played("r6 y y g n b p k " + story, len(starts) + 1, reds=6, handicaps=[0, *starts])


def test_only_those_level_at_the_top_play_a_respotted_black():
    match = level_after_the_black("", [34, 35])

    assert match.view().choices.first == (A, C)
    with pytest.raises(IllegalMove, match="level at the top"):
        tell(match, "first:b")
    assert tell(match, "first:a .").view().frame.striker == C
    assert tell(match, "f").view().frame.scores == (42, 41, 35)
    assert match.view().frame.winner == A


def test_a_foul_on_a_respotted_black_drops_the_offender_and_those_still_level_play_on():
    match = level_after_the_black("first:b f", [35, 35])

    assert (match.view().frame.playing_for_black, match.view().frame.striker) == ((A, C), C)
    assert "again" not in match.view().choices.moves
    assert tell(match, ". . k").view().frame.winner == C


def test_a_foul_on_the_last_black_can_leave_two_others_to_play_for_it():
    match = played("r6 y y g n b p f", players=3, reds=6, handicaps=[0, 30, 30])

    assert match.view().choices.first == (B, C)


def test_a_respotted_black_goes_round_in_set_up_order():
    match = played("", players=3, first=B, reds=6, handicaps=[35, 0, 35])

    tell(match, "r6 y y g n b p k first:a")

    assert match.view().frame.order == (B, A, C)
    assert (match.view().frame.striker, match.view().frame.next_up) == (B, C)


def test_a_player_who_concedes_comes_last_and_the_rest_play_on():
    match = played("r k r concede", players=3)

    assert (match.view().frame.striker, match.view().frame.on) == (B, "red")
    assert tell(match, ". .").view().frame.striker == B
    assert tell(match, "concede").view().frame_report.places == (3, 2, 1)


def test_a_third_miss_puts_a_player_out_and_nobody_can_send_them_back_in():
    match = played("mc replace mc replace mc", players=3)

    assert (match.view().frame.out, match.view().frame.scores) == ((A,), (0, 12, 12))
    assert match.view().choices.moves == ("end_visit", "free_ball", "concede", "rerack")


def test_a_player_who_dropped_out_cannot_win_on_points_or_come_back_by_a_rerack():
    assert board("concede r6 y y g n b p k", 3, reds=6, handicaps=[99, 0, 0]).winner == B
    assert board("concede r . rerack", players=3).striker == B


def test_a_claim_needs_a_lead_over_everyone():
    assert board("r6 y y g n b p claim", 3, reds=6, handicaps=[0, 0, 20]).winner == A
    assert refusal("r6 y y g n b p claim", 3, reds=6, handicaps=[0, 0, 21])
