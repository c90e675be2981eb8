"""What 100,000 terms add to `status` and to tagging, in seconds of processor time."""

import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from goldspan.guidelines.lists.lexicons import lexicon

TERMS = 100_000
RUNS = 3


def seconds(folder: Path, *arguments: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "goldspan", *arguments]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    draw, first, last = random.Random(0), lexicon("first_names", None), lexicon("last_names", None)
    terms = [f"{draw.choice(first)} {draw.choice(last)}" for _ in range(TERMS)]
    cases = {
        "one term": ["Ana Ruiz"],
        "in a text file": ["names.txt"],
        "in a CSV file": ["names.csv"],
        "in the YAML": terms,
    }
    print("| Terms | `status` | `preannotate`, one note |\n|---|---|---|")
    for name, entries in cases.items():
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            items = "".join(f"      - {entry}\n" for entry in entries)
            files = {
                "g.yaml": f"name: g\nlabels:\n  - name: PER\n    dictionary:\n{items}",
                "names.txt": "\n".join(terms),
                "names.csv": "id,name\n" + "".join(f"{n},{t}\n" for n, t in enumerate(terms)),
                "note.txt": f"Seen with {terms[0]}.",
            }
            for file, text in files.items():
                (folder / file).write_text(text, encoding="utf-8")
            seconds(folder, "init", "p", "--guideline", "g.yaml")
            seconds(folder, "import", "note.txt", "-p", "p")
            status, tagging = (
                min(seconds(folder / "p", *command.split()) for _ in range(RUNS))
                for command in ("status", "preannotate --with rules --set s --redo")
            )
            print(f"| {name} | {status:.2f} | {tagging:.2f} |", flush=True)


if __name__ == "__main__":
    main()
