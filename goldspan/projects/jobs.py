"""Long work, in other processes, so that it holds up neither a page nor the editor."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from inspect import signature
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any
from uuid import uuid4

from loky import BrokenProcessPool, ProcessPoolExecutor

from goldspan.projects.learning.background_learner import give_way
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project

_WORKERS = 3
# A worker that has nothing to do ends, and so none outlives a server that was killed for long.
_IDLE_SECONDS = 900
_REPORT_EVERY_SECONDS = 0.3


@dataclass(frozen=True, slots=True)
class Job:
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
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock, self._jobs = folder, Lock(), dict[str, Job]()
        self._notes, self._pool = TemporaryDirectory(prefix="goldspan-"), _new_pool()

    def get(self, name: str) -> Job | None:
        return self._jobs.get(name)

    def start(self, name: str, work: Callable[..., Any], stamp: object = None) -> Job:
        """Run `work(project)`, unless one of that name is running or has the same stamp."""
        with self._lock:
            last = self._jobs.get(name)
            if last and (not last.future.done() or (stamp is not None and stamp == last.stamp)):
                return last
            (file := Path(self._notes.name, uuid4().hex)).touch()
            try:
                future = self._pool.submit(_run, self._folder, work, file)
            except BrokenProcessPool:
                self._pool = _new_pool()
                future = self._pool.submit(_run, self._folder, work, file)
            self._jobs[name] = Job(future, stamp, last.future if last else None, file)
            return self._jobs[name]

    def drop(self, name: str) -> None:
        self._jobs.pop(name, None)

    def close(self) -> None:
        self._pool.shutdown(kill_workers=True)
        self._notes.cleanup()


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_WORKERS, timeout=_IDLE_SECONDS, initializer=give_way)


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
