"""The pages of curators and annotators, run without a browser."""

from concurrent.futures import Future
from types import SimpleNamespace

import pytest
from streamlit.testing.v1 import AppTest

from goldspan import Project, Span, consolidate
from goldspan.corpus.annotation import Status
from goldspan.projects.documents.guideline_changes import editing_labels
from tests.projects.annotation.test_annotator_work import save
from tests.projects.annotation.test_question_examples import ask
from tests.support import add_marked, put

pytestmark = pytest.mark.slow


def script(folder, path, name):
    from concurrent.futures import Future
    from types import SimpleNamespace

    import streamlit as st

    import goldspan
    from goldspan.app.web.navigation import _PAGES
    from goldspan.app.web.page_context import PageContext
    from goldspan.projects.app_settings import app_settings_of
    from goldspan.projects.team.user_accounts import Person, Role

    started = st.session_state.setdefault("jobs", {})

    def start(name, work, stamp=None):
        (future := Future()).set_result(work(project))
        started[name] = SimpleNamespace(future=future, earlier=None, stamp=stamp)
        return started[name]

    st.session_state["pages"] = {}
    [show] = [page[2] for _, pages in _PAGES.values() for page in pages if page[0] == path]
    with goldspan.Project(folder) as project:
        jobs = SimpleNamespace(
            start=start, get=started.get, drop=lambda one: started.pop(one, None)
        )
        person = Person(name, Role.LEAD)
        show(PageContext(project, person, app_settings_of(project), jobs, list))


def page(project, path, name="cora"):
    app = AppTest.from_function(script, args=(project.folder, path, name), default_timeout=60).run()
    assert not app.exception
    return app


def test_after_a_rule_of_what_to_mark_the_notes_without_the_label_are_listed(project):
    add_marked(project, "a", "<LOC>Lugo</LOC>", "El Miño")
    with editing_labels(project) as editor:
        editor.add_rule("Mark rivers.", "LOC")
    assert list(page(project, "re-reading").dataframe[0].value["Document"]) == ["d0", "d1"]


def test_edits_that_are_not_accepted_are_shown_to_their_annotator_and_at_the_export(project):
    add_marked(project, "a", "<PER>Ana</PER>", "<PER>Eva</PER>", "<PER>Gil</PER>")
    consolidate(project, "a", "gold")
    for doc, label in (("d0", "LOC"), ("d1", "LOC"), ("d1", "PER")):
        save(project, "a", doc, [Span(0, 3, label)], Status.DRAFT, actions=1)
    app = page(project, "my-documents", "a")
    assert app.dataframe[0].value[["Document", "State"]].values.tolist() == [
        ["d0", "Edits not accepted"],
        ["d2", "Finished"],
        ["d1", "Finished"],
    ]
    assert "1 finished document has edits" in app.warning[0].value
    assert "not accepted: a 1" in page(project, "export").warning[0].value.replace("\\", "")
    save(project, "a", "d0")
    assert not page(project, "my-documents", "a").warning


def test_a_new_search_replaces_one_that_is_still_running(project):
    add_marked(project, "a", "Pedro en Vigo")
    consolidate(project, "a", "gold")
    app = page(project, "search")
    app.session_state["jobs"]["search cora"] = SimpleNamespace(
        future=Future(), progress=lambda: (0, 0)
    )
    app.text_input[0].set_value("Vigo")
    app.button[0].click().run()
    assert "Vigo" in app.subheader[0].value and "⟦Vigo⟧" in app.dataframe[0].value["Words"][0]


def test_lint_links_to_the_whole_name_and_counts_the_disputed_notes(project):
    add_marked(project, "a", "<PER>Ana Gil</PER> y ANA GIL", "<PER>Eva</PER>")
    put(project, "b", "d1", [])
    consolidate(project, ["a", "b"], "gold")
    app = page(project, "lint")
    assert "1 document is in dispute" in app.warning[0].value
    assert list(app.dataframe[0].value["Open"]) == ["/disputes?document=d0&at=10&to=17"]


def test_a_rewritten_example_outlasts_every_other_choice(project):
    ask(project, "<PER>Lucía Ferrer</PER> es de Lugo", "Lugo")
    app = page(project, "questions")
    app.text_input[0].input("A town.")
    app.checkbox(key="keep 1").check().run()
    app.button(key="send 1").click().run()
    assert "Lucía Ferrer es de Lugo" in app.warning[0].value and app.error
    app.text_area[0].input("<PER>Eva Paz</PER> vive en [[Soria]]").run()
    app.selectbox[0].select("ORG").run()
    app.checkbox(key="keep 1").uncheck().run()
    app.checkbox(key="keep 1").check().run()
    app.selectbox[0].select("LOC").run()
    assert not app.warning
    app.button(key="send 1").click().run()
    with Project(project.folder) as saved:
        assert saved.guideline.examples == ("<PER>Eva Paz</PER> vive en <LOC>Soria</LOC>",)
