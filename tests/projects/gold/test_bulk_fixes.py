import pytest

from goldspan import Span, consolidate
from goldspan.projects.gold.bulk_fixes import Query, earlier_fixes, fix, search, undo_fix
from tests.projects.gold.test_curator_view import rule
from tests.support import add_marked, marked, triples

FLAT = "name: flat\nlabels: [PER, LOC, ORG]"
NESTED = "name: nested\nlabels: [PER, LOC, {name: FIRST, parent: PER}, {name: LAST, parent: PER}]"


@pytest.fixture
def gold(files, new_project):
    def make(guideline, *markups):
        project = new_project(files({"g.yaml": guideline}) / "g.yaml")
        add_marked(project, "a", *markups)
        consolidate(project, "a", "gold")
        return project

    return make


def fixed(project, words, label):
    return by_code(fix(project, "cora", search(project, Query(words)), label))


def undone(project):
    return by_code(undo_fix(project, "cora", earlier_fixes(project)[0].key))


def by_code(notes):
    return {note.code: count for note, count in notes.items()}


@pytest.mark.parametrize(
    ("label", "since"),
    [
        pytest.param("LOC", [Span(0, 4, "ORG")], id="relabelled"),
        pytest.param("LOC", [], id="deleted"),
        pytest.param("LOC", [Span(0, 8, "LOC")], id="resized"),
        pytest.param(None, [Span(0, 4, "ORG")], id="marked again"),
        pytest.param(None, [Span(0, 8, "ORG")], id="marked in a longer span"),
    ],
)
@pytest.mark.parametrize("overlap", ["none", "any"])
def test_undo_leaves_the_places_that_were_decided_since(gold, label, since, overlap):
    markups = "<PER>Lugo</PER> Sur y <PER>Lugo</PER>", "<PER>Lugo</PER>"
    project = gold(f"{FLAT}\noverlap: {overlap}", *markups)
    fixed(project, "Lugo", label)
    rule(project, "d0", [*since, *project.spans("gold", "d0")[1:]])
    notes = undone(project)
    assert triples(project.spans("gold", "d0")) == [*triples(since), (11, 15, "PER")]
    assert marked(project, "gold", "d1") == [("Lugo", "PER")]
    assert notes == {"fix_place_undone": 2, "fix_place_kept": 1}


def test_undo_puts_no_child_back_whose_parent_has_gone(gold):
    project = gold(NESTED, "<PER>Ana <FIRST>Gil</FIRST></PER>")
    fixed(project, "Gil", None)
    rule(project, "d0", [Span(0, 3, "PER")])
    assert undone(project) == {"fix_place_kept": 1}
    assert marked(project, "gold", "d0") == [("Ana", "PER")]


@pytest.mark.parametrize("label", ["LOC", None])
def test_a_fix_leaves_a_parent_that_its_children_need(gold, label):
    project = gold(NESTED, "<PER><FIRST>Ana</FIRST> Gil</PER> y <PER>Ana Gil</PER>")
    assert fixed(project, "Ana Gil", label) == {"fixed": 1, "fix_place_entangled": 1}
    changed = [("Ana Gil", label)] if label else []
    assert marked(project, "gold", "d0") == [("Ana Gil", "PER"), ("Ana", "FIRST"), *changed]


def test_a_fix_names_every_span_on_the_words_and_keeps_their_parent(gold):
    project = gold(NESTED, "<PER><FIRST>Gil</FIRST></PER> y <PER>Gil</PER>")
    assert [hit.marked for hit in search(project, Query("Gil"))] == ["FIRST + PER", "PER"]
    assert fixed(project, "Gil", "PER") == {}
    fixed(project, "Gil", "LAST")
    assert marked(project, "gold", "d0") == [("Gil", "LAST"), ("Gil", "PER")] * 2
    fixed(project, "Gil", None)
    assert marked(project, "gold", "d0") == []
