"""People go on saving while long work runs. A second connection plays their part."""

import sqlite3
from threading import Thread

import pytest
from filelock import FileLock, Timeout

from goldspan import ImportOptions, Project, Span, consolidate, import_files
from goldspan.corpus.annotation import Status
from goldspan.corpus.errors import ProjectError
from goldspan.projects.annotation.annotator_work import Work, open_document, save_work
from goldspan.projects.documents.erasure import forget
from goldspan.projects.gold.disputes import settle
from goldspan.projects.overview import Overview
from goldspan.projects.team import assignment
from goldspan.store import database
from tests.store.test_store import assert_whole, contents
from tests.support import dump, jsonl, load, put, texts, triples

TEXT, ANA, EVA = "Ana met Eva", Span(0, 3, "PER"), Span(8, 11, "PER")
IDS = ["n1", "n2", "n3", "n4"]


@pytest.fixture
def other(project, monkeypatch):
    """Another person's connection, on which a save that would have to wait fails instead."""
    monkeypatch.setattr(database, "WAIT_FOR_WRITER_SECONDS", 0)
    with Project(project.folder) as opened:
        yield opened


@pytest.fixture
def between_turns(project, monkeypatch):
    """Make each turn one item long, and run the steps given, one in each of the first pauses."""
    steps = []
    monkeypatch.setattr(database, "TURN_SECONDS", 0)
    monkeypatch.setattr(project.store, "_pause", lambda: steps and steps.pop(0)())
    yield lambda *given: steps.extend(given)
    assert not steps, "the work never paused"


def notes_file(files, ids, spans=()):
    lines = [
        {"id": doc, "text": TEXT, "label": [list(one) for one in triples(spans)]} for doc in ids
    ]
    return files({"n.jsonl": jsonl(*lines)})


def read_by_two(project):
    for doc in IDS:
        put(project, "ana", doc, [ANA], text=TEXT)
        put(project, "ben", doc, [ANA, EVA])


def test_a_save_that_waits_gets_in_between_two_turns(project, monkeypatch):
    def save():
        with Project(project.folder) as own:
            put(own, "ana", "n", [], text=TEXT)

    def until_saved():
        saver.start()
        for _ in range(500):
            if not project.store.documents.has("n"):
                yield

    monkeypatch.setattr(database, "TURN_SECONDS", 0)
    saver, waited = Thread(target=save), []
    project.store.write_in_turns(until_saved(), waited.append)
    saver.join()
    assert 0 < len(waited) < 500


def test_a_failed_turn_is_taken_back_whole(project, between_turns):
    def write(doc):
        put(project, "ana", doc, [], text=TEXT)
        if doc == "n2":
            raise sqlite3.OperationalError

    with pytest.raises(sqlite3.OperationalError):
        project.store.write_in_turns(IDS, write)
    assert list(texts(project)) == ["n1"]


def test_people_save_while_an_import_reads_and_see_none_of_it(files, project, other):
    def save(done, _):
        assert not set(IDS) & set(texts(other))
        put(other, "ana", f"own{done}", [ANA], text=TEXT)

    import_files(project, [notes_file(files, IDS)], progress=save)
    assert len(texts(project)) == 8


def test_an_import_gives_way_to_work_saved_in_its_set_meanwhile(
    files, project, other, between_turns
):
    for doc in IDS[:3]:
        put(project, "ana", doc, [], text=TEXT, status=Status.DRAFT)
    between_turns(lambda: put(other, "ana", "n2", [EVA]))
    report = load(project, notes_file(files, IDS, [ANA]), set_name="ana")
    assert [project.spans("ana", doc) for doc in IDS] == [(ANA,), (EVA,), (ANA,), (ANA,)]
    assert report.annotations_saved == {"ana": 3}
    assert len(project.store.sets.history("ana", "n2")) == 2
    assert [count for note, count in report.notes.items() if "during the import" in note] == [1]


def test_nobody_sees_a_part_of_an_import_while_it_is_written(files, project, other, between_turns):
    def seen():
        sets = other.store.sets
        history = sets.history("ana", "n1"), sets.first_finished("ana")
        return texts(other), sets.statuses("ana"), history, Overview(other, "").version_of(["ana"])

    def look():
        Project(project.folder).close()
        assert seen() == before

    put(project, "ana", "n1", [], text=TEXT, status=Status.DRAFT)
    before = seen()
    between_turns(*[look] * 7)
    load(project, notes_file(files, IDS, [ANA]), set_name="ana")
    assert [other.spans("ana", doc) for doc in IDS] == [(ANA,)] * 4
    assert_whole(project.folder)


def test_figures_are_out_of_date_after_an_import_that_a_save_overtook(
    files, project, other, between_turns
):
    def save():
        put(other, "ana", "n2", [EVA])
        versions.append(Overview(other, "").version_of(["ana"]))

    versions = []
    read_by_two(project)
    between_turns(save)
    load(project, notes_file(files, ["n1"], [EVA]), set_name="ana")
    assert Overview(other, "").version_of(["ana"]) not in versions


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("work", ["import", "merge"])
def test_work_that_fails_while_it_writes_changes_nothing(
    work, turns, files, project, between_turns
):
    def fail():
        raise sqlite3.OperationalError("database or disk is full")

    read_by_two(project)
    before, folder = contents(project), notes_file(files, ["n1", "n5", "n6"], [EVA])
    between_turns(*[dict] * turns, fail)
    with pytest.raises(sqlite3.OperationalError):
        {
            "import": lambda: load(project, folder, set_name="cleo", split="train"),
            "merge": lambda: consolidate(project, ["ana", "ben"], "gold"),
        }[work]()
    assert contents(project) == before
    assert project.store.column("PRAGMA foreign_keys") == [1]


