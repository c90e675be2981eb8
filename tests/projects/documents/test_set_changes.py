import pytest

from goldspan import GoldspanError, Span, assign, consolidate, plan_study, preannotate
from goldspan.corpus.annotation import SetKind
from goldspan.projects.annotation.annotator_work import Work, open_document, save_work
from goldspan.projects.app_settings import app_settings_of, readers
from goldspan.projects.documents.set_changes import delete_set, rename_set, set_contents
from goldspan.store.team import whole_sets
from tests.support import add_marked, dump, put, run

ANA, LUGO = Span(0, 3, "PER"), Span(4, 8, "LOC")


@pytest.fixture
def team(project):
    """Ana and ben disagree on d0, and ana has edits open on d1."""
    add_marked(project, None, *(f"Ana Lugo {number}" for number in range(6)))
    preannotate(project, "rules", "suggestions")
    assign(project, ["ana", "ben"], overlap=1)
    put(project, "ana", "d0", [ANA, LUGO], shown=(ANA,))
    put(project, "ben", "d0", [ANA])
    edit(project, "ana", "d1", [ANA])
    return project


def edit(project, name, doc, spans):
    version = open_document(project, name, doc).version
    save_work(project, name, doc, Work(spans=spans, version=version))


def test_a_renamed_person_keeps_work_account_documents_and_votes(team):
    store = team.store
    store.accounts.put("ana", "curator", "hash")
    store.accounts.begin_session("ticket", "ana", 0, 9)
    consolidate(team, ["ana", "ben"], "gold")
    merged = store.sets.get("gold", "d0").key
    run("sets", "rename", "ana", "Zoë", "-p", team.folder)
    assert (readers(team), store.assignments.team()) == (["Zoë", "ben"], ["Zoë", "ben"])
    assert store.accounts.roles() == {"Zoë": "curator"}
    assert not store.accounts.signed_in("ticket", 1)
    assert [span.key for span in open_document(team, "Zoë", "d1").spans] == [ANA.key]
    rename_set(team, "Zoë", "zoë")
    consolidate(team, ["ben", "zoë"], "gold")
    gold = store.sets.get("gold", "d0")
    assert (gold.key, gold.disputes[0].marked_by) == (merged, ("zoë",))


def test_a_renamed_referee_is_still_no_reader(team):
    put(team, "cleo", "d0", [ANA])
    consolidate(team, ["ana", "ben"], "gold", referee="cleo")
    rename_set(team, "cleo", "dora")
    assert readers(team) == ["ana", "ben"]


def test_every_column_that_names_a_person_or_a_set_is_renamed(project):
    words = ("annotator", "curator", "set_name", "trained_from")
    named = {
        (table, column)
        for table in dump(project)
        for column in project.store.column("SELECT name FROM pragma_table_info(?)", (table,))
        if column in words
    }
    # One who works in a tool can't be renamed.
    assert named - {*whole_sets._NAMES_OF_PEOPLE, *whole_sets._NAMES_OF_SETS} == {
        ("remotes", "annotator")
    }


def test_the_settings_follow_a_rename_or_a_deletion(team):
    for name, kind in (("gold", SetKind.GOLD), ("later", SetKind.GOLD), ("new", SetKind.MODEL)):
        put(team, name, "d0", [], kind=kind)
    team.settings.put("app", "leave_out", ["ben"])
    team.settings.put("learning", "from", ["gold", "ben"])
    for old, new in (("gold", "final"), ("suggestions", "shown"), ("ben", "bo")):
        rename_set(team, old, new)
    setup = app_settings_of(team)
    assert (setup.gold, setup.suggestions, setup.leave_out) == ("final", "shown", ("bo",))
    delete_set(team, "bo", set_contents(team, "bo"))
    assert app_settings_of(team).leave_out == ()
    assert team.settings.names("learning", "from") == ["final"]


