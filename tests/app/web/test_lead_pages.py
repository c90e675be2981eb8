"""The lead's forms, without a browser."""

import pytest
from streamlit.testing.v1 import AppTest

from goldspan import assign, preannotate
from goldspan.projects.team.user_accounts import account_roles
from tests.support import add_marked, put


def script(folder, path):
    from contextlib import closing

    import streamlit as st

    from goldspan import Project
    from goldspan.app.web.navigation import _PAGES
    from goldspan.app.web.page_context import PageContext, showing_errors
    from goldspan.projects.app_settings import app_settings_of
    from goldspan.projects.jobs import Jobs
    from goldspan.projects.team.user_accounts import Person, Role

    st.session_state["pages"] = {}
    [show] = [show for own, _, show in _PAGES[Role.LEAD][1] if own == path]
    with Project(folder) as project, closing(Jobs(folder)) as jobs, showing_errors():
        show(PageContext(project, Person("lea", Role.LEAD), app_settings_of(project), jobs, list))


def page(project, path):
    return AppTest.from_function(script, args=(project.folder, path), default_timeout=60).run()


def labelled(widgets, words):
    return next(one for one in widgets if one.label.startswith(words))


def press(app, words):
    labelled(app.button, words).click().run()
    assert not app.exception


def test_a_new_password_keeps_the_role(project):
    project.store.accounts.put("cora", "curator", "old")
    app = page(project, "team")
    for name in ("Cora", "ana"):
        labelled(app.text_input, "Name").set_value(name)
        labelled(app.text_input, "Password").set_value("correct horse battery")
        press(app, "Save the account")
    assert account_roles(project) == {"ana": "annotator", "cora": "curator"}
    assert project.store.accounts.password("cora") != "old"


@pytest.mark.slow
def test_the_lead_is_refused_a_tiny_study_plans_one_and_cancels_it(project):
    add_marked(project, None, *(f"Ana {number}" for number in range(16)))
    preannotate(project, "rules", "suggestions")
    assign(project, ["ana", "ben"])
    app = page(project, "study")
    app.number_input[0].set_value(1)
    press(app, "Plan a study")
    assert "too small" in app.error[0].value
    app.number_input[0].set_value(16)
    press(app, "Plan a study")
    assert len(project.store.study.slots()) == 16
    press(app, "Cancel the study")
    assert not project.store.study.slots()


def test_a_set_is_renamed_and_is_deleted_only_as_the_lead_saw_it(project):
    add_marked(project, "anna", "<PER>Ana</PER>")
    app = page(project, "documents")
    labelled(app.toggle, "Sets").set_value(True).run()
    labelled(app.selectbox, "Set").select("anna").run()
    labelled(app.text_input, "New name").set_value("ana")
    press(app, "Rename the set")
    labelled(app.selectbox, "Set").select("ana").run()
    press(app, "Delete the set")
    assert "type its name" in app.error[0].value
    put(project, "ana", "d0", [])
    for left in (["ana"], []):
        labelled(app.text_input, "To delete it").set_value("ana")
        press(app, "Delete the set")
        assert list(project.store.sets.kinds()) == left
