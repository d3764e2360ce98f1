"""What the operating system can do to one of our servers, and tell of it. Linux only."""

import re
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It needs prlimit and /proc.")

MB = 1_000_000


@contextmanager
def limited(server, name, most):
    """`name` is one of the `resource` module's, such as "RLIMIT_FSIZE"."""
    import resource

    kind = getattr(resource, name)
    before = resource.prlimit(server.pid, kind)
    resource.prlimit(server.pid, kind, (most, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.pid, kind, before)


def memory(server, figure="VmRSS"):
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(re.search(rf"{figure}:\s+(\d+) kB", status)[1]) * 1024


def forget_peak_memory(server):
    Path(f"/proc/{server.pid}/clear_refs").write_text("5")


def bot_processes(server):
    listed = Path(f"/proc/{server.pid}/task").glob("*/children")
    children = [int(pid) for each in listed for pid in each.read_text().split()]
    return [pid for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]
