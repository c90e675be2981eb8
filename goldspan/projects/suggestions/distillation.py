"""Train a fast tagger on what a slow pre-annotator suggests."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project
from goldspan.projects.suggestions.model_training import ModelTrainer, TrainingReport
from goldspan.projects.suggestions.preannotation import PreannotationReport, PreannotationRun
from goldspan.projects.suggestions.training_data import (
    best_examples,
    finished_examples,
    held_out_documents,
    learnable_documents,
    left_out_notes,
)
from goldspan.store.suggestions.backlog import Backlog


@dataclass(frozen=True, slots=True)
class Distillation:
    """The options of `goldspan distil`."""

    teacher: str = "llm"
    settings: Mapping[str, Any] | None = None
    # Where the teacher's suggestions are kept. By default, under its name.
    set_name: str | None = None
    documents: int = 100
    split: str | None = None
    kind: str = "ensemble"
    name: str = "distilled"


@dataclass(frozen=True, slots=True)
class DistillationReport:
    """What the teacher labelled, and what the new model was trained on."""

    suggested: PreannotationReport
    trained: TrainingReport
    model_labelled: int
    corrected: int


def distil(
    project: Project, plan: Distillation, progress: Progress | None = None
) -> DistillationReport:
    """Train on the documents that people have finished, and on `plan.documents` others."""
    store, set_name = project.store, plan.set_name or plan.teacher
    if plan.kind == "llm":
        raise ProjectError.coded("distil_into_llm")
    store.sets.check_kind(set_name, SetKind.MODEL)
    trainer = ModelTrainer(project, plan.kind, plan.name, plan.split, {})
    corrected = best_examples(project, (), plan.split)
    wanted = learnable_documents(project, plan.split)
    wanted -= {document.id for document, _ in corrected}

    labelled = len(wanted.intersection(store.sets.done(set_name)))
    held_out = tuple(held_out_documents(project, plan.split))
    backlog = Backlog(
        set_name=set_name, split=plan.split, unopened=True, unsealed=True, without=held_out
    )
    teacher = PreannotationRun(project, plan.teacher, plan.settings or {})
    suggested = teacher.process_backlog(backlog, max(plan.documents - labelled, 0), progress)
    taught = finished_examples(project, set_name, wanted) if set_name in store.sets.kinds() else []
    if not taught:
        causes = [f" It failed on {one}: {cause}" for one, cause in suggested.failed.items()]
        raise ProjectError.coded(
            "nothing_to_distil", teacher=plan.teacher, names="".join(causes[:1])
        )
    trained = trainer.train([*corrected, *taught], set_name, progress)
    trained.notes.update(left_out_notes(project, (), plan.split))
    return DistillationReport(suggested, trained, len(taught), len(corrected))
