"""The default path on several corpora, with nothing corrected and with 10 and 50 documents.

Presidio runs beside the first, and spaCy's NER beside the others. Each result is kept as it comes,
so a second run resumes the first.
"""

import argparse
import json
import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from measures import misses_nothing
from ruamel.yaml import YAML
from workspace import ALL

import goldspan
from goldspan import ImportOptions, Project, Span
from goldspan.analysis.comparison import Comparison
from goldspan.analysis.scores.strict import strict_scores
from goldspan.analysis.workload.edit_counts import measure_workload
from goldspan.analysis.workload.edit_distance import Costs
from goldspan.formats.records import ReadOptions
from goldspan.guidelines.yaml_loader import dump_yaml, load_guideline, read_source
from goldspan.preannotators.encoder.install import VARIABLE, prepare_encoder
from goldspan.projects.documents.guideline_from_corpus import derive_guideline
from goldspan.projects.project import start_project

LANGUAGES = {"English": "en", "German": "de", "Spanish": "es", "French": "fr", "Dutch": "nl"}
NOTES = {f"{name} notes": (code, "hipaa") for name, code in LANGUAGES.items()}
OTHER_LABELS = "MEDDOCAN with hipaa"
# The corpora whose guideline gets any `includes`, again with the labels' names alone.
NAMES_ALONE = {"echr-fr without includes": ("fr", None), "MEDDOCAN without includes": ("es", None)}
# The language, and the built-in guideline if it has more than its own labels.
CORPORA = {
    **NOTES,
    OTHER_LABELS: ("es", "hipaa"),
    "echr-fr": ("fr", None),
    "lener-br": ("pt", None),
    "ncbi-disease": ("en", None),
    "MEDDOCAN with labels only": ("es", None),
    "MEDDOCAN": ("es", "meddocan"),
    **NAMES_ALONE,
}
OURS, SMALLER, CORE = "goldspan", "base encoder", "no encoder"
PRESIDIO, SPACY = "Presidio", "spaCy"
ENCODERS = {OURS: "large", SMALLER: "base"}


class Row(NamedTuple):
    corpus: str
    size: int
    system: str


def rows() -> Iterator[Row]:
    for corpus, (_, guideline) in CORPORA.items():
        for size in (0,) if guideline == "hipaa" or corpus in NAMES_ALONE else (0, 10, 50):
            # Neither peer reads a guideline, so they are run with labels only.
            peers = [] if corpus == "MEDDOCAN" else [SPACY if size else PRESIDIO]
            peers += [] if "MEDDOCAN" in corpus else [SMALLER]
            if size or corpus != "ncbi-disease":
                yield from (Row(corpus, size, system) for system in (OURS, CORE, *peers))
    yield from (Row("MEDDOCAN", size, system) for size in (100, ALL) for system in (OURS, CORE))


def derived(root: Path, corpus: str) -> str:
    """Return the guideline that `--guideline-from` writes, with the conventions of train alone."""
    whole, train = (
        YAML().load(derive_guideline(one, ReadOptions("brat"), None))
        for one in (root, root / "train")
    )
    conventions = {label["name"]: label.get("includes") for label in train["labels"]}
    for label in whole["labels"]:
        label.pop("includes", None)
        if corpus not in NAMES_ALONE and (words := conventions.get(label["name"])):
            label["includes"] = words
    return dump_yaml(whole)


def project_of(corpus: str, data: Path, work: Path) -> Project:
    """It has the splits `train` and `dev`, each with a set of that name."""
    folder, (language, guideline) = work / corpus, CORPORA[corpus]
    if corpus in NOTES:
        root, form = Path(__file__).with_name("clinical_notes") / language, "inline"
        splits = {"dev": root / "held_out"}
    else:
        name = "meddocan" if "MEDDOCAN" in corpus else f"prose/{corpus.split()[0]}"
        root, form = data / name, "brat"
        splits = {split: root / split for split in ("train", "dev")}
    if not folder.exists():
        start_project(folder, read_source(guideline) if guideline else derived(root, corpus))
        # MEDDOCAN's three projects have the same documents.
        (work / "vectors").mkdir(exist_ok=True)
        (folder / "vectors").symlink_to((work / "vectors").resolve())
    project = Project(folder)
    aside = dict.fromkeys(load_guideline("meddocan").by_name, "OTHER_ID")
    for split in splits.keys() - project.store.sets.kinds().keys():
        labels = aside if corpus == OTHER_LABELS else {}
        options = ImportOptions(set_name=split, split=split, format=form, label_map=labels)
        goldspan.import_files(project, [splits[split]], options)
    return project


