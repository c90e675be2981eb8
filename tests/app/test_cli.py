import subprocess
import sys

import pytest

import goldspan
from tests.support import jsonl, put, run, run_json


def test_help_imports_nothing_heavy():
    code = "import sys, goldspan.app.cli.main; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert loaded.isdisjoint(
        {"pydantic", "numpy", "lxml", "httpx", "faker", "regex", "rich.console"}
    )


def test_every_public_name_resolves():
    assert all(callable(getattr(goldspan, name)) for name in goldspan.__all__)


def test_the_loop_from_the_command_line(files, tmp_path):
    line = {"id": "[bold]n", "text": "Ana vive en Lugo"}
    right = files({"n.jsonl": jsonl(line | {"label": [[0, 3, "PER"], [12, 16, "LOC"]]})})
    wrong = files({"n.jsonl": jsonl(line | {"label": [[0, 8, "PER"], [12, 16, "place"]]})})
    run("init", tmp_path / "p", "--guideline-from", right)
    here = {"cwd": tmp_path / "p"}
    run("import", right, "--set", "a", **here)
    run("import", wrong, "--set", "b", "--map", "place=LOC", **here)
    run("train", "crf", "--from", "a", **here)
    run("preannotate", "--with", "crf", "--set", "crf", **here)

    scores = run_json("score", "b", "--against", "a", **here)
    assert [scores[key] for key in ("precision", "recall", "f1")] == [0.5] * 3
    work = run_json("workload", "b", "--against", "a", "--script", **here)
    assert [work[key] for key in ("actions", "resize", "from_scratch", "saving")] == [1, 1, 2, 2]
    assert work["script"][0]["after"]["end"] == 3
    assert run_json("workload", "b", "--against", "a", "--cost", "resize=5", **here)["cost"] == 2
    assert run_json("workload", "a", "--against", "a", **here)["saving"] is None
    table = run("workload", "b", "--against", "a", "--by", "document", "--script", **here).stdout
    assert "[bold]n   resize  PER 0-8  PER 0-3" in table

    assert "Open disputes: 2" in run("consolidate", "a", "b", "--into", "gold", **here).stdout
    assert [d["marked_by"] for d in run_json("disputes", "gold", **here)] == [["b"], ["a"]]
    assert "gold: 1 disputed" in run("status", **here).stdout
    run("consolidate", "a", "b", "crf", "--into", "gold", **here)
    run("export", "gold", "--format", "inline", "--out", tmp_path / "out", **here)
    assert (tmp_path / "out/[bold]n.txt").read_text() == "<PER>Ana</PER> vive en <LOC>Lugo</LOC>"

    assert [r["set"] for r in run_json("history", "[bold]n", **here)] == [
        "a",
        "b",
        "crf",
        "gold",
        "gold",
    ]
    assert "keeps to the guideline" in run("validate", "gold", **here).stdout
    run("handbook", **here)
    assert "<h3>LOC" in (tmp_path / "p/handbook.html").read_text("utf-8")
    run("forget", "[bold]n", **here)
    assert run_json("status", **here)["documents"] == 0


def test_validate_fails_on_a_violation(project):
    put(project, "a", "n", [goldspan.Span(0, 4, "PER")], text="Ana,")
    assert "edge punctuation" in run("validate", "a", "-p", project.folder, code=1).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("status -p elsewhere", "not a goldspan project"),
        ("init other --guideline nope", "no such guideline"),
        ("import nope", "no such file"),
        ("import guideline.yaml --format nope", "not a format"),
        ("import guideline.yaml --encoding nope", "not an encoding"),
        ("score a --against nope", "There is no set nope. The sets are: a."),
        ("workload a", "no finished document whose suggestions are on record"),
        ("preannotate --with rules --set r --split nope", "No document is in the split"),
        ("train rules --from a", "needs no training"),
        ("train crf --from a --name ../x", "can't be a name"),
        ("export a --format nope --out x", "not a format"),
        ("export a --format brat --out project.db/x", "project.db"),
        ("pull label-studio", "Nothing was pushed"),
    ],
)
def test_a_mistake_is_one_line_on_stderr(arguments, message, project):
    put(project, "a", "n", [], text="Ana")
    result = run(*arguments.split(), cwd=project.folder, code=1)
    [line] = result.stderr.splitlines()
    assert line.startswith("Error: ") and message in line and not result.stdout
