"""The checker can fail: one real run is passed, and then each kind of lie about it is caught."""

from copy import deepcopy
from dataclasses import replace

import pytest

from rumpus.rooms.state import Chat
from rumpus.store.database import url_in
from tests.faults.audit import compare, read_logs
from tests.faults.crowd import Crowd
from tests.faults.forked import ForkedServer


@pytest.fixture(scope="module")
def honest_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with (
        ForkedServer(folder, "--rate-limits", "off") as server,
        Crowd([server.url], tables=1) as crowd,
    ):
        crowd.until(lambda: any(s.command["type"] == "move" for s in crowd.ledger.acknowledged()))
        crowd.play(10)
    return crowd.ledger, read_logs(crowd.ledger, url_in(folder))


def first(ledger, log, kind):
    """The first accepted command of that kind, and its place in the log."""
    sent = next(sent for sent in ledger.acknowledged() if sent.command["type"] == kind)
    key = sent.person, sent.command["id"]
    return sent, [(change.sender, change.command_id) for change in log].index(key)


def lose_the_last_change(ledger, log):
    log.pop()


def lose_an_early_change(ledger, log):
    log.pop(4)


def act_twice(ledger, log):
    log.append(replace(log[-1], seq=len(log) + 1))


def act_twice_under_another_id(ledger, log):
    log.append(replace(log[-1], seq=len(log) + 1, command_id=None))


def save_what_was_refused(ledger, log):
    sent, _ = first(ledger, log, "move")
    sent.acknowledged, sent.refusals = [], ["unavailable"]


def answer_early(ledger, log):
    sent, place = first(ledger, log, "move")
    sent.acknowledged = [place]


def save_other_words(ledger, log):
    log[-1] = replace(log[-1], lines=(Chat(log[-1].sender, "Ada", "Good morning"),))


def show_a_line_that_was_not_saved(ledger, log):
    ledger.posts.add((ledger.sent[0].room, 5, log[4].at, '{"text": "Never saved"}'))


def show_a_move_that_was_not_saved(ledger, log):
    _, place = first(ledger, log, "move")
    moved = next(each for each in ledger.sightings if each.seq == log[place].seq)
    ledger.sightings.add(replace(moved, seq=moved.seq - 1))


def leave_a_screen_behind(ledger, log):
    [screens] = ledger.last_words.values()
    screens[1]["feed"].pop()


def test_an_honest_run_passes(honest_run):
    assert compare(*honest_run) == []


@pytest.mark.parametrize(
    ("lie", "finding"),
    [
        (lose_the_last_change, "acknowledged but lost"),
        (lose_the_last_change, "was shown but is not in the log"),
        (lose_an_early_change, "the log has a gap"),
        (act_twice, "logged 2 times"),
        (act_twice_under_another_id, "was said 2 times"),
        (save_what_was_refused, "refused but logged"),
        (answer_early, "acknowledged before it was logged"),
        (save_other_words, "logged as something else"),
        (show_a_line_that_was_not_saved, "shown but not in the log"),
        (show_a_move_that_was_not_saved, "were shown another match"),
        (leave_a_screen_behind, "the clients disagree"),
    ],
)
def test_a_lie_is_caught(honest_run, lie, finding):
    ledger, logs = deepcopy(honest_run)

    lie(ledger, *logs.values())

    assert finding in "\n".join(compare(ledger, logs))
