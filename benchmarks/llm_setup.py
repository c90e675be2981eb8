"""The projects and models that the LLM benchmarks share."""

from pathlib import Path
from typing import Any

from workspace import draw

import goldspan
from goldspan import ImportOptions, Project

BIOGRAPHIES_GUIDELINE = """\
name: biographies
language: en
description: Whatever could lead a reader to the person whom a biography is about.
labels:
  - name: MASK
    description: A name, date, place, organisation or other detail that helps to identify them.
"""


def smollm(size: str) -> str:
    return f"HuggingFaceTB/SmolLM2-{size}-Instruct"


def biographies_project(archive: Path, work: Path) -> Project:
    """The first annotator's reading. Four biographies make the set `corrected`, and four `dev`."""
    if (work / "biographies").exists():
        return Project(work / "biographies")
    (work / "biographies.yaml").write_text(BIOGRAPHIES_GUIDELINE, encoding="utf-8")
    project = Project.create(work / "biographies", work / "biographies.yaml")
    options = ImportOptions(set_name="{folder}", label_map={"a": "MASK"}, align=True)
    goldspan.import_files(project, [archive], options)
    store = project.store
    with store.transaction():
        for number, one in enumerate(sorted(store.sets.done("annotator_1"))):
            name = "dev" if number % 2 else "corrected"
            store.sets.ensure(name, store.sets.require("annotator_1"))
            store.sets.save(name, one, store.sets.get("annotator_1", one))
    return project


def trained(project: Project, kind: str, name: str, settings: dict[str, Any]) -> str:
    """Train it, unless it is there, on ten documents of MEDDOCAN or four biographies."""
    if name not in project.store.models.all():
        is_meddocan = project.guideline.name == "meddocan"
        source, split = (draw(project, 10, 0), "train") if is_meddocan else ("corrected", None)
        goldspan.train(project, kind, source, name=name, split=split, settings=settings)
    return name


def tagger(project: Project, kind: str) -> str:
    return trained(project, kind, f"{kind} from ten", {"members": []} if kind == "ensemble" else {})
