"""The analyses whose figures the pages show, and when they are computed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from goldspan.analysis.findings import Findings
from goldspan.corpus.annotation import SetKind
from goldspan.projects.annotation.outdated_readings import Outdated, count_sent_back, outdated
from goldspan.projects.app_settings import app_settings_of, readers, sets_of
from goldspan.projects.gold.lint_and_statistics import lint
from goldspan.projects.jobs import Job, Jobs
from goldspan.projects.measures.agreement import agreement
from goldspan.projects.measures.effort import effort
from goldspan.projects.overview import Overview
from goldspan.projects.project import Project

# With fewer documents, figures are computed in about the time that their page takes to load.
PREPARED_FROM = 2000
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Analysis(Generic[_T]):
    """A computation. Until a result is up to date, the last one of that name is shown."""

    name: str
    work: Callable[[Project], _T]

    def start(self, project: Project, jobs: Jobs) -> Job:
        """Return its job, which runs again if people's work or the app's settings have changed."""
        setup = app_settings_of(project)
        people = sets_of(project, SetKind.PERSON, SetKind.SIMULATED, SetKind.GOLD)
        stamp = Overview(project, setup.gold).version_of(people), setup
        return jobs.start(f"figures of {self.name}", self.work, stamp)


def of_effort(project: Project) -> Analysis[Findings]:
    return Analysis("effort", partial(effort, annotators=readers(project)))


def of_agreement(project: Project) -> Analysis[Findings]:
    team, by = sorted(readers(project)), ["pair", "pair,label", "round"]
    return Analysis("agreement", partial(agreement, annotators=team, by=by, resamples=200))


def of_lint(project: Project, tagger: bool = False) -> Analysis[Findings]:
    gold = app_settings_of(project).gold
    work = partial(lint, set_name=gold, tagger=tagger, by="none", resamples=0)
    return Analysis(f"lint {tagger}", work)


def of_outdated(project: Project) -> Analysis[list[Outdated]]:
    # What has just been sent back must not be offered again.
    return Analysis(f"outdated {sum(count_sent_back(project).values())}", outdated)


def prepare(project: Project, jobs: Jobs) -> None:
    """In a large project, start on the figures before anyone opens their pages."""
    if Overview(project, app_settings_of(project).gold).documents() >= PREPARED_FROM:
        for analysis in (of_effort, of_agreement, of_lint, of_outdated):
            analysis(project).start(project, jobs)
