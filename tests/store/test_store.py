import random
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from goldspan import GoldspanError, Project, Span, preannotate, train
from goldspan.projects.documents.backup import backup
from goldspan.projects.documents.erasure import forget
from tests.support import GOLDSPAN, dump, jsonl, load, put, run, texts

WRITER = """
import sys
from goldspan import Project, Span
from tests.support import put
with Project(sys.argv[1]) as project:
    for number in range(int(sys.argv[3])):
        put(project, sys.argv[2], f"{sys.argv[2]}-{number}", [Span(0, 3, "PER")], text="Ana " * 999)
        print(number, flush=True)
"""

# It is killed at its 40th document: once that is read, or between its text and its spans.
IMPORTER = """
import itertools, os, signal, sys
from goldspan import ImportOptions, Project, import_files
from goldspan.store import database, sets

def count(*_, calls=itertools.count(1)):
    if next(calls) == 40:
        os.kill(os.getpid(), signal.SIGKILL)

database.TURN_SECONDS = database._PAUSE_SECONDS = 0
if sys.argv[3] == "writing":
    sets.Sets.insert = lambda *given, insert=sets.Sets.insert: count() or insert(*given)
progress = count if sys.argv[3] == "reading" else None
import_files(Project(sys.argv[1]), [sys.argv[2]], ImportOptions(set_name="a"), progress=progress)
"""