@pytest.mark.parametrize(("name", "doc"), [("ben", "n1"), ("ana", "own")])
def test_an_import_is_refused_if_its_document_or_set_was_added_meanwhile(
    name, doc, files, project, other, between_turns
):
    between_turns(lambda: put(other, name, doc, [], text="Other"))
    with pytest.raises(ProjectError, match="nothing was changed"):
        load(project, notes_file(files, IDS, [ANA]), set_name="ana")
    assert (texts(project), len(dump(project)["revisions"])) == ({doc: "Other"}, 1)
    assert_whole(project.folder)


def test_an_import_can_be_part_of_a_larger_transaction(files, project):
    with project.store.transaction():
        load(project, notes_file(files, IDS, [ANA]), set_name="ana")
    assert project.store.sets.done("ana") == IDS
    assert_whole(project.folder)


def test_a_skipped_file_leaves_nothing_that_a_later_one_clashes_with(files, project):
    tables = {
        "a.csv": 'id,text\n1,old\n2,"y\n',
        "b.csv": "id,text\n1,new\n",
        "c.csv": "id,text\n1,new\n",
    }
    report = load(project, files(tables), set_name=None, skip_bad=True)
    assert (texts(project), len(report.skipped), report.documents_known) == ({"1": "new"}, 1, 1)


@pytest.mark.parametrize("work", ["import", "merge", "assign", "forget"])
def test_long_work_keeps_other_long_work_out(work, files, project, monkeypatch):
    def checked_transaction():
        with pytest.raises(Timeout):
            FileLock(project.folder / "project.db-lock").acquire(timeout=0)
        checks.append(True)
        return transaction()

    read_by_two(project)
    checks, transaction = [], project.store.transaction
    monkeypatch.setattr(project.store, "transaction", checked_transaction)
    {
        "import": lambda: import_files(project, [notes_file(files, ["n5"])], ImportOptions()),
        "merge": lambda: consolidate(project, ["ana", "ben"], "gold"),
        "assign": lambda: assignment.assign(project, ["ana", "ben"]),
        "forget": lambda: forget(project, ["n1"]),
    }[work]()
    assert checks


@pytest.mark.parametrize("stage", ["deciding", "writing"])
def test_a_merge_keeps_rulings_made_while_it_runs(stage, project, other, between_turns):
    def rule(done=2, _=None):
        for doc in ("n1", "n3") if done == 2 else ():
            settle(other, "gold", doc, "cleo", accept="8-11")

    read_by_two(project)
    consolidate(project, ["ana", "ben"], "gold")
    for doc in IDS:
        put(project, "ana", doc, [ANA], seconds=5)
    between_turns(*[rule] * (stage == "writing"))
    consolidate(project, ["ana", "ben"], "gold", progress=rule if stage == "deciding" else None)
    assert [project.spans("gold", doc) for doc in IDS] == [(ANA, EVA), None, (ANA, EVA), None]
    assert project.store.sets.stale("gold") == []


def test_a_merge_takes_in_readings_saved_while_it_runs(project, other, between_turns):
    def behind_ahead_and_new():
        put(other, "ana", "n1", [ANA, EVA])
        put(other, "ana", "n3", [ANA, EVA])
        put(other, "ana", "n5", [EVA], text=TEXT)
        put(other, "ana", "n4", [], status=Status.DRAFT)
        put(other, "ben", "n4", [], status=Status.DRAFT)

    read_by_two(project)
    # The last comes while the merge is going back over the first ones.
    between_turns(behind_ahead_and_new, *[dict] * 5, lambda: put(other, "ben", "n2", [ANA]))
    report = consolidate(project, ["ana", "ben"], "gold")
    gold = [project.spans("gold", doc) for doc in [*IDS, "n5"]]
    assert gold == [(ANA, EVA), (ANA,), (ANA, EVA), None, (EVA,)]
    assert (report.documents, report.spans) == ({"agreed": 3, "single-read": 1}, 6)
    assert project.store.counts.unmerged("gold", ["ana", "ben"]) == 0


@pytest.mark.parametrize("doc", IDS)
def test_a_document_opened_while_readers_are_chosen_stays_its_readers(
    doc, files, project, other, between_turns, monkeypatch
):
    def plan_while_it_is_opened(*given, plan=assignment._plan):
        made = plan(*given)
        [name] = {"ana", "ben"} - {*made[doc].chosen}
        opened.update(name=name, version=open_document(other, name, doc).version)
        return made

    def save():
        save_work(other, opened["name"], doc, Work(spans=[ANA], version=opened["version"]))

    load(project, notes_file(files, IDS), set_name=None)
    project.settings.put("app", "suggestions", "")
    opened = {}
    monkeypatch.setattr(assignment, "_plan", plan_while_it_is_opened)
    between_turns(save)
    assignment.assign(project, ["ana", "ben"], overlap=0)
    readers = project.store.assignments.readers()
    assert (readers[doc], sum(map(len, readers.values()))) == ({opened["name"]}, 4)


def test_an_interrupted_assignment_is_finished_by_running_it_again(files, project, between_turns):
    def interrupt():
        raise KeyboardInterrupt

    load(project, notes_file(files, map(str, range(20))), set_name=None)
    between_turns(*[dict] * 9, interrupt)
    with pytest.raises(KeyboardInterrupt):
        assignment.assign(project, ["ana", "ben"], overlap=0.2)
    shares = assignment.assign(project, ["ana", "ben"], overlap=0.2).annotators.values()
    assert [(one.assigned, one.shared) for one in shares] == [(12, 4), (12, 4)]
