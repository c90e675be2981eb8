"""Time a roster of invented people: python benchmarks/roster.py [ROWS]"""

import csv
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from goldspan import Project
from goldspan.guidelines.lists.lexicons import lexicon
from goldspan.preannotators.roster.lazy_roster import Roster
from goldspan.preannotators.rules.known_identifiers import KnownIdentifiers
from goldspan.privacy.synthetic.note_generator import NoteGenerator
from goldspan.projects.documents.erasure import forget
from goldspan.projects.documents.roster_changes import add_roster, read_roster_file
from goldspan.projects.status import status
from goldspan.projects.suggestions.live_suggester import Suggester
from goldspan.projects.suggestions.recipe_lookup import roster_of


@contextmanager
def timed(step: str, times: int = 1) -> Iterator[None]:
    started = time.process_time()
    yield
    print(f"{step}: {(time.process_time() - started) * 1000 / times:,.1f} ms of processor time")


def write_roster(file: Path, rows: int) -> None:
    random = Random(0)
    first, last = lexicon("first_names", None), lexicon("last_names", None)
    with file.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(["subject", "first name", "last name", "mrn", "dob", "phone"])
        for row in range(rows):
            born = f"{random.randint(1930, 2020)}-{random.randint(1, 12):02}-{row % 28 + 1:02}"
            phone = f"({random.randint(200, 999)}) {random.randint(200, 999)}-{row % 10000:04}"
            name = random.choice(first), random.choice(last)
            writer.writerow([f"p{row}", *name, random.randrange(10**7, 10**8), born, phone])


def time_other_work(project: Project) -> None:
    suggester = Suggester("rules")
    suggester.version(project)
    with timed("  a request's version", 100):
        for _ in range(100):
            suggester.version(project)
    with timed("  opening the project, and status"), Project(project.folder) as opened:
        status(opened)


def main(rows: int) -> None:
    notes = [document for document, _ in NoteGenerator("en").notes(100)]
    with TemporaryDirectory() as scratch, Project.create(Path(scratch, "p"), "hipaa") as project:
        write_roster(file := Path(scratch, "roster.csv"), 100)
        KnownIdentifiers(project.guideline, Roster(read_roster_file(file).rows)).find(notes[0])
        write_roster(file, rows)
        print("With no roster")
        time_other_work(project)
        with timed(f"Reading {rows:,} rows into the project"):
            add_roster(project, read_roster_file(file))
        time_other_work(project)
        with timed("  the first document, with loading the roster"):
            known = KnownIdentifiers(project.guideline, roster_of(project))
            known.find(notes[0])
        size = sum(len(note.text) for note in notes) // len(notes)
        with timed(f"  each later document, of {size} characters", len(notes)):
            for note in notes:
                known.find(note)
        with timed("  forgetting a subject"):
            forget(project, subjects=["p0"])


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
