"""Each pre-annotator on MEDDOCAN dev, beside spaCy's NER trained on the same documents.

The encoder is off. first_documents.py measures it, and fewer documents.
"""

import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from measures import figures
from workspace import ALL, labels_only_project, meddocan_project, parser

import goldspan
from goldspan import Project
from goldspan.analysis.comparison import Comparison
from goldspan.preannotators.encoder.install import VARIABLE

COLUMNS = {
    "f1": ("F1", ".3f"),
    "recall": ("Recall", ".3f"),
    "saving": ("Saving", ".1f"),
    "ratio": ("÷ spaCy's", ".2f"),
    "exact": ("Exact-boundary", ".1f"),
    "macro": ("Character macro F1", ".3f"),
    "narrative": ("Recall outside fields", ".3f"),
    "no miss": ("No miss", ".0%"),
    "calibration": ("Calibration error", ".3f"),
    "training": ("Training, s", ".0f"),
    "speed": ("Documents a second", ".3g"),
}


class Entry(NamedTuple):
    title: str
    kind: str
    size: int
    training: dict = {}  # noqa: RUF012
    suggesting: dict = {}  # noqa: RUF012
    labels_only: bool = False


def entries() -> Iterator[Entry]:
    core, both = {"members": []}, {"members": ["transformer"]}
    yield Entry("rules", "rules", 0)
    yield Entry("spacy", "spacy", ALL)
    yield Entry("core", "ensemble", ALL, core)
    for cost in (5, 20):
        yield Entry(f"core, miss cost {cost}", "ensemble", ALL, core, {"miss_cost": cost})
    yield from (Entry(kind, kind, ALL) for kind in ("crf", "bilstm", "transformer"))
    yield Entry("core + transformer", "ensemble", ALL, both)
    yield Entry("core + all three", "ensemble", ALL)
    yield Entry("labels only: core", "ensemble", ALL, core, labels_only=True)
    yield Entry("labels only: core + transformer", "ensemble", ALL, both, labels_only=True)


def run(project: Project, entry: Entry) -> dict[str, float]:
    name, started = entry.kind, time.perf_counter()
    if entry.size:
        if entry.kind == "ensemble":
            members = " ".join(entry.training.get("members", ["all"])) or "alone"
            name += f" {members}{' labels' * entry.labels_only}"
        if name not in project.store.models.all():
            # With the split, no text of dev is read either.
            options = {"name": name, "split": "train", "settings": entry.training}
            goldspan.train(project, entry.kind, "train", **options)
    trained = time.perf_counter()
    options = {"split": "dev", "redo": True, "settings": entry.suggesting}
    report = goldspan.preannotate(project, name, name, workers=1, **options)
    assert not report.failed, report.failed
    seconds = time.perf_counter() - trained
    ids = project.store.sets.done(name)
    found = [Comparison(one, project.spans(name, one), project.spans("dev", one)) for one in ids]
    texts = {one: project.store.documents.get(one).text for one in ids}
    return figures(found, texts) | {"training": trained - started, "speed": len(ids) / seconds}


def measured(entry: Entry, meddocan: Path, work: Path) -> dict[str, float]:
    file = work / "results" / f"{entry.title.replace(':', '')}.json"
    if not file.exists():
        with (labels_only_project if entry.labels_only else meddocan_project)(
            meddocan, work
        ) as project:
            result = run(project, entry)
        file.parent.mkdir(exist_ok=True)
        file.write_text(json.dumps(result))
    return json.loads(file.read_text())


def main() -> None:
    os.environ[VARIABLE] = "off"
    options = parser(__doc__)
    options.add_argument("--only", nargs="+", metavar="TITLE", help="just these rows")
    arguments = options.parse_args()
    print("| | Documents | " + " | ".join(title for title, _ in COLUMNS.values()) + " |")
    print("|---" * (len(COLUMNS) + 2) + "|")
    peers = {}
    for entry in entries():
        if arguments.only and entry.title not in arguments.only:
            continue
        row = measured(entry, arguments.meddocan, arguments.work)
        if entry.kind == "spacy":
            peers[entry.size] = row["saving"]
        if entry.size in peers:
            row["ratio"] = row["saving"] / peers[entry.size]
        cells = [
            format(row[name], form) if name in row else "" for name, (_, form) in COLUMNS.items()
        ]
        print(f"| {entry.title} | {entry.size} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
