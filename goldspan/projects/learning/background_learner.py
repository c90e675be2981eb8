"""Run rounds of the learning loop as background jobs, whenever there may be new work."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Condition, Thread
from typing import Any

from loky import BrokenProcessPool

from goldspan.corpus.errors import GoldspanError
from goldspan.corpus.messages.message import message
from goldspan.projects.jobs import Jobs
from goldspan.projects.learning.loop import LearnOptions, LearnReport, first_round, run_round
from goldspan.projects.learning.retraining import Demand, is_training
from goldspan.projects.project import Project

# Only what annotators will see soon is refreshed, so that a round stays short on any corpus.
SHORT_ROUND = LearnOptions(limit=0)


@dataclass(frozen=True, slots=True)
class Activity:
    """What a learner is doing, and how its latest round ended."""

    is_automatic: bool
    # A round is running, or has been demanded.
    is_busy: bool = False
    is_training: bool = False
    rounds: int = 0
    report: LearnReport | None = None
    failure: str | None = None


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
        """Without `options`, only `train` trains. `warn` is given problems, and `show` reports."""
        self._folder, self._options, self._warn, self._show = folder, options, warn, show
        self._jobs = Jobs(folder, workers=1, idle_seconds=30)
        # It guards all that follows.
        self._changed = Condition()
        self._is_due = self._is_stopped = False
        self._demand: Demand | None = None
        self._activity = Activity(is_automatic=options is not None)
        Thread(target=self._run_rounds, daemon=True).start()

    def wake(self, first: Callable[[Project], list[str]] | None = None) -> bool:
        """Ask for a round. `first` brings work in, and returns its problems.

        Return False, and do nothing, while an earlier `first` has not ended.
        """
        if first:
            if (last := self._jobs.get("first")) and not last.future.done():
                return False
            self._jobs.start("first", first).future.add_done_callback(self._report)
        with self._changed:
            self._is_due = self._options is not None
            self._changed.notify()
        return True

    def train(self, demand: Demand = Demand.NOW) -> None:
        """Ask for a round that trains, however few documents are new."""
        with self._changed:
            self._demand, self._activity = demand, replace(self._activity, is_busy=True)
            self._changed.notify()

    def activity(self) -> Activity:
        """It is quick, and needs no open project."""
        with self._changed:
            return replace(self._activity, is_training=is_training(self._folder))

    def close(self) -> None:
        with self._changed:
            self._is_stopped = True
            self._changed.notify()
        self._jobs.close()

    def _run_rounds(self) -> None:
        pause = 0.0
        while True:
            with self._changed:
                # So that pulls leave the tool's server half of its time.
                self._changed.wait_for(lambda: self._demand or self._is_stopped, pause)
                self._changed.wait_for(lambda: self._is_due or self._demand or self._is_stopped)
                if self._is_stopped:
                    return
                demand, self._demand, self._is_due = self._demand, None, False
                self._activity = replace(self._activity, is_busy=True)
            started = time.monotonic()
            # Only the first round tries to download the encoder, and says why if it can't.
            run = run_round if self._jobs.get("round") else first_round
            work = partial(run, options=self._options or SHORT_ROUND, demand=demand)
            report, failure = self._report(self._jobs.start("round", work).future)
            pause = time.monotonic() - started
            with self._changed:
                self._activity = replace(
                    self._activity,
                    is_busy=self._demand is not None,
                    rounds=self._activity.rounds + 1,
                    report=report,
                    failure=failure,
                )

    def _report(self, job: Future[Any]) -> tuple[Any, str | None]:
        """Wait for a job and pass on what came of it. Return its result, or why it failed."""
        try:
            outcome = job.result()
        except Exception as error:  # Whatever it is, later rounds must go on.
            if not self._is_stopped:
                self._warn(message("round_failed", cause=_cause(error)))
            return None, _cause(error)
        if self._show and isinstance(outcome, LearnReport):
            self._show(outcome)
        else:
            for problem in getattr(outcome, "problems", outcome):
                self._warn(problem)
        return outcome, None


def _cause(error: Exception) -> str:
    if isinstance(error, BrokenProcessPool):
        return message("job_killed")
    # Another's message may quote a document.
    return error.message if isinstance(error, GoldspanError) else type(error).__name__
