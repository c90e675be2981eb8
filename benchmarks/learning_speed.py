"""The time and memory of learning: encoding, a round on 50 documents, and 200 labels beside 20."""

import json
import resource
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median
from zlib import crc32

from workspace import parser

import goldspan
from goldspan import ImportOptions, Project, Span
from goldspan.corpus.annotation import Annotation, SetKind
from goldspan.preannotators.encoder.install import open_encoder, prepare_encoder
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.preannotators.taggers.tag_layers import all_tokens
from goldspan.projects.project import start_project
from goldspan.store.revision import Revision

FINISHED, WAITING = 50, 20


def new_project(folder: Path, source: Project, label_count: int | None) -> Project:
    """Given a count, the spans are dealt to so many labels by their words, so that only that
    number differs. Without one they keep their labels."""

    def label_of(span: Span, text: str) -> str:
        return f"L{crc32(span.quote(text).encode()) % label_count}" if label_count else span.label

    shutil.rmtree(folder, ignore_errors=True)
    names = [f"L{number}" for number in range(label_count or 0)] or source.guideline.by_name
    labels = [{"name": name} for name in names]
    start_project(folder, json.dumps({"name": "many", "labels": labels}))
    (folder / "vectors").symlink_to(source.vectors_folder)
    project, ids = Project(folder), source.store.documents.ids()
    with project.store.transaction():
        project.store.sets.ensure("ana", SetKind.PERSON)
        for document in map(source.store.documents.get, ids[: FINISHED + WAITING]):
            project.store.documents.add(document)
            spans = tuple(
                replace(span, label=label_of(span, document.text))
                for span in source.spans("train", document.id)
            )
            if document.id in ids[:FINISHED]:
                project.store.sets.save(
                    "ana", document.id, Revision(Annotation(spans), "ana", "import")
                )
    return project


def main() -> None:
    arguments = parser(__doc__).parse_args()
    if missing := prepare_encoder():
        raise SystemExit(missing)
    folder = arguments.work / "learning speed"
    shutil.rmtree(folder, ignore_errors=True)
    source = Project.create(folder / "source", "meddocan")
    files = sorted((arguments.meddocan / "train" / "brat").glob("*.ann"))[: FINISHED + WAITING]
    goldspan.import_files(source, files, ImportOptions(set_name="train"))
    cache, seconds = VectorCache(source.vectors_folder), []
    open_encoder(cache.encoder)
    for document in source.documents():
        started = time.perf_counter()
        cache.vectors(document, all_tokens(document.text))
        seconds.append((time.perf_counter() - started) * 3000 / len(document.text))
    print(f"Encoding 3,000 characters: {median(seconds):.2f} s")

    times = []
    for count in (20, 200):
        with new_project(folder / str(count), source, count) as project:
            started = time.perf_counter()
            goldspan.train(project, "ensemble", "ana")
            times.append(time.perf_counter() - started)
    few, many = times
    print(f"Training: {few:.0f} s with 20 labels, {many:.0f} s with 200, {many / few:.1f} times")

    # In a new process, as `serve` runs it. The model is new, so it is trained twice.
    new_project(folder / "round", source, None).close()
    started = time.perf_counter()
    command = [sys.executable, "-m", "goldspan", "learn", "--json", "-p", folder / "round"]
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    assert report["retraining"]["verdict"] == "better", report
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6
    print(f"A round: {time.perf_counter() - started:.0f} s, at most {peak:.1f} GB")


if __name__ == "__main__":
    main()
