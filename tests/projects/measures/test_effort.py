"""The annotators here are simulated."""

from random import Random

import pytest
from pytest import approx

from goldspan import GoldspanError, consolidate, effort
from goldspan.corpus.annotation import SetKind
from goldspan.projects.team.sealed_sample import seal
from tests.projects.measures.readings import TEXT, over, row
from tests.support import add_marked, put

SPANS = [over(at, at) for at in range(20)]


def test_the_time_model_is_found_despite_coffee_breaks(project):
    random, lengths = Random(0), []
    with project.store.transaction():
        for number in range(200):
            lengths.append(random.randrange(200, 4000))
            actions = random.randrange(20)
            seconds = (0.02 * lengths[-1] + 3 * actions) * random.lognormvariate(0, 0.15)
            how = {"seconds": seconds + 1200 * (number % 10 == 0), "shown": SPANS[actions:]}
            put(project, "a", f"d{number}", SPANS, text="x" * lengths[-1], **how)
    add_marked(project, None, *["x" * 2000] * 100)
    found = effort(project, by="none")
    for name, truth in {
        "seconds_per_1000_characters": 20,
        "seconds_per_action": 3,
        "ceiling": 1 + 3 * 20 * 200 / (0.02 * sum(lengths)),
        "hours_left": 100 * (40 + 3 * 9.5) / 3600,
    }.items():
        figure = row(found, name)
        assert figure.low < figure.value < figure.high and figure.value == approx(truth, rel=0.1)
    assert found.value("breaks") == 20


def test_edits_are_counted_over_time_against_what_each_was_shown(project):
    for number in range(5):
        put(project, "a", f"d{number}", SPANS, text=TEXT, shown=SPANS[5 - number :])
        put(project, "b", f"d{number}", SPANS, shown=())
    found = effort(project, by=["annotator, stage"])
    assert [row(found, "actions", f"a, {n} of 5").value for n in range(1, 6)] == [5, 4, 3, 2, 1]
    assert row(found, "saving", "b, 1 of 5").value == 1
    assert "fewer than 8" in row(found, "hours_left").reason


def test_recall_on_the_sealed_sample_stands_beside_the_edits(project):
    add_marked(project, None, TEXT)
    seal(project, sample=1)
    put(project, "model", "d0", SPANS[:10], kind=SetKind.MODEL)
    for name, spans in zip("abc", (SPANS[:15], SPANS, SPANS), strict=True):
        put(project, name, "d0", spans, shown=())
    consolidate(project, ["a", "b", "c"], "gold")
    found = effort(project)
    assert (found.value("suggestions_recall"), row(found, "unaided_recall", "a").value) == (
        0.5,
        0.75,
    )


def test_without_a_record_of_suggestions_there_is_no_effort(project):
    add_marked(project, "a", TEXT)
    with pytest.raises(GoldspanError, match="on record"):
        effort(project)
