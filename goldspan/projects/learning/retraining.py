"""Train a model again, and keep it only if it beats the one in use on documents new to both."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256

from goldspan.preannotators.batch.work import do_batch
from goldspan.preannotators.folds import group_of
from goldspan.preannotators.protocol import Example
from goldspan.preannotators.recipe import Recipe
from goldspan.preannotators.taggers.stopping import count_edits
from goldspan.projects.preannotating import find_recipe
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project
from goldspan.projects.training import Course

MOST_JUDGED = 100


class Verdict(StrEnum):
    BETTER = "better"
    NO_BETTER = "no better"
    WAITING = "waiting"


@dataclass(frozen=True, slots=True)
class Retraining:
    verdict: Verdict
    # The documents that both were judged on, and the edits that each left to do there.
    judged: int = 0
    edits_before: float | None = None
    edits_after: float | None = None
    notes: Counter[str] = field(default_factory=Counter)


def in_use(project: Project, name: str) -> str:
    return name if name in project.store.models.all() else "rules"


def retrain(
    project: Project,
    course: Course,
    lessons: Sequence[Example],
    fewest_new: int,
    progress: Progress | None,
) -> Retraining:
    models = project.store.models
    learnt = set(models.training_documents(course.name)).union(*course.learnt_by_members())
    new = [lesson for lesson in lessons if lesson[0].id not in learnt]
    taught = [(document.id, [span.key for span in spans]) for document, spans in lessons]
    digest = sha256(repr((taught, course.settings, project.guideline)).encode()).hexdigest()
    if len(new) < fewest_new or digest == models.last_attempt(course.name):
        return Retraining(Verdict.WAITING)
    judging = _to_judge_by(new, lessons, learnt)
    groups = {group_of(document) for document, _ in judging}
    learning = [lesson for lesson in lessons if group_of(lesson[0]) not in groups]
    if not judging or not any(spans for _, spans in learning):
        return Retraining(Verdict.WAITING)
    miss_cost = course.settings.get("miss_cost", 1)
    before = _edits(find_recipe(project, in_use(project, course.name), {}), judging, miss_cost)
    with course.trial(learning, progress) as trial:
        after = _edits(trial.recipe, judging, miss_cost)
    verdict, notes = Verdict.NO_BETTER, Counter[str]()
    if after < before:
        # Once more with every document, or the latest corrections would teach nothing.
        verdict, notes = Verdict.BETTER, course.train(lessons, "finished work", progress).notes
    models.note_attempt(course.name, digest)
    return Retraining(verdict, len(judging), before, after, notes)


def _to_judge_by(
    new: Sequence[Example], lessons: Sequence[Example], learnt: set[str]
) -> list[Example]:
    """Take the latest of the new documents, and leave the others for the new model to gain by.

    One whose subject the old model knows would favour that model.
    """
    known = {group_of(document) for document, _ in lessons if document.id in learnt}
    fresh = [lesson for lesson in new if group_of(lesson[0]) not in known]
    size = min(len(new) // 2, max(len(lessons) // 4, 1), MOST_JUDGED)
    return fresh[-size:] if size else []


def _edits(recipe: Recipe, examples: Sequence[Example], miss_cost: float) -> float:
    """A document that fails counts as one with no suggestions."""
    results = do_batch(recipe.build(), recipe.guideline, [document for document, _ in examples])
    return count_edits((result.spans for result in results), examples, miss_cost)
