"""MEDDOCAN as projects, in a folder that the benchmarks share and can resume from."""

import argparse
from pathlib import Path
from random import Random

import goldspan
from goldspan import ImportOptions, Project
from goldspan.formats.records import ReadOptions
from goldspan.projects.documents.backup import backup
from goldspan.projects.documents.guideline_from_corpus import derive_guideline

ALL = 500


def parser(description: str) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("meddocan", type=Path)
    made.add_argument("work", type=Path, help="a folder for projects, models and results")
    return made


def meddocan_project(meddocan: Path, work: Path) -> Project:
    """It has the splits `train` and `dev`, each with a set of the same name."""
    if (work / "meddocan").exists():
        return Project(work / "meddocan")
    project = Project.create(work / "meddocan", "meddocan")
    for split in ("train", "dev"):
        options = ImportOptions(set_name=split, split=split)
        goldspan.import_files(project, [meddocan / split / "brat"], options)
    return project


def labels_only_project(meddocan: Path, work: Path) -> Project:
    """A copy, with its models, under the guideline that `--guideline-from` makes."""
    folder = work / "labels-only"
    if not folder.exists():
        with meddocan_project(meddocan, work) as project:
            backup(project, folder)
        source = derive_guideline(meddocan, ReadOptions("brat"), None)
        (folder / "guideline.yaml").write_text(source, encoding="utf-8")
    return Project(folder)


def draw(project: Project, size: int, seed: int) -> str:
    """Return the name of a set that has `size` training documents."""
    store, name = project.store, f"train-{size}-{seed}"
    with store.transaction():
        store.sets.ensure(name, store.sets.require("train"))
        for document_id in Random(seed).sample(sorted(store.sets.done("train")), size):
            store.sets.save(name, document_id, store.sets.get("train", document_id))
    return name
