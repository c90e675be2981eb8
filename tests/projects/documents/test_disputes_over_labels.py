import pytest

from goldspan import Span, consolidate, export, provenance
from goldspan.projects.documents.guideline_changes import editing_labels
from tests.projects.gold.test_curator_view import rule
from tests.support import put, triples

LOC, ORG, ANA = Span(0, 4, "LOC"), Span(0, 4, "ORG"), Span(5, 8, "PER")


def read(project, **readings):
    for name, spans in readings.items():
        put(project, name, "d", spans, text="Lugo Ana" if name == "a" else None)
    consolidate(project, list(readings), "gold")


def merge(project, label="ORG", into="LOC"):
    with editing_labels(project) as editor:
        editor.merge([label], into)


def state(project):
    gold = project.store.sets.get("gold", "d")
    assert gold.is_done == (not gold.disputes) == (not project.store.sets.disputed("gold"))
    return triples(gold.annotation.spans), [(d.span.label, *d.marked_by) for d in gold.disputes]


def test_spans_that_a_merge_of_labels_makes_identical_are_agreed_and_exported(project, tmp_path):
    read(project, a=[LOC, ANA], b=[Span(0, 4, "ORG", note="a town"), ANA])
    merge(project)
    assert state(project) == (triples([LOC, ANA]), [])
    assert project.spans("gold", "d")[0].note == "a town"
    assert export(project, "gold", "brat", tmp_path / "out").spans == 2
    assert provenance(project, "gold")[0].proposed_by == "a, b"


def test_other_disputes_stay_open(project):
    read(project, a=[LOC, ANA], b=[ORG])
    merge(project)
    assert state(project) == (triples([LOC]), [("PER", "a")])


def test_identical_spans_that_not_all_marked_are_one_dispute(project):
    read(project, a=[LOC], b=[ORG], c=[Span(0, 4, "PER")])
    merge(project)
    assert state(project) == ([], [("LOC", "a", "b"), ("PER", "c")])


@pytest.mark.parametrize(("taken", "other"), [(LOC, ORG), (ORG, LOC)])
@pytest.mark.parametrize("is_other_open", [False, True])
def test_a_ruling_between_the_labels_keeps_its_span(project, taken, other, is_other_open):
    read(project, a=[LOC], b=[ORG])
    rule(project, "d", [taken], [other] * is_other_open)
    merge(project)
    assert state(project) == (triples([LOC]), [])
    rule(project, "d", [LOC, ANA])
    assert state(project) == (triples([LOC, ANA]), [])
    consolidate(project, ["a", "b"], "gold")
    assert state(project) == (triples([LOC, ANA]), [])


def test_words_that_a_curator_has_ruled_on_are_left_to_them(project):
    read(project, a=[LOC], b=[ORG])
    rule(project, "d", [Span(0, 8, "PER")], [LOC, ORG])
    merge(project)
    assert state(project) == ([(0, 8, "PER")], [("LOC", "a", "b")])


def test_a_dispute_over_a_dropped_label_goes_and_comes_back_with_the_label(project):
    read(project, a=[LOC, ANA], b=[])
    rule(project, "d", [ANA], [LOC])
    before = state(project)
    for label in ("PER", "LOC"):
        with editing_labels(project) as editor:
            editor.drop(label)
    assert state(project) == ([], [])
    for label in ("PER", "LOC"):
        with editing_labels(project) as editor:
            editor.add(label)
    assert state(project) == before
    assert provenance(project, "gold")[0].referee == "cora"
