"""Time and memory of a large import, and of `--help`, each beside the least that could do the job.

python benchmarks/scale.py MEDDOCAN_FOLDER [--documents 100000]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

GOLDSPAN = str(Path(sys.executable).with_name("goldspan"))
# The peer copies the same bytes into SQLite, without parsing or checking them.
COPY = """
import os, sqlite3, sys
with sqlite3.connect(sys.argv[2]) as database:
    database.execute("CREATE TABLE files (content)")
    for entry in os.scandir(sys.argv[1]):
        with open(entry, "rb") as file:
            parts = file if entry.name.endswith(".jsonl") else [file.read()]
            database.executemany("INSERT INTO files VALUES (?)", ([part] for part in parts))
"""


def measure(*command: str | Path) -> tuple[float, float]:
    """Return the seconds and the peak megabytes of a command."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed.")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def write_corpus(meddocan: Path, count: int, kind: str, folder: Path, prefix: str = "") -> None:
    """Repeat MEDDOCAN's documents under new ids."""
    pairs = [
        (text.read_bytes(), text.with_suffix(".ann").read_bytes())
        for text in sorted(meddocan.glob("*/brat/*.txt"))
    ]
    documents = ((f"{prefix}{n}", pair) for n, pair in enumerate(islice(cycle(pairs), count)))
    folder.mkdir()
    if kind == "jsonl":
        with (folder / "all.jsonl").open("w") as stream:
            for number, (text, ann) in documents:
                fields = [line.split()[1:4] for line in ann.decode().splitlines()]
                spans = [{"start": int(s), "end": int(e), "label": name} for name, s, e in fields]
                print(
                    json.dumps({"id": number, "text": text.decode(), "spans": spans}), file=stream
                )
        return
    for number, (text, ann) in documents:
        (folder / f"{number}.txt").write_bytes(text)
        if kind == "brat":
            (folder / f"{number}.ann").write_bytes(ann)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("meddocan", type=Path)
    parser.add_argument("--documents", type=int, default=100_000)
    arguments = parser.parse_args()
    print("| job | seconds | peak MB | peer's seconds | ratio |\n|---|---|---|---|---|")
    ours, peer = (
        statistics.median(measure(*command)[0] for _ in range(15))
        for command in ([GOLDSPAN, "--help"], [sys.executable, "-c", "import typer"])
    )
    print(f"| `--help` | {ours:.2f} | | {peer:.2f} | {ours / peer:.1f} |")
    for kind in ("text", "brat", "jsonl"):
        with tempfile.TemporaryDirectory() as scratch:
            corpus, project = Path(scratch, "corpus"), Path(scratch, "project")
            write_corpus(arguments.meddocan, arguments.documents, kind, corpus)
            os.sync()
            peer, _ = measure(sys.executable, "-c", COPY, corpus, Path(scratch, "peer.db"))
            os.sync()
            measure(GOLDSPAN, "init", project, "--guideline", "meddocan")
            options = [] if kind == "text" else ["--set", "gold"]
            ours, memory = measure(GOLDSPAN, "import", corpus, "-p", project, *options)
        print(
            f"| import {kind} | {ours:.1f} | {memory:.0f} | {peer:.1f} | {ours / peer:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
