"""Say what a project holds, what comes next, and what happened to a document."""

from collections import Counter
from dataclasses import dataclass, field

from goldspan.corpus.annotation import SetKind, Status
from goldspan.projects.app_settings import sets_of
from goldspan.projects.learning.llm_in_loop import llm_weight_in_words
from goldspan.projects.project import Project
from goldspan.projects.suggestions.withheld_suggestions import Withheld, withheld_in
from goldspan.projects.team.assignment import Share, shares
from goldspan.projects.tools.tool_lookup import tool_names
from goldspan.store.revision import Revision
from goldspan.store.suggestions.models import Model


@dataclass(frozen=True, slots=True)
class SetStatus:
    """One set's counts of documents and spans."""

    kind: str
    documents: dict[str, int]
    spans: int
    reviews: dict[str, int]
    stale: int


@dataclass(frozen=True, slots=True)
class ProjectStatus:
    """What a project holds: documents, sets, models, tasks and assignments."""

    guideline: str
    labels: int
    documents: int
    splits: dict[str, int]
    sets: dict[str, SetStatus]
    models: dict[str, str]
    # For each tool, the tasks of each annotator, or of "" where a team shares them.
    tasks: dict[str, dict[str, int]]
    sealed: int
    assigned: dict[str, Share]
    withheld: list[Withheld] = field(default_factory=list)


def status(project: Project) -> ProjectStatus:
    """Count what the project holds."""
    store = project.store
    with store.snapshot():
        splits = store.documents.count_by_split()
        total = sum(splits.values())
        sets = {}
        for name, kind in store.sets.kinds().items():
            counts = Counter(store.sets.statuses(name).values())
            documents = {state.value: counts[state] for state in Status}
            sets[name] = SetStatus(
                kind,
                documents | {"absent": total - counts.total()},
                store.sets.count_spans(name),
                dict(Counter(map(str, store.sets.reviews(name).values()))),
                len(store.sets.stale(name)),
            )
        models = sets_of(project, SetKind.MODEL)
        return ProjectStatus(
            project.guideline.name,
            len(project.guideline.labels),
            total,
            {split: count for split, count in splits.items() if split},
            sets,
            {name: _described(project, model) for name, model in store.models.all().items()},
            {
                tool: {
                    name: store.remotes.count_tasks(r)
                    for name, r in store.remotes.all(tool).items()
                }
                for tool in tool_names()
            },
            len(store.seals.ids()),
            shares(project, Counter()),
            [why for name in models for why in withheld_in(project, name)],
        )


def _described(project: Project, model: Model) -> str:
    trained = f"{model.kind} trained on {model.trained_from}"
    return f"{trained}. {said}" if (said := llm_weight_in_words(project, model.name)) else trained


def next_in_queue(project: Project, limit: int) -> dict[str, str]:
    """Return the next documents of the queue, each with the reason for its place."""
    store = project.store
    with store.snapshot():
        reasons = dict.fromkeys(store.queue.drawn(), "by lot")
        reasons |= dict.fromkeys(store.seals.ids(), "sealed")
        otherwise = (
            "by the model's doubt, if any" if store.queue.is_arranged() else "by order of import"
        )
        return {name: reasons.get(name, otherwise) for name in store.queue.waiting()[:limit]}


def history(project: Project, document_id: str) -> list[tuple[str, Revision]]:
    """Return every revision of a document, oldest first, with its set's name."""
    store = project.store
    store.documents.get(document_id)
    revisions = [(n, r) for n in store.sets.kinds() for r in store.sets.history(n, document_id)]
    return sorted(revisions, key=lambda entry: entry[1].key)
