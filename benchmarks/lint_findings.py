"""What lint doubts in published gold, how many planted misses it finds, and how its time grows."""

import argparse
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import goldspan
from goldspan import ImportOptions, Project, Span
from goldspan.corpus.annotation import Annotation, SetKind
from goldspan.formats.records import ReadOptions
from goldspan.guidelines.labels.kinds import Kind
from goldspan.preannotators.protocol import Example
from goldspan.projects.documents.guideline_from_corpus import derive_guideline
from goldspan.store.revision import Revision

CORPORA = {
    "MEDDOCAN": "meddocan/*/brat",
    "ECHR (French)": "prose/echr-fr/*/",
    "LeNER-Br": "prose/lener-br/*/",
    "NCBI disease": "prose/ncbi-disease/*/",
}
# From a name, the text of a new note and how many of its first characters are marked.
MISSES: dict[str, Callable[[str], tuple[str, int]]] = {
    "in capitals": lambda name: (name.upper(), 0),
    "last word, after a title": lambda name: (f"Sra. {name.split()[-1]}", 0),
    "only the first word marked": lambda name: (name, name.index(" ")),
}


def add(project: Project, prefix: str, examples: Iterable[Example]) -> None:
    with project.store.transaction():
        for number, (document, spans) in enumerate(examples):
            project.store.documents.add(replace(document, id=f"{prefix}-{number}"))
            revision = Revision(Annotation(tuple(spans)), "benchmark")
            project.store.sets.save("gold", f"{prefix}-{number}", revision)


def missed_mentions(project: Project) -> list[str]:
    doubts = goldspan.lint(project, "gold", by="none", resamples=0).tables["doubts"]
    return list(doubts.query("problem == 'missed_mention'")["document"])


def plant_misses(project: Project, examples: list[Example]) -> None:
    kinds = project.guideline.kinds
    names = {
        span.quote(document.text): span.label
        for document, spans in examples
        for span in spans
        if kinds[span.label].broad is Kind.NAME and len(span.quote(document.text).split(" ")) > 2
    }
    for number, (kind, write) in enumerate(MISSES.items()):
        notes = [(*write(name), label) for name, label in names.items()]
        planted = [
            (goldspan.Document("new", text), [Span(0, end, label)] if end else [])
            for text, end, label in notes
        ]
        add(project, prefix := f"miss{number}", planted)
        found = {doc for doc in missed_mentions(project) if doc.startswith(prefix)}
        print(f"  planted, {kind}: {len(found)} of {len(names)} found")


def time_copies(project: Project, examples: list[Example]) -> None:
    for copies in range(1, 17):
        if copies in (1, 4, 16):
            started = time.process_time()
            missed_mentions(project)
            print(f"  {copies} copies: {time.process_time() - started:.1f} s")
        add(project, f"copy{copies}", examples)


def measure(corpus: str, folders: list[Path], work: Path) -> None:
    guideline = work / "labels.yaml"
    guideline.write_text(derive_guideline(folders[-1], ReadOptions("brat"), None), "utf-8")
    is_meddocan = corpus == "MEDDOCAN"
    with Project.create(work / "p", "meddocan" if is_meddocan else guideline) as project:
        goldspan.import_files(project, folders, ImportOptions(set_name="gold", kind=SetKind.GOLD))
        examples = [(one, project.spans("gold", one.id)) for one in project.documents()]
        spans = sum(len(own) for _, own in examples)
        doubted = len(missed_mentions(project))
        print(f"{corpus}: {len(examples)} documents, {spans} spans, {doubted} missed mentions")
        if is_meddocan:
            plant_misses(project, examples)
            time_copies(project, examples)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path, help="a folder that has meddocan/ and prose/")
    data = options.parse_args().data
    for name, pattern in CORPORA.items():
        with TemporaryDirectory() as scratch:
            measure(name, sorted(data.glob(pattern)), Path(scratch))
