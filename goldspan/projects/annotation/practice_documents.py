"""Let a newcomer try gold documents. The attempts reach no set, and so train nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from goldspan.analysis.scores.strict import Score
from goldspan.analysis.span_pairs import unshared
from goldspan.analysis.workload.edit_distance import differences
from goldspan.corpus.errors import AccessError, ProjectError
from goldspan.corpus.span import Span
from goldspan.preannotators.folds import stable_random
from goldspan.projects.app_settings import app_settings_of
from goldspan.projects.project import Project


class Feedback(NamedTuple):
    """How a practice attempt compares with the gold."""

    score: Score
    # Each is what was marked and what the gold has there.
    slips: list[tuple[Span | None, Span | None]]


def choose_practice(project: Project, count: int) -> list[str]:
    """Draw finished gold documents that are not sealed, and that nobody has yet to read."""
    store = project.store
    with store.long_work():
        readers = store.assignments.readers()
        done = {name: set(store.sets.done(name)) for name in store.assignments.team()}
        free = [
            doc
            for doc in set(store.sets.done(app_settings_of(project).gold)) - store.seals.ids()
            if all(doc in done[name] for name in readers.get(doc, ()))
        ]
        if len(free) < count:
            raise ProjectError.coded("too_few_for_practice", count=len(free))
        chosen = sorted(free, key=lambda doc: stable_random(doc, "practice"))[:count]
        with store.transaction():
            store.practice.replace(chosen)
    return chosen


def practice_left(project: Project, annotator: str) -> list[str]:
    """Return the practice documents left for a newcomer: one who has saved no document yet."""
    store = project.store
    if not (left := store.practice.left_for(annotator)) or store.worklists.latest(annotator, 1):
        return []
    gold = app_settings_of(project).gold
    return [doc for doc in left if (head := store.sets.head(gold, doc)) and head.is_done]


def is_practice(project: Project, annotator: str, document_id: str) -> bool:
    return document_id in practice_left(project, annotator)


def check_practice(
    project: Project, annotator: str, document_id: str, spans: Sequence[Span]
) -> Feedback:
    """Score an attempt against the gold, and record the score."""
    store = project.store
    with store.transaction():
        if not is_practice(project, annotator, document_id):
            raise AccessError.coded("not_your_practice")
        gold = store.sets.get(app_settings_of(project).gold, document_id).annotation.spans
        score = Score(len(spans) - len(unshared(spans, gold)[0]), len(spans), len(gold))
        store.practice.record(annotator, document_id, score)
        store.drafts.drop(annotator, document_id)
    return Feedback(score, list(differences(spans, gold)))


def practice_results(project: Project) -> tuple[int, dict[str, Score]]:
    """Return how many practice documents there are, and each newcomer's score on them."""
    return len(project.store.practice.ids()), project.store.practice.scores()
