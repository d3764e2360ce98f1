"""One thread writes. Whatever has queued up is committed together, so it shares one disk sync."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, OperationalError

from rumpus.store.database import for_writing
from rumpus.store.errors import Conflict, StoreError, cause_of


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
        """Return once the write is on disk, or raise `StoreError` with none of it made."""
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

    def _commit_together(self, jobs: list[_Job]) -> None:
        try:
            with self._engine.begin() as connection:
                for job in jobs:
                    job.write(connection)
        except Exception as error:
            failure = Conflict if isinstance(error, IntegrityError) else StoreError
            # A full or locked database fails them all. Any other fault is one job's alone.
            settled = len(jobs) == 1 or isinstance(error, OperationalError)
            for job in jobs:
                if settled:
                    job.done.set_exception(failure(cause_of(error)))
                else:
                    self._commit_together([job])
        else:
            for job in jobs:
                job.done.set_result(None)
