"""Scores and edit distance beside nervaluate's scores, on seeded spans with one in ten wrong."""

import argparse
import time
from collections.abc import Callable
from random import Random
from tempfile import TemporaryDirectory

from nervaluate import Evaluator

import goldspan
from goldspan import Document, Project, Span
from goldspan.corpus.annotation import Annotation, SetKind
from goldspan.store.revision import Revision

# Documents, and the reference's spans in each.
SHAPES = [(10_000, 25), (40_000, 25), (1, 5_000), (1, 12_500), (1, 50_000)]
Pair = tuple[list[Span], list[Span]]


def readings(size: int, labels: list[str], random: Random) -> Pair:
    reference = [Span(20 * at, 20 * at + 8, random.choice(labels)) for at in range(size)]
    suggested = []
    for span in reference:
        start, end, label = span.start, span.end, span.label
        slips = [
            [],
            [span, Span(end + 3, end + 6, label)],
            [Span(start + 2, end + 1, label)],
            [Span(start, end, random.choice(labels))],
        ]
        suggested += random.choice(slips) if random.random() < 0.1 else [span]
    return suggested, reference


def fill(project: Project, pairs: list[Pair]) -> None:
    store = project.store
    with store.transaction():
        for name in "ab":
            store.sets.ensure(name, SetKind.MODEL)
        for number, pair in enumerate(pairs):
            store.documents.add(Document(f"d{number}", "x" * 20 * len(pair[1])))
            for name, spans in zip("ab", pair, strict=True):
                store.sets.save(name, f"d{number}", Revision(Annotation(tuple(spans)), name))


def timed(job: Callable[[], float]) -> tuple[float, float]:
    started = time.perf_counter()
    return job(), time.perf_counter() - started


def measure(documents: int, size: int, peer_limit: int) -> str:
    with TemporaryDirectory() as folder, Project.create(f"{folder}/p", "meddocan") as project:
        labels, random = list(project.guideline.by_name), Random(0)
        pairs = [readings(size, labels, random) for _ in range(documents)]
        fill(project, pairs)

        def ours() -> float:
            report = goldspan.workload(project, "a", "b")
            assert report.workload.total.actions == report.value("actions")
            return report.value("f1")

        suggested, reference = (
            [[{"label": s.label, "start": s.start, "end": s.end - 1} for s in one] for one in side]
            for side in zip(*pairs, strict=True)
        )
        del pairs
        f1, seconds = timed(ours)
    spans = documents * size
    line = f"| {documents:,} | {spans:,} | {seconds:.2f} | {1e6 * seconds / spans:.1f} "
    if size > peer_limit:
        return line + "| | |"
    peer = Evaluator(reference, suggested, labels, loader="dict")
    peer_f1, peer_seconds = timed(lambda: peer.evaluate()["overall"]["strict"].f1)
    assert abs(f1 - peer_f1) < 1e-9, (f1, peer_f1)
    return line + f"| {peer_seconds:.1f} | {peer_seconds / seconds:.1f} |"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--peer-limit", type=int, default=5000, help="of spans in a document")
    limit = options.parse_args().peer_limit
    measure(20, 25, limit)  # Imports and caches.
    print("| Documents | Spans | Seconds | µs a span | nervaluate's seconds | Times as fast |")
    print("|---" * 6 + "|")
    for documents, size in SHAPES:
        print(measure(documents, size, limit), flush=True)


if __name__ == "__main__":
    main()
