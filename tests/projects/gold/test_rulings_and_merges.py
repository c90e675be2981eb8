"""Rulings, undos and merges in any order never bend a curator's decision."""

from random import Random

import pytest

from goldspan import Span, consolidate
from goldspan.corpus.markup import markup_to_spans
from goldspan.projects.gold.curator_view import open_curator_view, save_curator_view
from tests.support import put, random_runs

ANA = Span(0, 3, "PER")
NAMES = [
    "Ana Gil",
    "<PER>Ana Gil</PER>",
    "<PER>Ana</PER> Gil",
    "<LOC>Ana</LOC> <PER>Gil</PER>",
    "<PER><given>Ana</given> Gil</PER>",
]


def marks(project, doc="d"):
    gold = open_curator_view(project, doc).gold
    return frozenset(gold.annotation.spans), frozenset(one.span for one in gold.disputes)


def rule(project, spans, disputes=(), doc="d"):
    version = str(open_curator_view(project, doc).gold.key)
    save_curator_view(project, "cora", doc, version, list(spans), list(disputes))


@pytest.fixture
def reopened(project):
    """The curator took a's span, and a has since deleted it."""
    put(project, "a", "d", [ANA], text="Ana")
    put(project, "b", "d", [])
    consolidate(project, ["a", "b"], "gold")
    rule(project, [ANA])
    put(project, "a", "d", [])
    consolidate(project, ["a", "b"], "gold")
    return project


def test_a_second_merge_does_not_settle_a_reopened_ruling(reopened):
    consolidate(reopened, ["a", "b"], "gold")
    assert marks(reopened) == (set(), {ANA})


def test_nor_does_it_after_the_curator_has_decided_and_undone_that(reopened):
    rule(reopened, [])
    rule(reopened, [], [ANA])
    consolidate(reopened, ["a", "b"], "gold")
    assert marks(reopened) == (set(), {ANA})


def test_nor_a_dispute_with_a_curators_span_that_is_then_deleted(project):
    put(project, "a", "d", [], text="Ana Gil")
    put(project, "b", "d", [])
    consolidate(project, ["a", "b"], "gold", method="union")
    rule(project, [Span(0, 7, "PER")])
    put(project, "a", "d", [ANA])
    consolidate(project, ["a", "b"], "gold", method="union")
    rule(project, [], [ANA])
    consolidate(project, ["a", "b"], "gold", method="union")
    assert marks(project) == (set(), {ANA})


def test_undoing_a_deletion_brings_back_the_spans_details(project):
    detailed = Span(0, 3, "PER", id="T7", note="the mother")
    put(project, "a", "d", [detailed], text="Ana")
    consolidate(project, "a", "gold")
    rule(project, [])
    rule(project, [detailed])
    assert marks(project) == ({detailed}, set())


class Curation:
    """One document under random work. Its model is what the curator last said of each span."""

    def __init__(self, project, doc, random):
        self.project, self.doc, self.random = project, doc, random
        self.readers = ["a", "b", "c"][: random.choice([2, 2, 3])]
        self.method = random.choice(["majority", "unanimous", "union"])
        self.wanted, self.past = {}, []
        for name in self.readers:
            put(project, name + doc, doc, self.reading(), text=self.text if name == "a" else None)
        self.merge()

    def reading(self):
        self.text, spans = markup_to_spans(" y ".join(self.random.choices(NAMES, k=2)), "test")
        return spans

    def merge(self):
        names = [name + self.doc for name in self.readers]
        consolidate(self.project, names, "gold", method=self.method)
        return marks(self.project, self.doc)

    def merge_again(self):
        assert marks(self.project, self.doc) == self.merge()

    def read_again_and_merge(self):
        put(self.project, self.random.choice(self.readers) + self.doc, self.doc, self.reading())
        spans, disputes = self.merge()
        self.past.clear()
        for span, is_wanted in self.wanted.items():
            assert span in disputes or (span in spans) == is_wanted

    def _save(self, spans, disputes):
        old_spans, old_disputes = marks(self.project, self.doc)
        rule(self.project, spans, disputes, self.doc)
        assert marks(self.project, self.doc) == (spans, disputes)
        assert self.project.store.sets.get("gold", self.doc).is_done == (not disputes)
        for span in (old_spans ^ spans) | (old_disputes - disputes):
            self.wanted[span] = span in spans
        for span in disputes - old_disputes:
            self.wanted.pop(span, None)

    def decide(self):
        """Take one span from a dispute, or from nowhere, or take one away."""
        spans, disputes = marks(self.project, self.doc)
        self.past.append((spans, disputes))
        span = self.random.choice(sorted({*spans, *disputes, *self.reading(), ANA}, key=repr))
        rivals = {one for one in spans | disputes if one.start < span.end and span.start < one.end}
        taken = {span} if self.random.random() < 0.6 else set()
        self._save(spans - rivals | taken, disputes - rivals)

    def undo(self):
        if self.past:
            self._save(*self.past.pop())


@pytest.mark.parametrize(("seed", "steps"), random_runs(200))
def test_random_sequences_of_rulings_undos_and_merges(nesting_project, seed, steps):
    project, random = nesting_project(), Random(seed)
    acts = [Curation.merge_again, Curation.read_again_and_merge, Curation.undo, Curation.decide]
    for number in range(steps // 20):
        curation = Curation(project, f"d{number}", random)
        for act in random.choices(acts, [2, 2, 2, 3], k=20):
            act(curation)
