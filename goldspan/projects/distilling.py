"""Train a fast tagger on what a slow pre-annotator suggests."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from goldspan.corpus.errors import ProjectError
from goldspan.projects.learning.lessons import gather_lessons
from goldspan.projects.preannotating import PreannotationReport, preannotate
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project
from goldspan.projects.training import Course, TrainingReport


@dataclass(frozen=True, slots=True)
class Distillation:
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
    suggested: PreannotationReport
    trained: TrainingReport
    model_labelled: int
    corrected: int


def distil(
    project: Project, plan: Distillation, progress: Progress | None = None
) -> DistillationReport:
    """Bring the teacher's set up to `plan.documents`, and train on it. Wherever people have
    finished a document, their reading is taken instead.
    """
    store, set_name = project.store, plan.set_name or plan.teacher
    course = Course(project, plan.kind, plan.name, plan.split, {})
    wanted = set(store.documents.ids(plan.split)) - store.seals.ids()

    def labelled() -> list[str]:
        return sorted(wanted.intersection(store.sets.done(set_name)))

    missing = max(plan.documents - len(labelled()), 0)
    options: dict[str, Any] = {"settings": plan.settings, "split": plan.split, "progress": progress}
    suggested = preannotate(project, plan.teacher, set_name, limit=missing, **options)
    if not (ids := labelled()):
        causes = "".join(
            f" It failed on {one}: {why}" for one, why in [*suggested.failed.items()][:1]
        )
        raise ProjectError(f"{plan.teacher} has finished no document to learn from.{causes}")
    corrected = gather_lessons(project, (), plan.split)
    known = {document.id for document, _ in corrected}
    taught = [
        (store.documents.get(one), store.sets.get(set_name, one).annotation.spans)
        for one in ids
        if one not in known
    ]
    trained = course.train([*corrected, *taught], set_name, progress)
    return DistillationReport(suggested, trained, len(taught), len(corrected))
