import pytest

from goldspan import GoldspanError, Project, Span
from goldspan.projects.documents.guideline_changes import editing_labels
from goldspan.projects.status import status
from tests.support import dump, load, put, run, triples

SPANS = [Span(0, 3, "PER"), Span(4, 8, "LOC"), Span(4, 8, "ORG")]


@pytest.fixture
def change(project):
    put(project, "a", "n", SPANS, text="Ana Lugo")
    revisions = dump(project)["revisions"]

    def run_command(*arguments):
        run("labels", *arguments, "-p", project.folder)
        assert dump(project)["revisions"] == revisions
        with Project(project.folder) as reopened:
            assert status(reopened).sets["a"].spans == len(reopened.spans("a", "n"))
            return [span.label for span in reopened.spans("a", "n")]

    return run_command


def test_rename_and_back(change, project):
    assert change("rename", "PER", "NAME") == ["NAME", "LOC", "ORG"]
    assert "# people" in project.guideline_file.read_text()
    assert change("rename", "NAME", "PER") == ["PER", "LOC", "ORG"]


def test_merging_makes_one_span_of_two_on_the_same_words(change, project):
    assert change("merge", "ORG", "LOC", "--into", "PLACE") == ["PER", "PLACE"]
    assert change("merge", "PLACE", "--into", "PER") == ["PER", "PER"]
    with Project(project.folder) as reopened:
        assert reopened.guideline.by_name["PER"].dictionary == ("Ana", "Eva", "Lugo")


def test_a_dropped_label_comes_back_with_its_spans(change):
    change("rename", "PER", "NAME")
    assert change("drop", "NAME") == ["LOC", "ORG"]
    assert change("add", "NAME") == ["NAME", "LOC", "ORG"]


def test_each_revision_records_the_guideline_it_was_made_under(project):
    put(project, "a", "n", [], text="Ana")
    with editing_labels(project) as editor:
        editor.add("DATE", description="A date.", hotkey="d")
    put(project, "a", "n", [])
    sources = {version: source for version, *_, source in dump(project)["guidelines"]}
    history = project.store.sets.history("a", "n")
    assert ["DATE" in sources[revision.guideline_version] for revision in history] == [False, True]


def test_files_with_an_old_name_still_import(files, project):
    with editing_labels(project) as editor:
        editor.rename("PER", "NAME")
    load(project, files({"n.txt": "<PER>Ana</PER>"}))
    assert triples(project.spans("a", "n")) == [(0, 3, "NAME")]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda e: e.rename("PERSON", "DATE"), "There is a label DATE already"),
        (lambda e: e.rename("NOPE", "X"), "There is no label NOPE"),
        (lambda e: e.add("two words"), "no white space"),
        (lambda e: e.add("X", hotkey="p"), "hotkey p is used twice"),
        (lambda e: e.drop("DATE"), "is the parent of DAY"),
        (lambda e: e.merge(["DAY"], "CITY"), "different parents"),
        (lambda e: (e.rename("TIME", "HOUR"), e.add("TIME")), "are read as HOUR"),
    ],
)
def test_a_bad_change_leaves_the_guideline_alone(edit, message, new_project):
    project = new_project("mapa")
    before = project.guideline_file.read_bytes()
    with pytest.raises(GoldspanError, match=message), editing_labels(project) as editor:
        edit(editor)
    assert project.guideline_file.read_bytes() == before


def test_a_typed_name_may_have_spaces(change):
    assert change("rename", "PER", "First name") == ["First_name", "LOC", "ORG"]
    assert change("merge", "LOC", "ORG", "--into", "A place") == ["First_name", "A_place"]
    assert change("drop", "First name") == ["A_place"]
    assert change("add", "First name") == ["First_name", "A_place"]
