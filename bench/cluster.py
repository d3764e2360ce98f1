"""What a move costs on PostgreSQL and Redis, and how soon play resumes after an outage.

Run `python -m bench.cluster`, after `npm --prefix bench/speed/node ci`.
"""

import signal
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import click
import psutil

from bench.speed.programs import Server as Measured
from bench.speed.programs import load, scratch
from tests.cluster.site import site
from tests.faults.audit import audit
from tests.faults.crowd import Crowd
from tests.services import Postgres, Redis
from tests.serving import Server

TABLES = 50
PLAN = {"every": 500, "seconds": 15}
OUTAGE_SECONDS = 3


@dataclass(frozen=True)
class Metered(Measured):
    """Whenever the node's CPU time is read, so is that of the services."""

    services: list[Measured]
    readings: list[list[float]]

    def cpu(self) -> float:
        self.readings.append([super().cpu(), *(service.cpu() for service in self.services)])
        return self.readings[-1][0]


def cpu_a_move(node: Server, *pids: int) -> list[float]:
    """In milliseconds, the node's first."""
    services = [Measured("", psutil.Process(pid)) for pid in pids]
    metered = Metered(node.url, psutil.Process(node.pid), services, [])
    load(metered, "stone-age", 1, moves=100)
    moves = len(load(metered, "stone-age", TABLES, **PLAN).seen["latencies"])
    return [1000 * (b - a) / moves for a, b in zip(*metered.readings[-2:], strict=True)]


def cost(folder: Path) -> Iterator[str]:
    with Server(folder) as node:
        [alone] = cpu_a_move(node)
    with (
        Postgres(durable=True) as postgres,
        Redis() as redis,
        Server(folder, "--database", postgres.new_database(), "--redis", redis.url) as node,
    ):
        costs = cpu_a_move(node, postgres.process.pid, redis.process.pid)
    names = ("One server on SQLite", "A node", "PostgreSQL", "Redis")
    for name, spent in zip(names, [alone, *costs], strict=True):
        yield f"{name}: {spent:.2f} ms of CPU a move, {spent / alone:.2f} x"


def outages(folder: Path) -> Iterator[str]:
    with site(folder, "--rate-limits", "off", durable=True) as parts:
        postgres, redis, addresses = parts.postgres, parts.redis, [n.url for n in parts.nodes]

        def after(event: str, bring_about: Callable[[], object]) -> str:
            bring_about()
            began = time.monotonic()
            crowd.play(1)
            return f"{event}: everyone played within {time.monotonic() - began:.1f} s"

        with Crowd(addresses, pace=0.2, gives_up=False) as crowd:
            crowd.play(2)
            yield after("Nothing happened", lambda: None)
            postgres.crash()
            time.sleep(OUTAGE_SECONDS)
            yield after("PostgreSQL returned", postgres.start)
            yield after("Redis was killed", lambda: redis.stop(signal.SIGKILL))
            time.sleep(OUTAGE_SECONDS)
            yield after("Redis returned", redis.start)
        ledgers = [crowd.ledger]
        with Crowd([parts.nginx.url], pace=0.2) as crowd:
            crowd.play(2)
            yield after("A node was killed", parts.nodes[0].kill)
        ledgers.append(crowd.ledger)
        findings = [finding for each in ledgers for finding in audit(each, parts.database)]
        accepted = sum(len(each.acknowledged()) for each in ledgers)
        yield f"{accepted:,} commands acknowledged, {len(findings)} discrepancies"
        yield from map(str, findings)


PARTS = {"cost": cost, "outages": outages}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    for part in parts or PARTS:
        with scratch() as folder:
            for line in PARTS[part](folder):
                print(line, flush=True)


if __name__ == "__main__":
    main()
