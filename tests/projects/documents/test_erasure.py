"""After `forget`, no byte of any file in the project holds the name."""

import pytest

from goldspan import Project, preannotate, train
from goldspan.corpus.atomic_files import scratch_folder
from goldspan.projects.annotation.outdated_readings import outdated
from goldspan.projects.documents.erasure import forget
from goldspan.projects.documents.guideline_changes import editing_labels, rewrite_guideline
from tests.support import GUIDELINE, add_marked, marked, put, run, write

NOTE = "Vino <PER>Zebulonia Quirós</PER> de <LOC>Lugo</LOC>."
OTHER = "Vino <PER>Ana</PER> de <LOC>Lugo</LOC>."
NAMING = """\
name: small
description: As for Zebulonia
overlap: any
rules: {positive: [Mark zebulonia whole]}
examples: [Es <PER>ZEBULONIA</PER>]
pieces: {known: Zebulonia}
allow: [Zebulonia Street]
labels:
  - name: PER  # Zebulonia asked
    description: Such as Zebulonia
    dictionary: [Ana, Zebulonia]
    examples: [Zebulonia]
    patterns: ['\\bzebulonia\\b', '(?&known)']
    cues: [{after: [Zebulonia], match: Zebulonia}]
  - name: LOC
  - name: ORG
"""


def files_with_the_name(project):
    every = (path for path in project.folder.rglob("*") if path.is_file())
    return sorted(path.name for path in every if b"zebulonia" in path.read_bytes().lower())


def set_guideline(project, source):
    rewrite_guideline(project, source, project.guideline_file.read_text("utf-8"))


@pytest.mark.slow
def test_reports_that_quote_or_name_a_document_go_and_other_pages_stay(project):
    add_marked(project, "a", NOTE, subject="zebulonia")
    add_marked(project, "a", OTHER)
    put(project, "b", "d0", [])
    write(project.folder, {"mine.html": "<p>This page quotes documents</p>"})
    reports = {
        "report.html": ["--with-text"],
        "old/copy.htm": ["--with-text"],
        "subjects.html": ["--by", "label,subject"],
        "figures.html": [],
    }
    for name, flags in reports.items():
        run("report", "--out", name, "--resamples", 0, *flags, cwd=project.folder)
    assert {"report.html", "copy.htm", "subjects.html"} < set(files_with_the_name(project))
    assert "old/copy.htm could quote" in run("forget", "d0", cwd=project.folder).stdout
    assert files_with_the_name(project) == []
    assert {page.name for page in project.folder.rglob("*.htm*")} == {"figures.html", "mine.html"}


@pytest.mark.parametrize("is_marked", [True, False])
def test_a_name_that_was_once_in_the_guideline_leaves_its_versions_and_models(project, is_marked):
    set_guideline(project, NAMING)
    add_marked(project, "a", NOTE if is_marked else "Vino Zebulonia.")
    add_marked(project, "b", OTHER)
    train(project, "crf", "b")
    set_guideline(project, GUIDELINE)
    [*_, before] = outdated(project)
    assert "crf.json" in files_with_the_name(project)
    report = forget(project, ["d0"])
    assert (files_with_the_name(project), report.warnings, report.models_deleted) == ([], [], [])
    assert outdated(project) == [before]
    preannotate(project, "crf", "model")
    assert marked(project, "model", "d1") == marked(project, "b", "d1")


def test_an_example_copied_from_the_document_leaves_the_guideline(project):
    add_marked(project, None, f"Informe\n{NOTE}")
    with editing_labels(project) as editor:
        editor.add_example(NOTE)
        editor.add_example("de <LOC>Lugo</LOC>")
    add_marked(project, "a", OTHER)
    assert forget(project, ["d0"]).examples_removed == 1
    assert files_with_the_name(project) == []
    assert project.guideline.examples == ("de <LOC>Lugo</LOC>",)
    assert "# people" in project.guideline_file.read_text("utf-8")
    assert outdated(project) == []


def test_what_people_wrote_is_pointed_out_and_is_the_last_copy(project):
    write(project.folder, {"names.txt": "Eva\nZebulonia Quiros\n"})
    set_guideline(project, NAMING.replace("[Ana, ", "[names.txt, Ana, "))
    add_marked(project, "a", NOTE + " <PER>Ana</PER>")
    add_marked(project, "b", OTHER)
    train(project, "crf", "b")
    in_guideline, in_list = forget(project, ["d0"]).warnings
    assert in_guideline.endswith("lines: 2, 4, 5, 6, 7, 9, 10, 11, 12, 13, ….")
    assert "names.txt still lists" in in_list and "Zebulonia" not in in_guideline + in_list
    with Project(project.folder) as reopened:
        put(reopened, "b", "d1", [])
        assert outdated(reopened) == []
    assert files_with_the_name(project) == ["guideline.yaml", "names.txt"]


def test_abandoned_drafts_go_and_a_live_one_is_reported(project):
    add_marked(project, "a", NOTE)
    left = [".goldspan-0a1b2c3d/draft", "out/v1/.goldspan-0a1b2c3d/draft/d0.txt"]
    write(project.folder, dict.fromkeys([*left, "models/goldspan-crf-0a1b2c3d/words"], NOTE))
    with scratch_folder(project.models_folder) as live:
        [warning] = forget(project, ["d0"]).warnings
        assert "still writing" in warning and live.is_dir()
    assert files_with_the_name(project) == []
