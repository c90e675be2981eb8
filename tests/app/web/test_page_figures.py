from contextlib import closing

import pytest

from goldspan import consolidate
from goldspan.app.web import page_figures
from goldspan.projects.jobs import Jobs
from tests.support import add_marked


def add_gold(project, markup):
    add_marked(project, "a", markup)
    consolidate(project, "a", "gold")


@pytest.mark.slow
def test_a_large_project_s_figures_are_started_before_their_page_is_opened(project, monkeypatch):
    monkeypatch.setattr(page_figures, "PREPARED_FROM", 2)
    with closing(Jobs(project.folder, workers=1)) as jobs:
        add_gold(project, "Vino <PER>Ana</PER>.")
        page_figures.prepare(project, jobs)
        assert jobs.get("figures of lint False") is None
        add_gold(project, "De <LOC>Lugo</LOC>.")
        page_figures.prepare(project, jobs)
        prepared = jobs.get("figures of lint False")
        assert prepared.future.result().documents == 2
        assert page_figures.of_lint(project).start(project, jobs) is prepared
        add_gold(project, "Y <PER>Eva</PER>.")
        assert page_figures.of_lint(project).start(project, jobs).earlier is prepared.future
