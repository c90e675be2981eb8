"""Time `agreement` beside that of an earlier commit, and check that their figures are the same.

The texts and spans are MEDDOCAN's. Each reader gets one span in ten wrong.
"""

import time
from pathlib import Path
from random import Random
from shutil import copytree
from tempfile import TemporaryDirectory

import pandas as pd
from earlier_code import CLONE, code_of, with_code_of
from workspace import meddocan_project, parser

import goldspan
from goldspan import Document, Project, Span
from goldspan.corpus.annotation import Annotation, SetKind
from goldspan.store.revision import Revision

# Documents, and the readers of each.
SHAPES = ["10000x2", "20x50"]
# The last commit that counted each pair of readers apart.
BASELINE = "e27dac8"


def reading(gold: tuple[Span, ...], labels: list[str], random: Random) -> tuple[Span, ...]:
    spans = []
    for span in gold:
        start, end, label = span.start, span.end, span.label
        slips = [
            [],
            [Span(start, end, label), Span(max(0, start - 9), max(1, start - 3), label)],
            [Span(start, random.randint(start + 1, end), label)],
            [Span(start, end, random.choice(labels))],
        ]
        spans += random.choice(slips) if random.random() < 0.1 else [Span(start, end, label)]
    return tuple(spans)


def fill(meddocan: Path, work: Path, folder: Path, documents: int, readers: int) -> None:
    with meddocan_project(meddocan, work) as source:
        ids = source.store.sets.done("train")
        notes = [(source.document(doc).text, source.spans("train", doc)) for doc in ids]
    with Project.create(folder, "meddocan") as project, project.store.transaction():
        store, labels, random = project.store, list(project.guideline.by_name), Random(0)
        names = [f"reader{number}" for number in range(readers)]
        for name in names:
            store.sets.ensure(name, SetKind.PERSON)
        for number in range(documents):
            text, gold = notes[number % len(notes)]
            store.documents.add(Document(f"d{number}", text))
            for name in names:
                annotation = Annotation(reading(gold, labels, random))
                store.sets.save(name, f"d{number}", Revision(annotation, name))


def measure(folder: Path) -> tuple[float, list[pd.DataFrame]]:
    agreement = goldspan.agreement  # Imported before the clock starts.
    with Project(folder) as project:
        started = time.process_time()
        found = agreement(project)
        return time.process_time() - started, [found.figures, *found.tables.values()]


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--baseline", default=BASELINE, help="the commit to compare with")
    options.add_argument("--shapes", nargs="+", default=SHAPES, help="as DOCUMENTSxREADERS")
    given = options.parse_args()
    print("| Documents | Readers | Baseline's seconds | Seconds | Times as fast |")
    print("|---" * 5 + "|")
    with TemporaryDirectory() as scratch:
        earlier = code_of(given.baseline, Path(scratch))
        for shape in given.shapes:
            documents, readers = map(int, shape.split("x"))
            # The baseline makes the project, since it couldn't open a newer one.
            work = given.work / f"agreement-{given.baseline}"
            if not (work / shape).exists():
                with_code_of(earlier, fill, given.meddocan, work, work / shape, documents, readers)
            before, expected = with_code_of(earlier, measure, work / shape)
            after, found = with_code_of(
                CLONE, measure, copytree(work / shape, Path(scratch, shape))
            )
            for ours, theirs in zip(found, expected, strict=True):
                pd.testing.assert_frame_equal(ours, theirs, rtol=1e-9, atol=1e-9)
            cells = f"{documents:,} | {readers} | {before:.1f} | {after:.1f} | {before / after:.1f}"
            print(f"| {cells} |", flush=True)


if __name__ == "__main__":
    main()
