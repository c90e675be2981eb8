"""Run rounds of the learning loop as background jobs, whenever there may be new work."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import Any

from goldspan.corpus.errors import GoldspanError
from goldspan.corpus.messages.message import message
from goldspan.projects.jobs import Jobs
from goldspan.projects.learning.loop import LearnOptions, LearnReport, learn, run_round
from goldspan.projects.project import Project

# Only what annotators will see soon is refreshed, so that a round stays short on any corpus.
SHORT_ROUND = LearnOptions(limit=0)


class Learner:
    """Runs rounds of the learning loop in the background, on request.

    Calls that come during a round make one more round, however many they are.
    """

    def __init__(
        self,
        folder: Path,
        options: LearnOptions | None,
        warn: Callable[[str], object],
        show: Callable[[LearnReport], object] | None = None,
    ) -> None:
        """Without `options`, it never trains. `warn` is given problems, and `show` each report."""
        self._options, self._warn, self._show = options, warn, show
        self._jobs = Jobs(folder, workers=1, idle_seconds=30)
        self._due, self._stopped = Event(), Event()
        Thread(target=self._run_rounds, daemon=True).start()

    def wake(self, first: Callable[[Project], list[str]] | None = None) -> bool:
        """Ask for a round. `first` brings work in, and returns its problems.

        Return False, and do nothing, while an earlier `first` has not ended.
        """
        if first:
            if (last := self._jobs.get("first")) and not last.future.done():
                return False
            self._jobs.start("first", first).future.add_done_callback(self._report)
        self._due.set()
        return True

    def close(self) -> None:
        self._stopped.set()
        self._jobs.close()

    def _run_rounds(self) -> None:
        while (options := self._options) and self._due.wait() and not self._stopped.is_set():
            self._due.clear()
            started = time.monotonic()
            # Only the first round tries to download the encoder, and says why if it can't.
            first, later = partial(learn, **dict(options)), partial(run_round, options=options)
            job = self._jobs.start("round", later if self._jobs.get("round") else first)
            self._report(job.future)
            # So that pulls leave the tool's server half of its time.
            self._stopped.wait(time.monotonic() - started)

    def _report(self, job: Future[Any]) -> None:
        try:
            outcome = job.result()
        except Exception as error:  # Whatever it is, later rounds must go on.
            if not self._stopped.is_set():
                # Another's message may quote a document.
                cause = error.message if isinstance(error, GoldspanError) else type(error).__name__
                self._warn(message("round_failed", cause=cause))
            return
        if self._show and isinstance(outcome, LearnReport):
            self._show(outcome)
        else:
            for problem in getattr(outcome, "problems", outcome):
                self._warn(problem)