def first_documents(project: Project, row: Row, data: Path) -> str:
    """Return a set of the first documents of `order.txt`, or for MEDDOCAN of a seeded draw."""
    store, name = project.store, f"first-{row.size}"
    if "MEDDOCAN" in row.corpus:
        ids = Random(0).sample(sorted(store.sets.done("train")), row.size)
    else:
        ids = (data / "prose" / row.corpus / "order.txt").read_text().split()[: row.size]
    with store.transaction():
        store.sets.ensure(name, store.sets.require("train"))
        for document_id in set(ids).difference(store.sets.done(name)):
            store.sets.save(name, document_id, store.sets.get("train", document_id))
    return name


def suggestions(project: Project, row: Row, data: Path) -> tuple[dict[str, Sequence[Span]], float]:
    """Return those for each development document, and the seconds of training."""
    ids, name, started = project.store.documents.ids("dev"), "starter", time.perf_counter()
    if row.system == PRESIDIO:
        from presidio_peer import Presidio

        peer = Presidio(CORPORA[row.corpus][0], project.guideline)
        return {one: peer.spans(project.store.documents.get(one).text) for one in ids}, 0
    if row.size:
        kind, name = "spacy" if row.system == SPACY else "ensemble", f"{row.system} {row.size}"
        # With the split, no text of dev is read either. Without members, spaCy isn't taken in.
        options = {"split": "train", "settings": {"members": []} if kind == "ensemble" else {}}
        goldspan.train(project, kind, first_documents(project, row, data), name=name, **options)
    seconds = time.perf_counter() - started
    report = goldspan.preannotate(project, name, "suggested", split="dev", redo=True, workers=1)
    assert not report.failed, report.failed
    return {one: project.spans("suggested", one) for one in ids}, seconds


def figures(project: Project, suggested: dict[str, Sequence[Span]]) -> dict[str, float]:
    found = [Comparison(one, spans, project.spans("dev", one)) for one, spans in suggested.items()]
    both = marked = wanted = whole = 0
    for one in found:
        text = project.store.documents.get(one.document_id).text
        mine, theirs = (
            {at for span in side for at in range(span.start, span.end) if not text[at].isspace()}
            for side in (one.suggested, one.reference)
        )
        both, marked, wanted = both + len(mine & theirs), marked + len(mine), wanted + len(theirs)
        whole += misses_nothing(one, text)
    return {
        "documents": len(found),
        "saving": measure_workload(found, Costs()).total.saving,
        "f1": strict_scores(found)[0].f1 or 0,
        "recall": both / wanted,
        "precision": both / max(marked, 1),
        "no miss": whole / len(found),
    }


def measured(row: Row, data: Path, work: Path) -> dict[str, float]:
    file = work / "results" / f"{row.corpus} {row.size} {row.system}.json"
    if not file.exists():
        os.environ[VARIABLE] = ENCODERS.get(row.system, "off")
        if missing := prepare_encoder():
            raise SystemExit(missing)
        with project_of(row.corpus, data, work) as project:
            suggested, seconds = suggestions(project, row, data)
            result = figures(project, suggested) | {"training": seconds}
        file.parent.mkdir(exist_ok=True)
        file.write_text(json.dumps(result))
    return json.loads(file.read_text())


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path, help="a folder that has meddocan/ and prose/")
    options.add_argument("work", type=Path, help="a folder for projects, models and results")
    options.add_argument("--systems", nargs="+", default=[OURS, SMALLER, CORE, PRESIDIO, SPACY])
    options.add_argument("--sizes", nargs="+", type=int, default=[0, 10, 50, 100, ALL])
    arguments = options.parse_args()
    print("| Corpus | Corrected | | Saving | F1 | Characters marked | Precision | No miss |")
    print("|---" * 8 + "|")
    for row in rows():
        if row.system in arguments.systems and row.size in arguments.sizes:
            got = measured(row, arguments.data, arguments.work)
            labelled = (
                ["", ""]
                if row.corpus == OTHER_LABELS
                else [f"{got['saving']:.2f}", f"{got['f1']:.3f}"]
            )
            shares = [f"{got[name]:.1%}" for name in ("recall", "precision", "no miss")]
            print("| " + " | ".join([*map(str, row), *labelled, *shares]) + " |", flush=True)


if __name__ == "__main__":
    main()
