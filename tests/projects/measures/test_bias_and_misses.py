"""The annotators here are simulated."""

from random import Random

import pytest
from pytest import approx

from goldspan import GoldspanError, audit, bias, consolidate, draw_audit, unmarked
from goldspan.analysis.study.planted_errors import PlantedError
from goldspan.corpus.annotation import SetKind
from tests.projects.measures.readings import TEXT, TOKENS, over, row
from tests.support import add_marked, jsonl, load, put

ONE, TWO, THREE, FOUR = (over(at, at) for at in range(4))


def test_wrong_and_missing_suggestions_that_got_through(project):
    shown = (ONE, over(8, 8), over(9, 9))
    put(project, "lax", "n", [*shown, TWO], text=TEXT, shown=shown)
    for name in ("keen", "keen-too"):
        put(project, name, "n", [ONE, TWO, THREE], shown=shown)
    consolidate(project, ["lax", "keen", "keen-too"], "gold")
    found = bias(project)
    rates = [
        row(found, f"{kind}_pass_rate", n).value
        for n in ("lax", "keen")
        for kind in ("wrong", "missing")
    ]
    assert rates == [1, 0.5, 0, 0]


def test_gold_from_one_reader_cannot_judge_that_reader(project):
    put(project, "a", "n", [ONE], text=TEXT, shown=(ONE,))
    consolidate(project, ["a"], "gold")
    with pytest.raises(GoldspanError, match="another person"):
        bias(project)


@pytest.mark.parametrize(("wrong_label", "label"), [("ORG", [[0, 3, "ORG"]]), (None, [])])
def test_a_planted_error_is_undone_even_in_imported_work(project, files, wrong_label, label):
    [doc] = add_marked(project, None, TEXT)
    project.store.plants.add(doc, PlantedError(ONE, wrong_label))
    work = files({"n.jsonl": jsonl({"id": doc, "text": TEXT, "label": [*label, [4, 7, "PER"]]})})
    for _ in range(2):
        load(project, work)
    [revision] = project.store.sets.history("a", doc)
    assert {span.key for span in revision.annotation.spans} == {ONE.key, TWO.key}


@pytest.mark.parametrize("names", ["ab", "abc"])
def test_capture_recapture_finds_what_everybody_missed(project, names):
    random, missed, skills = Random(0), 0, [0.8, 0.5, 0.3][: len(names)]
    with project.store.transaction():
        for doc in add_marked(project, None, *[TEXT] * 200):
            found = [[over(n, n) for n in range(TOKENS) if random.random() < p] for p in skills]
            missed += TOKENS - len(set().union(*found))
            for name, spans in zip(names, found, strict=True):
                put(project, name, doc, spans, shown=())
    estimate = row(unmarked(project), "unmarked")
    assert estimate.low < missed < estimate.high and estimate.value == approx(missed, rel=0.15)


@pytest.mark.parametrize(("shown", "documents"), [((ONE,), [0, 0]), (None, [0, 1]), ((), [1, 1])])
def test_only_unassisted_readings_are_recaptures(project, shown, documents):
    put(project, "a", "n", [ONE], text=TEXT, shown=())
    put(project, "b", "n", [ONE], shown=shown)
    both = [unmarked(project, assume_unassisted=assumed) for assumed in (False, True)]
    assert [found.documents for found in both] == documents
    assert (both[0].value("unmarked") is None) == (shown != ())
    assert "independently" in both[0].warnings[0]


def test_an_audit_is_of_the_set_as_it_was_drawn(project):
    for doc in add_marked(project, None, *[TEXT] * 30):
        put(project, "silver", doc, [ONE, TWO, THREE], kind=SetKind.MODEL)
    first, sample = (draw_audit(project, "silver", size) for size in (5, 10))
    assert set(first) < set(sample) != {f"d{n}" for n in range(10)}
    for number, doc in enumerate(sample[:8]):
        put(project, "auditor", doc, [ONE, TWO, THREE, *[FOUR] * (number % 2)])
        put(project, "silver", doc, [], kind=SetKind.MODEL)
    found = audit(project, "silver", "auditor")
    rate = row(found, "error_rate")
    assert rate.low < rate.value == 4 / 28 < rate.high
    assert (found.value("documents_with_errors"), found.left_out) == (0.5, 2)
    assert "has changed in 8" in found.warnings[1]
