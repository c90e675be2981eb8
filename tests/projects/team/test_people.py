import pytest

from goldspan import GoldspanError, ImportOptions, consolidate, plan_study
from goldspan.corpus.messages.message import in_app
from goldspan.projects.app_settings import app_settings_of, readers
from goldspan.projects.documents.uploads import import_uploads
from goldspan.projects.team.assignment import assign
from goldspan.projects.team.user_accounts import account_roles, remove_account
from goldspan.projects.tools.push_plan import PushOptions, PushPlan
from tests.support import add_marked, dump, load, put, run

NOTE = {"n.txt": "<PER>Ana</PER>"}


@pytest.fixture
def notes(project):
    add_marked(project, None, *(f"Ana {number}" for number in range(8)))
    return project


@pytest.mark.parametrize(
    "name_them",
    [
        assign,
        lambda project, names: plan_study(project, names, 4),
        lambda project, names: PushPlan(project, PushOptions(annotators=names)).team("tool", ""),
    ],
)
def test_a_name_in_any_letter_case_is_one_person(name_them, notes):
    name_them(notes, ["Cleo", " cleo"])
    name_them(notes, ["CLEO"])
    assert readers(notes) == ["Cleo"]


def test_a_leaver_a_checker_and_an_imported_set_are_known_in_any_letter_case(notes, files):
    assign(notes, ["Cleo", "Ben"])
    assert list(assign(notes, leaving="ben").annotators) == ["Cleo"]
    with pytest.raises(GoldspanError, match="only someone else"):
        plan_study(notes, ["Cleo"], 4, checker="cleo")
    assert list(load(notes, files(NOTE), set_name="cleo").annotations_saved) == ["Cleo"]


def test_two_people_whom_a_project_has_in_two_spellings_stay_two(notes):
    for name in ("Cleo", "cleo"):
        put(notes, name, "d0", [])
    assert list(assign(notes, ["cleo", "Cleo"]).annotators) == ["Cleo", "cleo"]


@pytest.mark.parametrize("name", ["gold", "suggestions"])
def test_a_newcomer_cannot_take_the_name_of_the_apps_set(name, notes):
    with pytest.raises(GoldspanError, match="is kept for the app's"):
        assign(notes, [name])


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [
        ("gold", {"gold": "gold"}),
        ("Gold", {"gold": "gold"}),
        ("suggestions", {"suggestions": "model"}),
        ("ana", {"ana": "person"}),
    ],
)
def test_an_upload_named_like_the_apps_set_is_of_its_kind(typed, kinds, project):
    import_uploads(project, [("n.txt", b"<PER>Ana</PER>")], ImportOptions(set_name=typed))
    assert project.store.sets.kinds() == kinds


def test_an_upload_cannot_make_a_person_named_gold(project):
    options, before = ImportOptions(set_name="gold", kind="person"), dump(project)
    with pytest.raises(GoldspanError) as raised:
        import_uploads(project, [("n.txt", b"<PER>Ana</PER>")], options)
    assert "kept for the app's gold set" in in_app(raised.value) and dump(project) == before


def test_merge_works_after_the_command_line_has_made_a_person_named_gold(project, files):
    run("import", files(NOTE), "--set", "gold", "-p", project.folder)
    consolidate(project, readers(project), app_settings_of(project).gold)
    assert project.store.sets.kinds() == {"gold": "person", "gold-2": "gold"}
    assert app_settings_of(project).gold == "gold-2"


def test_a_removed_accounts_unfinished_documents_go_to_the_others(notes):
    notes.store.accounts.put("ben", "annotator", "hash")
    assign(notes, ["ana", "ben"], overlap=0)
    finished = next(doc for doc, who in notes.store.assignments.readers().items() if "ben" in who)
    put(notes, "ben", finished, [])
    said = run("account", "Ben", "--remove", "-p", notes.folder).stdout
    assert "given to the others: 3." in said and account_roles(notes) == {}
    assert (notes.store.worklists.progress("ana").total, notes.spans("ben", finished)) == (7, ())


def test_the_last_annotators_documents_wait_for_a_newcomer(notes):
    notes.store.accounts.put("ben", "annotator", "hash")
    assign(notes, ["ben"], overlap=0)
    assert remove_account(notes, "ben").notes.total() == 8
    assert assign(notes, ["ana"]).added == 8
