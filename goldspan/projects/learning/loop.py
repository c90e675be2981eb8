"""One round of the learning loop."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from filelock import FileLock

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ToolError
from goldspan.projects.learning.lessons import gather_lessons
from goldspan.projects.learning.ordering import order_queue
from goldspan.projects.learning.retraining import Retraining, in_use, retrain
from goldspan.projects.preannotating import Run
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project
from goldspan.projects.store.backlog import Backlog
from goldspan.projects.sync.connection import TOOL
from goldspan.projects.sync.pulling import pull
from goldspan.projects.sync.pushing import DEFAULT_SUGGESTIONS
from goldspan.projects.sync.refreshing import refresh_tasks
from goldspan.projects.training import Course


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
    """Pull, retrain, refresh and reorder. Each step resumes, and one round runs at a time."""
    store, problems, tasks = project.store, list[str](), 0
    course = Course(project, options.kind, options.name or options.kind, options.split, {})
    store.sets.check_kind(options.set_name, SetKind.MODEL)
    with FileLock(project.folder / "learn.lock"):
        if is_online := bool(store.remotes.all(TOOL)):
            try:
                problems += pull(project).problems
            except ToolError as error:
                is_online, problems = False, [str(error)]
        lessons = gather_lessons(project, options.sources, options.split)
        retraining = retrain(project, course, lessons, options.every, progress)
        run = Run(project, in_use(project, course.name), {})
        outdated = Backlog(
            set_name=options.set_name,
            split=options.split,
            origin=run.version,
            unopened=True,
            unsealed=True,
        )
        refreshed = run.work_off(outdated, None, progress)
        problems += [f"Failed on {name}: {cause}" for name, cause in refreshed.failed.items()]
        if refreshed.documents or not store.queue.is_arranged():
            order_queue(project, run.engine, options.random_share, options.split)
        if is_online:
            try:
                tasks = refresh_tasks(project, options.set_name)
            except ToolError as error:
                problems.append(str(error))
    name = in_use(project, course.name)
    return LearnReport(len(lessons), retraining, name, refreshed.documents, tasks, problems)
