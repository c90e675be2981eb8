"""Memory and speed of `preannotate` as the corpus grows, beside the same job in one process."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice

import psutil
from workspace import meddocan_project, parser

import goldspan
from goldspan import Document, Project

# MEDDOCAN's texts are cut to this, so that the run takes minutes and not an hour.
CHARACTERS = 200
TRAINING_DOCUMENTS = 50


def fill(project: Project, texts: list[str], count: int) -> None:
    """Add documents until there are `count`. Each has a word and a number of its own."""
    store = project.store
    have = store.documents.count_by_split().get("bulk", 0)
    with store.transaction():
        for number, text in islice(enumerate(cycle(texts)), have, count):
            word = "".join("bacedifogu"[int(digit)] for digit in str(number)).title()
            store.documents.add(Document(str(number), f"{text} {word} {number}", split="bulk"))


def measure(project: Project, *options: str) -> tuple[float, float]:
    """Return the seconds, and the peak megabytes of the command and its workers together."""
    command = ["goldspan", "preannotate", "--with", "ensemble", "--set", "m", "--split", "bulk"]
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(
        [sys.executable, "-m", *command, "--redo", "-p", project.folder, *options],
        stdout=subprocess.DEVNULL,
    )
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(one.memory_full_info().pss for one in family))
        time.sleep(1)
    assert not process.returncode
    return time.perf_counter() - started, peak / 2**20


def main() -> None:
    arguments = parser(__doc__).parse_args()
    source = meddocan_project(arguments.meddocan, arguments.work)
    texts = [one.text[:CHARACTERS] for one in source.documents()]
    print(
        "| Documents | Run | Seconds | Documents a second | Peak memory, MB |\n" + "|---" * 5 + "|"
    )
    with tempfile.TemporaryDirectory() as scratch:
        project = Project.create(scratch, "meddocan")
        files = sorted((arguments.meddocan / "train" / "brat").glob("*.ann"))[:TRAINING_DOCUMENTS]
        goldspan.import_files(project, files, goldspan.ImportOptions(set_name="gold"))
        goldspan.train(project, "ensemble", "gold")
        for count, title, options in (
            (10_000, "one process", ["--workers", "1"]),
            (10_000, "Ray", ["--ray"]),
            (10_000, "every core", []),
            (100_000, "every core", []),
        ):
            fill(project, texts, count)
            seconds, peak = measure(project, *options)
            print(
                f"| {count:,} | {title} | {seconds:.0f} | {count / seconds:.0f} | {peak:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
