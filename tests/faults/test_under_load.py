"""Each fault strikes a real server while tables play, and the audit must then find nothing."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from rumpus.store.database import FILE_NAME, url_in
from tests.faults.audit import audit, compare, read_logs
from tests.faults.crowd import Crowd
from tests.faults.forked import ForkedServer
from tests.faults.kills import kill_under_load
from tests.faults.machine import bot_processes, limited, linux_only

pytestmark = pytest.mark.slow

LOCKED_SECONDS = 10


def test_sigkill_loses_nothing_that_was_acknowledged_or_shown(tmp_path):
    ledger, logs = kill_under_load(tmp_path, kills=10, tables=3)

    assert compare(ledger, logs) == []
    assert any(sent.unanswered for sent in ledger.sent)


@linux_only
@pytest.mark.parametrize("room_left", [0, 10_000], ids=["at once", "in mid-write"])
def test_on_a_full_disk_moves_are_refused_until_there_is_room(server, tmp_path, room_left):
    with Crowd([server.url]) as crowd:
        crowd.play(2)
        size = room_left and (tmp_path / f"{FILE_NAME}-wal").stat().st_size + room_left
        with limited(server, "RLIMIT_FSIZE", size):
            crowd.until(lambda: len(crowd.ledger.refused("unavailable")) >= 30)
        crowd.play()

    assert audit(crowd.ledger, url_in(tmp_path)) == []
    retried = {bool(sent.acknowledged) for sent in crowd.ledger.refused("unavailable")}
    assert retried == {True, False}


def test_while_the_database_is_locked_moves_are_refused_and_then_play_resumes(server, tmp_path):
    with Crowd([server.url]) as crowd:
        crowd.play(2)
        with closing(sqlite3.connect(tmp_path / FILE_NAME, timeout=60)) as intruder:
            intruder.execute("BEGIN EXCLUSIVE")
            time.sleep(LOCKED_SECONDS)
            crowd.until(lambda: crowd.ledger.refused("unavailable"))
        crowd.play()

    assert audit(crowd.ledger, url_in(tmp_path)) == []


def test_a_backup_taken_during_play_holds_all_that_was_acknowledged_before_it(server, tmp_path):
    (restored := tmp_path / "restored").mkdir()
    backup = [sys.executable, "-m", "rumpus", "backup", restored / FILE_NAME]
    with Crowd([server.url]) as crowd:
        crowd.play()
        before = {table[0].code: table[0].room["seq"] for table in crowd.tables}
        subprocess.run([*backup, "--data-dir", tmp_path], check=True, capture_output=True)
        crowd.play()

    whole = read_logs(crowd.ledger, url_in(tmp_path))
    assert compare(crowd.ledger, whole) == []
    assert not crowd.ledger.refused("unavailable")
    for code, copied in read_logs(crowd.ledger, url_in(restored)).items():
        assert before[code] <= len(copied) < len(whole[code])
        assert copied == whole[code][: len(copied)]
    with (
        ForkedServer(restored, "--rate-limits", "off") as second,
        Crowd([second.url], 1) as newcomers,
    ):
        newcomers.play(1)


def test_two_servers_on_one_file_keep_one_order_even_when_one_is_killed(server, tmp_path):
    with (
        ForkedServer(tmp_path, "--rate-limits", "off") as other,
        Crowd([server.url, other.url]) as crowd,
    ):
        crowd.play(15)
        other.kill()
        crowd.play()

    assert audit(crowd.ledger, url_in(tmp_path)) == []


def test_after_sigterm_the_clients_come_back_by_themselves(server, tmp_path):
    with Crowd([server.url]) as crowd:
        for _ in range(2):
            crowd.play()
            assert server.stop() == -signal.SIGTERM
            assert "ERROR" not in server.output
            server.start()
        crowd.play()

    assert audit(crowd.ledger, url_in(tmp_path)) == []


def test_sigterm_finishes_the_commands_that_are_waiting_for_the_disk(server, guest, tmp_path):
    ada = guest("Ada")
    ada.open()
    page, idle = ada.page(), ada.page()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as intruder:
        intruder.execute("BEGIN EXCLUSIVE")
        page.send(id="1", type="chat", text="Last words")
        assert idle.ask(type="ping")["type"] == "pong"
        os.kill(server.pid, signal.SIGTERM)
        assert idle.close_code() == 1012
    server.stop()

    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        [(last,)] = db.execute("SELECT body FROM changes WHERE seq = 2")
    assert json.loads(last)["lines"][0]["text"] == "Last words"


@linux_only
def test_a_bot_whose_process_is_killed_plays_on(server, guest):
    ada = guest("Ada")
    ada.open()
    seats = [{"bot": "hard"}, {"bot": "hard"}, {"bot": "hard"}, {}]
    page = ada.page()
    ada.do("start", game="stone-age", seats=seats)
    page.room_where(lambda room: room["match"]["waiting_on"] != [0])

    killed = bot_processes(server)
    assert killed
    for pid in killed:
        os.kill(pid, signal.SIGKILL)

    page.room_where(lambda room: room["match"]["waiting_on"] == [3])
