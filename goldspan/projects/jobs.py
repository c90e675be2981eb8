"""Background work, in other processes, so that it holds up no request."""

import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from inspect import signature
from pathlib import Path
from tempfile import gettempdir
from threading import Lock
from typing import Any
from uuid import uuid4

from loky import BrokenProcessPool, ProcessPoolExecutor

from goldspan.corpus.atomic_files import scratch_folder
from goldspan.preannotators.batch.processes import LOKY
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project, remove_abandoned_drafts

_REPORT_EVERY_SECONDS = 0.3


@dataclass(frozen=True, slots=True)
class Job:
    """One piece of background work, running or finished."""

    future: Future[Any]
    # What it was asked, and the state of the project that it saw.
    stamp: object
    # The job of that name before it, to show meanwhile.
    earlier: Future[Any] | None
    _progress: Path

    def progress(self) -> tuple[int, int]:
        """Return the items done and their total, with 0 for unknown."""
        done, _, total = self._progress.read_text().partition(" ")
        return int(done or 0), int(total or 0)


class Jobs:
    """Runs a project's long work by name: for the app's pages, the tools' calls and `sync`."""

    def __init__(self, folder: Path, workers: int = 3, idle_seconds: float = 900) -> None:
        """An idle worker exits after `idle_seconds`, so none long outlives a killed server."""
        self._folder, self._lock, self._jobs = folder, Lock(), dict[str, Job]()
        self._new_pool = partial(
            ProcessPoolExecutor,
            workers,
            context=LOKY,
            timeout=idle_seconds,
            initializer=_lower_priority,
        )
        self._pool, self._cleanup = self._new_pool(), ExitStack()
        self._progress_files = self._cleanup.enter_context(scratch_folder(Path(gettempdir())))

    def get(self, name: str) -> Job | None:
        return self._jobs.get(name)

    def start(self, name: str, work: Callable[..., Any], stamp: object = None) -> Job:
        """Run `work(project)`, unless one of that name is running or has the same stamp."""
        with self._lock:
            last = self._jobs.get(name)
            if last and (not last.future.done() or (stamp is not None and stamp == last.stamp)):
                return last
            (file := self._progress_files / uuid4().hex).touch()
            try:
                future = self._pool.submit(_run, self._folder, work, file)
            except BrokenProcessPool:
                self._pool = self._new_pool()
                future = self._pool.submit(_run, self._folder, work, file)
            self._jobs[name] = Job(future, stamp, last.future if last else None, file)
            return self._jobs[name]

    def drop(self, name: str) -> None:
        """Forget a job, without stopping it."""
        self._jobs.pop(name, None)

    def close(self) -> None:
        """Stop all jobs at once, and delete their drafts."""
        self._pool.shutdown(kill_workers=True)
        remove_abandoned_drafts(self._folder)
        self._cleanup.close()


def _lower_priority() -> None:
    """Answering people comes first."""
    if sys.platform != "win32":
        with suppress(OSError):  # It is lower already.
            os.setpriority(os.PRIO_PROCESS, 0, 10)


def _run(folder: Path, work: Callable[..., Any], file: Path) -> Any:
    with Project(folder) as project:
        if "progress" in signature(work).parameters:
            return work(project, progress=_reporter(file))
        return work(project)


def _reporter(file: Path) -> Progress:
    due = 0.0

    def report(done: int, total: int | None) -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + _REPORT_EVERY_SECONDS
            file.write_text(f"{done} {total or 0}")

    return report
