"""The servers and the load generator, each in a process of its own."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

NODE = Path(__file__).with_name("node")
_ADDRESS = re.compile(r"http://127\.0\.0\.1:\d+")
_UNWANTED = re.compile("^RUMPUS_|proxy|DONTWRITEBYTECODE", re.IGNORECASE)
_SETTINGS = {"RUMPUS_RATE_LIMITS": "off", "NODE_ENV": "production", "PYTHONUTF8": "1"}


@dataclass(frozen=True)
class Server:
    url: str
    process: psutil.Process

    def cpu(self) -> float:
        """Seconds so far, user and system, of every thread and every child, living or not."""
        return sum(sum(each.cpu_times()[:4]) for each in self._family())

    def memory(self) -> int:
        """Resident bytes."""
        return sum(each.memory_info().rss for each in self._family())

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


@dataclass(frozen=True)
class Run:
    """What the load generator saw, and what the server used meanwhile."""

    cpu: float
    memory: int
    """At the end of the measured part, with everyone still connected."""
    seen: dict[str, Any]

    @property
    def cpu_a_move(self) -> float:
        return self.cpu / sum(map(len, self.seen["sizes"]))


@contextmanager
def scratch() -> Iterator[Path]:
    """Beside this file: the usual place may be in memory, where a sync costs nothing."""
    with TemporaryDirectory(prefix="scratch-", dir=NODE.parent) as folder:
        yield Path(folder)


@contextmanager
def rumpus(data_dir: Path | None = None, **env: str) -> Iterator[Server]:
    with ExitStack() as stack:
        folder = data_dir or stack.enter_context(scratch())
        command = [sys.executable, "-m", "rumpus", "serve", "--port", 0, "--data-dir", folder]
        yield stack.enter_context(_serving(*command, **env))


@contextmanager
def old_server() -> Iterator[Server]:
    with scratch() as folder, _serving("node", "old-server.cjs", folder / "old.db") as server:
        yield server


@contextmanager
def boardgame_io() -> Iterator[Server]:
    with _serving("node", "boardgame-server.js") as server:
        yield server


def old_engine(games: int) -> dict[str, float]:
    with _running("node", "old-engine.js", games) as process:
        return _hear(process)


def load(server: Server, kind: str, tables: int, **plan: object) -> Run:
    """node/load.js says what a plan holds."""
    plan |= {"url": server.url, "kind": kind, "tables": tables}
    with _running("node", "load.js", json.dumps(plan)) as generator:
        _hear(generator)
        before = server.cpu()
        seen = _hear(_go_on(generator))
        cpu, memory = server.cpu() - before, server.memory()
        seen |= _hear(_go_on(generator))
        if _go_on(generator).wait():
            raise RuntimeError("The load generator failed.")
    return Run(cpu, memory, seen)


def _hear(process: subprocess.Popen[str]) -> dict[str, Any]:
    assert process.stdout
    if not (line := process.stdout.readline()):
        raise RuntimeError(f"{process.args!r} failed.")
    return dict(json.loads(line))


def _go_on(process: subprocess.Popen[str]) -> subprocess.Popen[str]:
    print(file=process.stdin, flush=True)
    return process


@contextmanager
def _serving(*command: object, **env: str) -> Iterator[Server]:
    with _running(*command, **env) as process:
        announced = next(filter(None, map(_ADDRESS.search, process.stdout or ())), None)
        if announced is None:
            raise RuntimeError(f"{process.args!r} did not start.")
        yield Server(announced[0], psutil.Process(process.pid))


@contextmanager
def _running(*command: object, **settings: str) -> Iterator[subprocess.Popen[str]]:
    pipe, words = subprocess.PIPE, list(map(str, command))
    env = {name: value for name, value in os.environ.items() if not _UNWANTED.search(name)}
    env |= _SETTINGS | settings
    with subprocess.Popen(words, cwd=NODE, env=env, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()
