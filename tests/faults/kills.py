"""Kill a busy server again and again: `python -m tests.faults.kills 200`."""

import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from rumpus.store.database import url_in
from tests.faults.audit import compare, read_logs
from tests.faults.crowd import Crowd
from tests.faults.forked import ForkedServer


def kill_under_load(folder, kills, tables=6):
    """The ledger, and the logs that it is to be compared with."""
    rng = Random(0)
    with (
        ForkedServer(folder, "--rate-limits", "off") as server,
        Crowd([server.url], tables, pace=0.01) as crowd,
    ):
        for _ in range(kills):
            crowd.play(1)
            time.sleep(rng.uniform(0, 0.2))  # So that the kill does not follow a reply.
            server.kill()
            server.start()
        crowd.play()
    return crowd.ledger, read_logs(crowd.ledger, url_in(folder))


def main(kills):
    with TemporaryDirectory() as folder:
        ledger, logs = kill_under_load(Path(folder), kills)
    findings, accepted = compare(ledger, logs), ledger.acknowledged()
    print(*findings, sep="\n")
    print(f"{kills:,} kills")
    print(f"{len(accepted):,} commands acknowledged")
    print(f"{sum(sent.command['type'] == 'move' for sent in accepted):,} of them moves")
    print(f"{sum(sent.unanswered > 0 for sent in ledger.sent):,} commands sent and not answered")
    print(f"{len(ledger.sightings):,} views and {len(ledger.posts):,} posts compared with the log")
    print(f"{len(findings):,} discrepancies")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