def test_renaming_a_person_named_gold_frees_the_name(project):
    add_marked(project, "gold", "<PER>Ana</PER>")
    project.store.accounts.put("ana", "annotator", "hash")
    rename_set(project, "gold", "ana")
    assert (app_settings_of(project).gold, readers(project)) == ("gold", ["ana"])
    assert project.store.accounts.password("ana") == "hash"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("nobody", "x", "There is no set nobody"),
        ("ana", "ana", "ana already"),
        ("ana", "BEN", "ben already"),
        ("ana", "lea", "lea already"),
        ("suggestions", "lea", "lea already"),
        ("ana", "Gold", "kept for the app's gold"),
        ("ana", "a/b", "be a name"),
        ("ana", " ", "be a name"),
        ("ben", "bo", "works in INCEpTION"),
    ],
)
def test_a_bad_rename_changes_nothing(old, new, reason, team):
    for name in ("ana", "lea"):
        team.store.accounts.put(name, "lead", "hash")
    team.settings.put("inception", "annotators", ["ben"])
    before = dump(team)
    with pytest.raises(GoldspanError, match=reason):
        rename_set(team, old, new)
    assert dump(team) == before


def test_the_command_deletes_annotations_only_with_yes(team):
    before, command = dump(team), ("sets", "delete", "ana", "-p", team.folder)
    said = run(*command, code=1).stderr
    assert "Documents: 1. Spans: 2. Documents with edits open in the editor: 1." in said
    assert dump(team) == before
    run(*command, "--yes")
    store = team.store
    assert (readers(team), store.assignments.team()) == (["ben"], ["ben"])
    assert len(team.spans("ben", "d0")) == 1 and not store.drafts.documents_of("ana")
    assert store.seals.unsealable() == {"d0", "d1"}
    assert not store.column("PRAGMA foreign_key_check")


@pytest.mark.parametrize(
    "save", [lambda p: put(p, "ana", "d0", [LUGO, ANA]), lambda p: edit(p, "ana", "d1", [LUGO])]
)
def test_work_saved_since_the_lead_looked_stops_a_deletion(save, team):
    seen = set_contents(team, "ana")
    save(team)
    with pytest.raises(GoldspanError, match="saved to the set meanwhile"):
        delete_set(team, "ana", seen)


def test_a_deleted_persons_documents_go_to_the_others_even_if_they_are_spelt_alike(project):
    add_marked(project, None, *(f"Ana {number}" for number in range(4)))
    for name in ("Cleo", "cleo"):
        project.store.sets.ensure(name, SetKind.PERSON)
    assign(project, ["Cleo", "cleo"], overlap=0)
    assert "given to the others: 2." in run("sets", "delete", "cleo", "-p", project.folder).stdout
    assert project.store.worklists.progress("Cleo").total == 4


@pytest.mark.parametrize(
    ("need", "reason"),
    [
        (lambda p: consolidate(p, ["ana", "ben"], "gold"), "gold was merged from ana"),
        (lambda p: plan_study(p, ["ana"], 4), "Cancel the study"),
        (lambda p: p.store.remotes.ensure("label-studio", "ana"), "works in Label Studio"),
        (lambda p: p.settings.put("learning", "from", ["ana"]), "learns only from ana"),
    ],
)
def test_a_set_that_something_rests_on_is_kept(need, reason, team):
    need(team)
    before = dump(team)
    with pytest.raises(GoldspanError, match=reason):
        delete_set(team, "ana", set_contents(team, "ana"))
    assert dump(team) == before


def test_deleted_gold_leaves_no_fix_or_practice_behind_and_can_be_merged_anew(team):
    store = team.store
    consolidate(team, ["ben"], "gold")
    store.practice.replace(["d0"])
    store.fixes.note(store.fixes.begin("gold", "cleo", "delete"), "d0", 1, 2)
    delete_set(team, "gold", set_contents(team, "gold"))
    assert not (store.practice.ids() or store.fixes.standing("gold"))
    assert consolidate(team, ["ben"], "gold").spans == 1
