import re
import shlex
import shutil
import subprocess
import sys
import venv

import pytest

from goldspan import Project, score
from tests.support import ROOT, load, run, run_json, write


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
def test_the_demo_prints_the_true_saving_leaves_gold_and_overwrites_nothing(language, tmp_path):
    write(tmp_path, {"goldspan-demo/mine": ""})
    assert "not empty" in run("demo", "goldspan-demo", cwd=tmp_path, code=1).stderr
    output = run("demo", "--language", language, cwd=tmp_path).stdout
    folder = tmp_path / "goldspan-demo-2"
    saving = run_json("workload", "crf", "--against", "gold", "-p", folder)["saving"]
    assert re.search(rf"\ncrf .* {saving:.1f}x\n", output) and "simulated annotators" in output
    kinds = {name: s["kind"] for name, s in run_json("status", "-p", folder)["sets"].items()}
    assert "person" not in kinds.values()
    with Project(folder) as project:
        for format in ("brat", "xml"):
            load(project, folder / f"gold-{format}", set_name=format)
            report = score(project, format, "gold")
            assert (report.documents, report.total.f1) == (100, 1)
    for line in output.partition("Next:\n")[2].splitlines():
        if " serve " not in line:
            run(*shlex.split(line, comments=True)[1:], cwd=tmp_path)


@pytest.mark.full
def test_the_demo_with_label_studio_ends_by_itself_without_a_terminal(monkeypatch, tmp_path):
    monkeypatch.setenv("GOLDSPAN_LABEL_STUDIO_DATA", str(tmp_path / "server"))
    output = run("demo", "--label-studio", "--port", "0", cwd=tmp_path).stdout
    assert "Correct and submit 3 notes at http://127.0.0.1:" in output
    assert "Password:" not in output
    assert run_json("status", "-p", tmp_path / "goldspan-demo")["pushed"] == {"you": 3}


@pytest.mark.full
def test_the_demo_runs_from_a_wheel_and_from_a_git_url_without_compiling(tmp_path):
    def call(*command, **options):
        return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout

    source = tmp_path / "source"
    shutil.copytree(ROOT / "goldspan", source / "goldspan")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    who = "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"
    for command in (["init"], ["add", "."], [*who, "commit", "-m", "Copy"]):
        call("git", *command, cwd=source)
    call(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", source)
    venv.create(tmp_path / "env", with_pip=True)
    pip, program = tmp_path / "env/bin/pip", tmp_path / "env/bin/goldspan"
    [wheel] = (tmp_path / "dist").glob("*.whl")
    installed = []
    for target in (wheel, f"git+{source.as_uri()}"):
        call(pip, "uninstall", "--yes", "goldspan")
        call(pip, "install", "--only-binary", ":all:", "--no-compile", target)
        listed = call(pip, "show", "--files", "goldspan").split()
        installed.append([name for name in listed if name.startswith("goldspan/")])
    assert installed[0] == installed[1]
    assert "goldspan/app/web/assets/logic/editor.js" in installed[0]
    assert "saving" in call(program, "demo", cwd=tmp_path)
    missing = subprocess.run(
        [program, "preannotate", "--with", "llm", "--set", "llm", "-p", tmp_path / "goldspan-demo"],
        capture_output=True,
        text=True,
    )
    assert 'pip install ".[llm]"' in missing.stderr
