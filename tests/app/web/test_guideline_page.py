from streamlit.testing.v1 import AppTest

from goldspan import Project


def page(folder):
    from types import SimpleNamespace

    from goldspan import Project
    from goldspan.app.web.pages import corpus_pages

    with Project(folder) as project:
        corpus_pages.guideline(SimpleNamespace(project=project))


def test_the_lead_sets_a_kind(project):
    app = AppTest.from_function(page, args=(project.folder,), default_timeout=60).run()
    assert list(app.dataframe[0].value["Kind"])[:2] == ["name (guessed)", "place (guessed)"]
    app.button_group[0].set_value("Set the kind").run()
    app.selectbox[0].select("LOC")
    app.selectbox[1].select("city")
    app.button[0].click().run()
    assert not app.exception
    with Project(project.folder) as reopened:
        assert reopened.guideline.by_name["LOC"].kind == "city"


def test_a_new_name_may_have_spaces_as_on_the_start_page(project):
    app = AppTest.from_function(page, args=(project.folder,), default_timeout=60).run()
    app.button_group[0].set_value("Rename").run()
    app.selectbox[0].select("PER")
    app.text_input[0].set_value("First name")
    app.button[0].click().run()
    app.button_group[0].set_value("Add a label").run()
    app.text_input[0].set_value(" Bed number ")
    app.button[0].click().run()
    assert list(app.dataframe[0].value["Label"]) == ["First_name", "LOC", "ORG", "Bed_number"]
