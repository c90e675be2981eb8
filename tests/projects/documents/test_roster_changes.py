import json

import pytest
from typer.testing import CliRunner

from goldspan import GoldspanError, Project, export, preannotate
from goldspan.app.cli.main import app
from goldspan.projects.documents.backup import backup
from goldspan.projects.documents.erasure import forget
from goldspan.projects.documents.roster_changes import add_uploaded_roster
from goldspan.projects.learning.loop import learn
from goldspan.projects.suggestions.live_suggester import Suggester
from goldspan.store.roster_rows import RosterRows
from tests.support import add_marked, marked

TABLE = """\
subject,name,mrn,role,ward
p1,June Okafor,4471902,,North
p2,Tolu Adeyemi,5512093,,North
,"OKAFOR, JUNE",,,
,June Okafor,9990001,,
,Priya Raghavan,,doctor,
,Wiremu Ngata,7731204,,
"""


def add(project, table=TABLE):
    return add_uploaded_roster(project, "roster.csv", table.encode())


def holds(folder, word):
    return any(
        word.lower().encode() in file.read_bytes().lower()
        for file in folder.rglob("*")
        if file.is_file()
    )


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_a_new_roster_refreshes_the_suggestions_and_the_same_one_does_not(project):
    [note] = add_marked(project, None, "Trial of adeyemi was stopped, and raghavan was tried.")
    assert learn(project).refreshed == 1
    assert marked(project, "suggestions", note) == []
    assert add(project).rows_added == 6
    assert learn(project).refreshed == 1
    assert marked(project, "suggestions", note) == [("adeyemi", "PER"), ("raghavan", "PER")]
    again = add(project, "MRN;Name;Subject\n4471902;June Okafor;p1\n")
    assert (again.rows_added, again.rows_known) == (0, 1)
    assert learn(project).refreshed == 0


def test_a_request_for_the_version_reads_no_rows(project, monkeypatch):
    before = Suggester("rules").version(project)
    add(project)
    monkeypatch.setattr(RosterRows, "all", None)
    monkeypatch.setattr(RosterRows, "index", None)
    assert Suggester("rules").version(project) != before


def test_it_reaches_other_processes_and_backups_but_no_export(project, tmp_path):
    notes = add_marked(project, None, *["adeyemi rang."] * 40)
    add(project)
    preannotate(project, "rules", "tagged", workers=2)
    assert marked(project, "tagged", notes[-1]) == [("adeyemi", "PER")]
    export(project, "tagged", "brat", tmp_path / "out")
    assert not holds(tmp_path / "out", "Ngata")
    backup(project, tmp_path / "copy")
    with Project(tmp_path / "copy") as copy:
        assert copy.store.roster.all() == project.store.roster.all()


def test_a_subjects_rows_go_with_their_last_document(project):
    first, last = add_marked(project, None, "One.", "Two.", subject="p1")
    add(project)
    assert forget(project, [first]).roster_rows == 0
    report = forget(project, [last])
    # The namesake has another record number, and stays.
    assert (report.roster_rows, project.store.roster.count()) == (2, 4)
    assert not holds(project.folder, "4471902")
    assert "tied to no subject remain: 2" in report.warnings[0]


@pytest.mark.parametrize(
    ("what", "gone"),
    [
        ({"subjects": ["p2"]}, "Adeyemi"),
        ({"subjects": ["07731204"]}, "Ngata"),
        ({"roster_entries": ["raghavan, priya"]}, "Raghavan"),
        ({"roster_entries": ["773-12-04"]}, "Ngata"),
    ],
)
def test_someone_who_is_only_in_the_roster_can_be_erased(project, what, gone):
    add(project)
    version = project.store.roster.version()
    assert holds(project.folder, gone)
    report = forget(project, **what)
    assert (report.documents, report.roster_rows) == (0, 1)
    assert not holds(project.folder, gone)
    assert project.store.roster.version() not in (version, "")


def test_a_forgotten_subjects_metadata_finds_their_untied_row(project):
    add_marked(project, None, "One.", subject="x", metadata={"mrn": "7731204"})
    add(project)
    assert forget(project, subjects=["x"]).roster_rows == 1
    assert not holds(project.folder, "Ngata")


def test_an_unknown_subject_or_entry_erases_nothing(project):
    add(project)
    for unknown in ({"subjects": ["p1", "p9"]}, {"subjects": ["p1"], "roster_entries": ["Okafor"]}):
        with pytest.raises(GoldspanError, match="Nothing was erased") as refusal:
            forget(project, **unknown)
        assert "Okafor" not in str(refusal.value)
    assert project.store.roster.count() == 6


def test_the_commands_report_columns_and_counts_and_never_names(files, tmp_path):
    given = files({"r.csv": TABLE, "bad.csv": "name,mrn\na,1,2\n", "a.txt": "adeyemi rang."})
    good, bad, study = given / "r.csv", given / "bad.csv", tmp_path / "study"
    with pytest.raises(GoldspanError, match=r"bad\.csv:2"):
        run("init", study, "--guideline", "hipaa", "--roster", bad)
    assert not study.exists()
    said = run("init", study, "--guideline", "hipaa", "--roster", good).output
    assert "Roster rows: 6 new, 0 seen before." in said
    assert "mrn (record), role (role).\nColumns ignored: ward." in said
    with pytest.raises(GoldspanError, match=r"bad\.csv:2"):
        run("import", given / "a.txt", "--roster", bad, "-p", study)
    imported = run("import", given / "a.txt", "--roster", good, "-p", study, "--json")
    assert json.loads(imported.stdout)["documents_added"] == 1
    assert "0 new, 6 seen before" in imported.stderr
    with pytest.raises(GoldspanError, match=r"bad\.csv:2"):
        run("roster", bad, "--clear", "-p", study)
    counted = run("roster", "-p", study).output
    assert "Rows in the roster: 6." in counted and "Okafor" not in said + counted
    assert "The roster is empty" in run("roster", "--clear", "-p", study).output
    assert not holds(study, "Ngata")
