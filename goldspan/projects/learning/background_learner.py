"""Run rounds of the learning loop when tools say that there is new work."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from goldspan.formats.uima.recommender_messages import TrainRequest
from goldspan.integrations.inception.live import keep_lessons
from goldspan.preannotators.encoder.install import VARIABLE, encoder_is_ready
from goldspan.projects.project import Project


def give_way(process: int = 0) -> None:
    """Lower a process's priority, by default this one's, below that of answering people."""
    if sys.platform != "win32":
        with suppress(OSError):  # It has ended, or is lower already.
            os.setpriority(os.PRIO_PROCESS, process, 10)


class Learner:
    """Calls that come during a round make one more round, however many they are."""

    def __init__(
        self, folder: Path, say: Callable[[str], object], trains: bool, is_quiet: bool = False
    ) -> None:
        self._folder, self._say, self._trains = folder, say, trains
        self._output = subprocess.DEVNULL if is_quiet else None
        self._due, self._stopped = Event(), Event()
        self._lessons: TrainRequest | None = None
        self._round: subprocess.Popen[bytes] | None = None
        Thread(target=self._work, daemon=True).start()

    def wake(self) -> None:
        self._due.set()

    def offer(self, lessons: TrainRequest) -> bool:
        """Return False while the last request is still held."""
        if self._lessons:
            return False
        self._lessons = lessons
        self.wake()
        return True

    def close(self) -> None:
        self._stopped.set()
        if self._round:
            self._round.terminate()

    def _work(self) -> None:
        while self._due.wait() and not self._stopped.is_set():
            self._due.clear()
            started = time.monotonic()
            if self._lessons:
                self._keep(self._lessons)
                self._lessons = None
            if self._trains:
                # In this process, training would hold up answers that Label Studio gives 1 s.
                command = ["goldspan", "learn", "--limit", "0", "-p", str(self._folder)]
                # If the encoder is missing, the first round has said why, and once is enough.
                is_missing = self._round is not None and not encoder_is_ready()
                environment = dict(os.environ) | ({VARIABLE: "off"} if is_missing else {})
                self._round = subprocess.Popen(
                    [sys.executable, "-m", *command], stdout=self._output, env=environment
                )
                give_way(self._round.pid)
                self._round.wait()
            # So that pulls leave the tool's server half of its time.
            self._stopped.wait(time.monotonic() - started)

    def _keep(self, lessons: TrainRequest) -> None:
        try:
            with Project(self._folder) as project:
                for problem in keep_lessons(project, lessons):
                    self._say(problem)
        except Exception as error:  # Whatever it is, later rounds must go on.
            self._say(f"INCEpTION's training documents were not kept ({type(error).__name__}).")
