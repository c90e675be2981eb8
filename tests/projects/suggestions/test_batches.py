"""Pre-annotation in several processes, and on a real local Ray cluster."""

import os
import subprocess
import sys

import psutil
import pytest

from goldspan import preannotate, train
from tests.support import GOLDSPAN, add_marked, add_notes, needs, run_json, wait_for


@pytest.fixture
def log(files, plugin, project):
    plugin("tests.projects.suggestions.faulty", "Faulty")
    folder = files({})
    (project.folder / "goldspan.toml").write_text(f"[preannotators.plugin]\nlog = '{folder}'")
    return folder


def command(project, *options, name="plugin"):
    return ["preannotate", "--with", name, "--set", "m", "-p", str(project.folder), *options]


def is_running(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def saved_once(project):
    query = "SELECT count(*), count(DISTINCT document) FROM revisions"
    return tuple(project.store.run(query).fetchone()) == (len(project.store.documents.ids()),) * 2


@pytest.mark.full
def test_processes_and_ray_give_what_one_process_gives(labels_only, tmp_path):
    needs("ray")
    # As on macOS, the temporary folder is too deep for a socket.
    (deep := tmp_path / ("x" * 60)).mkdir()
    env = os.environ | {"TMPDIR": str(deep)}
    ids = list(add_notes(labels_only, 80, finished=3))
    train(labels_only, "ensemble", "a")
    preannotate(labels_only, "ensemble", "one", workers=1)
    assert preannotate(labels_only, "ensemble", "two", workers=2, limit=70).documents == 70
    assert preannotate(labels_only, "ensemble", "two", workers=2).documents == 10
    assert run_json(*command(labels_only, "--ray", name="ensemble"), env=env)["documents"] == 80
    one, two, ray = ([labels_only.spans(name, doc) for doc in ids] for name in ("one", "two", "m"))
    assert all(one)
    assert one == two == ray


def test_a_document_that_raises_or_kills_its_process_fails_alone(log, project):
    texts = ["fine"] * 12
    texts[2], texts[5], texts[9] = "raise secret", "kill always", "kill once"
    add_marked(project, None, *texts)
    report = preannotate(project, "plugin", "m", workers=2)
    assert (report.documents, list(report.failed)) == (10, ["d2", "d5"])
    assert report.failed["d2"].startswith("ValueError in faulty.py")
    assert "secret" not in str(report.failed)
    assert saved_once(project)


@pytest.mark.slow
def test_a_killed_run_leaves_no_workers_and_is_resumed(log, project):
    add_marked(project, None, "fine", "slow", "fine", "hang", "fine")
    process = subprocess.Popen([*GOLDSPAN, *command(project, "--workers", "2")])
    wait_for(lambda: project.store.sets.done("m"))
    process.kill()
    process.wait()
    pids = [file.name.removeprefix("loaded-") for file in log.glob("loaded-*")]
    assert len(pids) > 1
    wait_for(lambda: not any(map(is_running, pids)))
    (log / "go on").touch()
    left = 5 - len(project.store.sets.done("m"))
    assert 0 < run_json(*command(project))["documents"] == left
    assert saved_once(project)


@pytest.mark.full
def test_a_ray_worker_that_is_killed_loses_nothing(log, project, tmp_path_factory):
    needs("ray")
    add_marked(project, None, *["fine"] * 10, "kill once", "raise secret", *["fine"] * 10)
    script = (
        "import sys, ray\n"
        "cluster = ray.init(num_cpus=2, include_dashboard=False, object_store_memory=10**8)\n"
        "print('at', cluster.address_info['gcs_address'], flush=True)\n"
        "sys.stdin.read()"
    )
    own = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], env=os.environ | own, **pipes) as cluster:
        address = next(line for line in cluster.stdout if line.startswith("at ")).split()[1]
        report = run_json(
            *command(project, "--ray", address, "--workers", "1"), code=1, env=os.environ | own
        )
    assert (log / "killed").exists()
    assert (report["documents"], list(report["failed"])) == (21, ["d11"])
    assert saved_once(project)
    loads = [file.read_text() for file in log.glob("loaded-*")]
    # Once each: the command, the worker and its replacement.
    assert loads == ["x"] * 3
    assert len(list(log.glob("no-gpu-*"))) == 2
