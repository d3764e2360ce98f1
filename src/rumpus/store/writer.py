"""One thread writes. Whatever has queued up is committed together, so it shares one disk sync."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

from rumpus.store.database import for_writing
from rumpus.store.errors import Conflict, StoreError, Unconfirmed, cause_of


class _Job(NamedTuple):
    write: Callable[[Connection], object]
    done: Future[None]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = for_writing(engine)
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="rumpus-writer", daemon=True)
        self._thread.start()

    async def commit(self, write: Callable[[Connection], object]) -> None:
        """Return once the write is on disk, or raise `StoreError` with none of it made.

        After `Unconfirmed`, it is made whole or not at all. `write` may be called more than once.
        """
        job = _Job(write, Future())
        job.done.set_running_or_notify_cancel()  # Once queued, it is written whoever still waits.
        self._queue.put(job)
        await asyncio.wrap_future(job.done)

    def close(self) -> None:
        """Finish what is queued, then stop."""
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            queued = [self._queue.get()]
            while not self._queue.empty():
                queued.append(self._queue.get())
            if jobs := [job for job in queued if job]:
                self._commit_together(jobs)
            if None in queued:
                return

    def _commit_together(self, jobs: list[_Job], reconnected: bool = False) -> None:
        committing = False
        try:
            with self._engine.begin() as connection:
                for job in jobs:
                    job.write(connection)
                committing = True
        except Exception as error:
            cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
            if cut_off and not (committing or reconnected):
                self._commit_together(jobs, reconnected=True)
            elif cut_off:
                _fail(jobs, Unconfirmed if committing else StoreError, error)
            # A full or locked database fails them all. Any other fault is one job's alone.
            elif _is_deadlock(error) or (len(jobs) > 1 and not isinstance(error, OperationalError)):
                for job in jobs:
                    self._commit_together([job])
            else:
                _fail(jobs, Conflict if isinstance(error, IntegrityError) else StoreError, error)
        else:
            for job in jobs:
                job.done.set_result(None)


def _is_deadlock(error: Exception) -> bool:
    """With another node, which PostgreSQL has let go first."""
    return isinstance(error, DBAPIError) and getattr(error.orig, "sqlstate", None) == "40P01"


def _fail(jobs: list[_Job], failure: type[StoreError], error: Exception) -> None:
    for job in jobs:
        job.done.set_exception(failure(cause_of(error)))
