"""A fake pre-annotator, for faults that the real ones don't produce on demand."""

import os
import signal
import time
from pathlib import Path

from goldspan import Span


class Faulty:
    """A document's text says what it does. It leaves a file for each process that loads it."""

    def __init__(self, guideline, settings):
        self.log = Path(settings["log"])
        with (self.log / f"loaded-{os.getpid()}").open("a") as file:
            file.write("x")
        if os.environ.get("CUDA_VISIBLE_DEVICES") == "":
            (self.log / f"no-gpu-{os.getpid()}").touch()

    def suggest(self, document):
        first_time = document.text == "kill once" and not (self.log / "killed").exists()
        if first_time or document.text == "kill always":
            (self.log / "killed").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        if document.text == "raise secret":
            raise ValueError(document.text)
        while document.text == "hang" and not (self.log / "go on").exists():
            time.sleep(0.05)
        time.sleep(1.1 * (document.text == "slow"))
        return [Span(0, 3, "PER")]