def start_writer(project, name, saves):
    command = [sys.executable, "-c", WRITER, str(project.folder), name, str(saves)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def assert_whole(folder):
    with closing(sqlite3.connect(folder / "project.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []


def contents(project):
    """Every row but the counters of keys, which never go back."""
    return {**dump(project), "sqlite_sequence": None}


def wait_for(condition, process):
    while not condition():
        assert process.poll() is None, "it finished before it could be killed"
        time.sleep(0.005)


def test_only_the_owner_can_read_a_project(project):
    put(project, "a", "n", [], text="Ana")
    assert [
        p for p in (project.folder, *project.folder.iterdir()) if p.stat().st_mode & 0o077
    ] == []


def test_a_project_is_never_started_over(project):
    with pytest.raises(GoldspanError, match="a project already"):
        Project.create(project.folder, "hipaa")


def test_a_project_of_a_later_release_is_left_alone(project):
    project.store.run("PRAGMA user_version = 999")
    with pytest.raises(GoldspanError, match="later goldspan"):
        Project(project.folder)


def test_kill_while_an_import_reads_leaves_nothing_of_it(files, project):
    put(project, "a", "kept", [Span(0, 3, "PER")], text="Ana")
    folder = files({"n.jsonl": jsonl({"text": "Zebulonia " * 1500, "label": [[0, 9, "PER"]]}) * 50})
    before = dump(project)
    killed = subprocess.run([sys.executable, "-c", IMPORTER, project.folder, folder, "reading"])
    assert killed.returncode == -signal.SIGKILL
    assert_whole(project.folder)
    assert dump(project) == before
    every = [path for path in project.folder.rglob("*") if path.is_file()]
    assert not [path for path in every if b"Zebulonia" in path.read_bytes()]


@pytest.mark.parametrize("then", ["another command", "long work in the app"])
def test_kill_while_an_import_writes_leaves_nothing_of_it(then, files, project):
    put(project, "b", "kept", [Span(0, 3, "PER")], text="Ana")
    folder = files({"n.jsonl": jsonl({"text": "Ana left", "label": [[0, 3, "PER"]]}) * 50})
    before = contents(project)
    killed = subprocess.run([sys.executable, "-c", IMPORTER, project.folder, folder, "writing"])
    assert killed.returncode == -signal.SIGKILL
    assert (texts(project), list(project.store.sets.kinds())) == ({"kept": "Ana"}, ["b"])
    with Project(project.folder) if then == "another command" else project.store.long_work():
        assert contents(project) == before
    assert_whole(project.folder)
    assert load(project, folder).documents_added == 50


@pytest.mark.slow
def test_kill_at_any_moment_keeps_every_save_that_was_confirmed(project):
    delays = random.Random(0)
    for name in "abcde":
        with start_writer(project, name, 10**6) as writer:
            first = writer.stdout.readline()
            time.sleep(delays.random() / 10)
            writer.kill()
            confirmed = len((first + writer.stdout.read()).split())
        assert_whole(project.folder)
        saved = project.store.sets.done(name)
        assert len(saved) in (confirmed, confirmed + 1)
        assert [doc for doc in project.store.documents.ids() if doc[0] == name] == saved


@pytest.mark.slow
def test_preannotation_resumes_after_a_kill(files, project):
    load(
        project,
        files({"n.jsonl": jsonl({"text": "Ana vive en Lugo. " * 200}) * 1500}),
        set_name=None,
    )
    command = [*GOLDSPAN, "preannotate", "--with", "rules", "--set", "r", "-p", project.folder]
    with subprocess.Popen(command) as process:
        wait_for(lambda: project.store.sets.done("r"), process)
        process.kill()
    done = len(project.store.sets.done("r"))
    assert preannotate(project, "rules", "r").documents == 1500 - done > 0
    assert len(dump(project)["revisions"]) == 1500


def test_several_processes_write_at_once_and_a_backup_is_one_moment_of_it(project, tmp_path):
    writers = [start_writer(project, name, 150) for name in "abc"]
    writers[0].stdout.readline()
    backup(project, tmp_path / "copy")
    assert [(writer.communicate(), writer.returncode)[1] for writer in writers] == [0] * 3
    assert [len(project.store.sets.done(name)) for name in "abc"] == [150] * 3
    assert_whole(tmp_path / "copy")
    with Project(tmp_path / "copy") as copy:
        assert len(dump(copy)["heads"]) == len(texts(copy)) > 0


def test_a_backup_is_a_private_working_project_with_its_models(project, tmp_path):
    put(project, "a", "n", [Span(0, 3, "PER")], text="Ana left")
    train(project, "crf", "a")
    run("backup", tmp_path / "copy", "-p", project.folder)
    assert (tmp_path / "copy").stat().st_mode & 0o077 == 0
    with Project(tmp_path / "copy") as copy:
        assert dump(copy) == dump(project)
        assert preannotate(copy, "crf", "b").spans == 1
    with pytest.raises(GoldspanError, match="not an empty folder"):
        backup(project, tmp_path / "copy")


def test_forget_leaves_no_byte_of_a_subject_in_the_folder(files, project):
    def files_with(word):
        every = [path for path in project.folder.rglob("*") if path.is_file()]
        return [path for path in every if word in path.read_bytes().lower()]

    lines = [{"id": f"n{n}", "text": "Ana " * n, "label": [[0, 3, "PER"]]} for n in range(1, 300)]
    span = {"start": 0, "end": 9, "label": "PER", "note": "Zebulonia again"}
    for n in (5, 150):
        lines.insert(
            n,
            {
                "id": f"zebulonia{n}",
                "subject": "zebulonia",
                "text": "Zebulonia " * n * 9,
                "spans": [span],
            },
        )
    load(project, files({"n.jsonl": jsonl(*lines)}))
    put(project, "a", "zebulonia5", [])
    put(project, "b", "n1", [Span(0, 3, "PER")])
    train(project, "crf", "a")
    train(project, "crf", "b", name="innocent")
    assert len(files_with(b"zebulonia")) >= 2
    report = forget(project, subjects=["zebulonia"])
    assert (report.documents, report.models_deleted, report.warnings) == (2, ["crf"], [])
    assert files_with(b"zebulonia") == []
    assert (len(texts(project)), list(project.store.models.all())) == (299, ["innocent"])
    assert_whole(project.folder)


def test_forgetting_an_unknown_document_erases_nothing(project):
    put(project, "a", "n", [], text="Ana")
    with pytest.raises(GoldspanError, match="no document typo"):
        forget(project, ["n", "typo"])
    assert texts(project) == {"n": "Ana"}
