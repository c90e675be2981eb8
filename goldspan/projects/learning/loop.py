"""One round of the learning loop."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from filelock import FileLock

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ToolError
from goldspan.integrations.label_studio.connection import TOOL
from goldspan.integrations.label_studio.refresh import refresh_tasks
from goldspan.preannotators.encoder.install import prepare_encoder_for
from goldspan.projects.learning.queue_order import order_queue
from goldspan.projects.learning.retraining import FALLBACK, Retraining, Verdict, in_use, retrain
from goldspan.projects.progress import Progress
from goldspan.projects.project import LEARNING_LOCK, Project
from goldspan.projects.suggestions.model_training import Course
from goldspan.projects.suggestions.preannotation import Run
from goldspan.projects.suggestions.recipe_lookup import overrides_of
from goldspan.projects.suggestions.training_data import gather_lessons
from goldspan.projects.tools.exchange import pull_everywhere
from goldspan.projects.tools.push_plan import DEFAULT_SUGGESTIONS
from goldspan.store.suggestions.backlog import Backlog


class _RoundSize(NamedTuple):
    # How many of the queue's next documents a round ranks, and refreshes before the rest.
    ahead: int
    # How many of the rest it refreshes, unless it is given a limit.
    beyond: int | None


# Encoding a large corpus takes hours, in which nothing would be learnt.
_WITH_ENCODER, _WITHOUT_ENCODER = _RoundSize(100, 200), _RoundSize(500, None)
# These come first of all, since somebody may be about to open them.
NEXT_FEW = 10
_NO_HEAD = "models were trained without the encoder; `goldspan train` adds it at once"


@dataclass(frozen=True, slots=True, kw_only=True)
class LearnOptions:
    """The options of `goldspan learn`."""

    kind: str = "ensemble"
    name: str | None = None
    sources: Sequence[str] = ()
    set_name: str = DEFAULT_SUGGESTIONS
    split: str | None = None
    every: int = 4
    random_share: float = 0.2
    limit: int | None = None
    # These override those that the model in use was trained with.
    settings: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class LearnReport:
    finished: int
    retraining: Retraining
    in_use: str
    refreshed: int
    tasks_refreshed: int
    # Each names what was left undone, and says why. The next round tries again.
    problems: list[str] = field(default_factory=list)


def learn(
    project: Project, options: LearnOptions, *, progress: Progress | None = None
) -> LearnReport:
    """Pull, retrain, reorder and refresh. Each step resumes, and one round runs at a time."""
    store, name, problems, tasks = project.store, options.name or options.kind, list[str](), 0
    store.sets.check_kind(options.set_name, SetKind.MODEL)
    prepare_encoder_for(options.kind if name in store.models.all() else FALLBACK)
    with FileLock(project.folder / LEARNING_LOCK):
        same_kind = (model := store.models.all().get(name)) and model.kind == options.kind
        overrides = (overrides_of(project, name) if same_kind else {}) | dict(options.settings)
        course = Course(project, options.kind, name, options.split, overrides)
        problems += pull_everywhere(project)
        lessons = gather_lessons(project, options.sources, options.split)
        retraining = retrain(project, course, lessons, options.set_name, options.every, progress)
        name = in_use(project, name)
        run, outdated = _outdated(project, name, options)
        if getattr(run.engine, "could_use_encoder", False):
            retraining.notes[_NO_HEAD] += 1
        size = _WITH_ENCODER if getattr(run.engine, "uses_encoder", False) else _WITHOUT_ENCODER
        next_few, urgent = (replace(outdated, ahead=count) for count in (NEXT_FEW, size.ahead))
        is_new = retraining.verdict is Verdict.BETTER or bool(list(next_few.keys(store, 1)))
        order_queue(project, run.engine, options.random_share, options.split, is_new, size.ahead)
        reports = [run.work_off(backlog, None, progress) for backlog in (next_few, urgent)]
        if store.remotes.all(TOOL):
            try:
                tasks = refresh_tasks(project, options.set_name)
            except ToolError as error:
                problems += [str(error)] * (str(error) not in problems)
        limit = size.beyond if options.limit is None else options.limit
        reports.append(run.work_off(outdated, limit, progress))
    problems += [
        f"Failed on {doc}: {cause}" for one in reports for doc, cause in one.failed.items()
    ]
    refreshed = sum(report.documents for report in reports)
    return LearnReport(len(lessons), retraining, name, refreshed, tasks, problems)


def _outdated(project: Project, name: str, options: LearnOptions) -> tuple[Run, Backlog]:
    run = Run(project, name, {})
    return run, Backlog(
        set_name=options.set_name,
        split=options.split,
        origin=run.version,
        # The starter only fills in until there is a model, and replaces only what it includes.
        authors=(name, "rules") if name == FALLBACK else (),
        unopened=True,
        unsealed=True,
    )
