"""The steps of the demo: the whole loop on synthetic notes, with simulated annotators."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from goldspan.corpus.annotation import Annotation, SetKind
from goldspan.corpus.atomic_files import has_content
from goldspan.corpus.errors import ProjectError
from goldspan.privacy.synthetic.note_generator import NoteGenerator
from goldspan.privacy.synthetic.simulated_annotator import simulate_correction
from goldspan.projects.app_settings import DEFAULT_SUGGESTIONS, TABLE
from goldspan.projects.gold.consolidation import ConsolidationReport, consolidate
from goldspan.projects.project import Project
from goldspan.projects.suggestions.preannotation import preannotate
from goldspan.store.revision import Revision

NOTES_IN_ROUND = {"first": 20, "second": 80}
# Each simulated annotator's chance of overlooking an edit.
READERS = {"simulated-1": 0.03, "simulated-2": 0.08}
# Left for the user: notes to correct, and the disputes of notes that were read unassisted.
NOTES_LEFT = {"yours": 20, "sealed": 20}
REFEREE = "simulated-referee"
TRUTH = "synthetic-truth"
GOLD = "gold"


def free_folder(name: str) -> Path:
    """Return `name` as a path, with a number added if it is taken."""
    folder, number = Path(name), 1
    while folder.exists():
        number += 1
        folder = Path(f"{name}-{number}")
    return folder


def start_demo(folder: Path, language: str) -> Project:
    """Make a project of synthetic notes, with a split for each round."""
    if folder.is_dir() and has_content(folder):
        raise ProjectError.coded("demo_folder_not_empty", folder=folder)
    generator = NoteGenerator(language)
    project = Project.create(folder, generator.guideline)
    splits = [split for split, count in (NOTES_IN_ROUND | NOTES_LEFT).items() for _ in range(count)]
    with project.store.transaction():
        project.store.sets.ensure(TRUTH, SetKind.SIMULATED)
        for split, (document, spans) in zip(splits, generator.notes(len(splits)), strict=True):
            project.store.documents.add(replace(document, split=split))
            if split != "yours":
                truth = Revision(Annotation(spans), "generator")
                project.store.sets.save(TRUTH, document.id, truth)
    return project


def simulate_round(project: Project, split: str, suggestions: str) -> ConsolidationReport:
    """Have the readers correct a split, and the referee settle what they disagree on."""
    ids = project.store.documents.ids(split)
    for name, oversight in READERS.items():
        _correct(project, name, oversight, suggestions, ids)
    consolidate(project, list(READERS), GOLD)
    _correct(project, REFEREE, 0, GOLD, project.store.sets.disputed(GOLD))
    return consolidate(project, list(READERS), GOLD, referee=REFEREE)


def leave_work(project: Project) -> None:
    """Give the app's first user notes to correct, and disputes to settle."""
    store = project.store
    project.settings.put(TABLE, "leave_out", [TRUTH, REFEREE])
    for split in NOTES_LEFT:
        preannotate(project, "rules", DEFAULT_SUGGESTIONS, split=split)
    store.seals.add(sealed := store.documents.ids("sealed"))
    for name, oversight in READERS.items():
        _correct(project, name, oversight, None, sealed)
    consolidate(project, list(READERS), GOLD, referee=REFEREE)
    store.queue.arrange((name, False) for name in store.documents.ids("yours"))


def _correct(
    project: Project, name: str, oversight: float, shown_set: str | None, ids: Sequence[str]
) -> None:
    sets = project.store.sets
    with project.store.transaction():
        sets.ensure(name, SetKind.SIMULATED)
        for document_id in ids:
            shown = sets.get(shown_set, document_id).annotation.spans if shown_set else ()
            truth = sets.get(TRUTH, document_id).annotation.spans
            spans = simulate_correction(shown, truth, oversight, Random(f"{name} {document_id}"))
            sets.save(name, document_id, Revision(Annotation(spans), name, shown=shown))
