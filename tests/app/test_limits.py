"""Commands that are killed, or short of memory."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest

from goldspan.projects.jobs import Jobs
from goldspan.projects.project import private_folder
from tests.support import GOLDSPAN, add_marked, put, run, wait_for, write

pytestmark = pytest.mark.slow

# The command line, which halts once it has written its first file into a draft.
HALTING = """
import os, pathlib, time
from goldspan.app.cli.main import main

def halt_after(write):
    def halting(path, *arguments, **options):
        result = write(path, *arguments, **options)
        inside = os.path.relpath(path)
        if "goldspan-" in inside and not inside.startswith(".."):
            print("halted", flush=True)
            time.sleep(600)
        return result
    return halting

pathlib.Path.open = halt_after(pathlib.Path.open)
main()
"""
COMMANDS = {
    "export": "export a --format brat --out out",
    "deidentify": "deidentify a --out out",
    "release": "release a --out out",
    "backup": "backup out",
    "train": "train crf --from a",
}


def drafts(project):
    return list(project.folder.rglob("*goldspan-*/"))


@contextmanager
def halted(project, command):
    add_marked(project, "a", "Vino <PER>Ana</PER>.")
    (project.folder / "out").mkdir()
    arguments = [sys.executable, "-c", HALTING, *COMMANDS[command].split()]
    with subprocess.Popen(arguments, cwd=project.folder, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"halted\n"
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_rerun_deletes_what_a_killed_run_left(project, command):
    with halted(project, command):
        live = drafts(project)
        run(*COMMANDS[command].split(), cwd=project.folder, code=int(command != "train"))
        assert live and all(draft.is_dir() for draft in live)
    run(*COMMANDS[command].split(), cwd=project.folder)
    assert [path.name[:12] for path in drafts(project)] == ["goldspan-crf"] * (command == "train")


@pytest.mark.parametrize("command", ["deidentify", "train"])
def test_sigterm_leaves_nothing(project, command):
    with halted(project, command) as process:
        process.terminate()
        code = process.wait()
    assert (drafts(project), list((project.folder / "out").iterdir())) == ([], [])
    assert code == 128 + signal.SIGTERM


def test_a_server_that_stops_deletes_the_drafts_of_its_jobs(project):
    def work(project):
        with private_folder(project) as folder:
            (folder / "upload.txt").write_text("Ana")
            time.sleep(600)

    with closing(Jobs(project.folder)) as jobs:
        jobs.start("import", work)
        wait_for(lambda: list(project.folder.rglob("upload.txt")))
    assert list(project.folder.rglob("upload.txt")) == []


def under_limit(kilobytes, *arguments, cwd):
    # OpenBLAS reserves memory for each core, which would make the limit depend on the machine.
    return subprocess.run(
        ["sh", "-c", f'ulimit -v {kilobytes} && exec "$@"', "sh", *GOLDSPAN, *arguments],
        cwd=cwd,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "2"},
        capture_output=True,
        text=True,
    )


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_init_refuses_a_pattern_before_it_fills_the_memory(tmp_path):
    source = "name: g\nlabels: [{name: A, patterns: ['((a{1000}){1000}){1000}']}]"
    write(tmp_path, {"g.yaml": source})
    result = under_limit(1_000_000, "init", "p", "--guideline", "g.yaml", cwd=tmp_path)
    assert "g.yaml:2: labels.patterns: the pattern's repeats" in result.stderr
    assert not (tmp_path / "p").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_report_draws_its_plots_under_a_limit_on_memory(project):
    add_marked(project, "a", "Vino <PER>Ana</PER>.", "De <LOC>Lugo</LOC>.")
    put(project, "b", "d0", project.spans("a", "d0"))
    result = under_limit(8_000_000, "report", cwd=project.folder)
    assert result.returncode == 0, result.stderr
    assert "data:image/svg" in (project.folder / "report.html").read_text("utf-8")
