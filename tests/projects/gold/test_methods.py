"""The annotators here are simulated."""

from collections import Counter
from random import Random

import pytest
from pytest import approx

from goldspan import GoldspanError, Span, agreement, consolidate, provenance, score, settle
from goldspan.analysis.study.planted_errors import PlantedError
from goldspan.corpus.annotation import SetKind
from goldspan.projects.gold.disputes import open_disputes
from tests.projects.measures.readings import TEXT, TOKENS, over
from tests.support import add_marked, dump, put, triples

ANA, GIL, BOTH, LUGO = Span(0, 3, "PER"), Span(4, 7, "PER"), Span(0, 7, "PER"), Span(8, 12, "LOC")


def read(project, **readings):
    if not project.store.documents.ids():
        add_marked(project, None, "Ana Gil Lugo")
    for name, spans in readings.items():
        put(project, name, "d0", spans)


def state(project):
    disputes = open_disputes(project, "gold").get("d0", ())
    return list(project.store.sets.get("gold", "d0").annotation.spans), [d.span for d in disputes]


@pytest.mark.parametrize(
    ("method", "accepted", "disputed"),
    [("majority", [ANA], []), ("Unanimous", [], [BOTH, ANA, LUGO]), ("union", [BOTH, LUGO], [])],
)
def test_each_method(project, method, accepted, disputed):
    read(project, a=[ANA], b=[ANA], c=[BOTH, LUGO])
    consolidate(project, ["a", "b", "c"], "gold", method=method)
    assert state(project) == (accepted, disputed)


def test_a_union_never_picks_a_label(project):
    read(project, a=[LUGO], b=[LUGO], c=[Span(8, 12, "ORG")])
    assert consolidate(project, ["a", "b", "c"], "gold", method="union").open_disputes == 2


@pytest.mark.parametrize("seed", range(3))
def test_reliability_beats_majority_when_annotators_differ_in_skill(project, seed):
    random = Random(seed)
    skills = {
        "a": (0.97, 0.01),
        "b": (0.95, 0.02),
        "c": (0.6, 0.2),
        "d": (0.55, 0.25),
        "e": (0.5, 0.2),
    }
    with project.store.transaction():
        for doc in add_marked(project, None, *[TEXT] * 30):
            truth = {at: random.random() < 0.4 for at in range(TOKENS)}
            put(project, "truth", doc, [over(at, at) for at in truth if truth[at]])
            for name, rates in skills.items():
                put(
                    project,
                    name,
                    doc,
                    [over(at, at) for at in truth if random.random() < rates[not truth[at]]],
                )
    consolidate(project, list(skills), "majority")
    report = consolidate(project, list(skills), "weighted", method="reliability", certainty=0.5001)
    majority, weighted = (score(project, name, "truth") for name in ("majority", "weighted"))
    assert weighted.documents == 30 and 1 - weighted.total.f1 < (1 - majority.total.f1) / 1.5
    for name, (recall, _) in skills.items():
        assert report.reliability[name]["recall"] == approx(recall, abs=0.07)
    assert consolidate(
        project, list(skills), "wary", method="reliability", certainty=0.99
    ).open_disputes


def test_two_readers_cannot_show_who_is_reliable(project):
    read(project, a=[ANA], b=[])
    before = dump(project)
    with pytest.raises(GoldspanError, match="3 or more"):
        consolidate(project, ["a", "b"], "gold", method="reliability")
    assert dump(project) == before


@pytest.fixture
def disputed(project):
    read(project, a=[ANA, LUGO], b=[BOTH, LUGO])
    consolidate(project, ["a", "b"], "gold")
    return project


def test_a_ruling_survives_reruns_and_says_who_decided(disputed):
    assert settle(disputed, "gold", "d0", "rita", accept=["per 0-7"]) == 1
    assert settle(disputed, "gold", "d0", "rita", reject_rest=True) == 0
    before = dump(disputed)
    consolidate(disputed, ["a", "b"], "gold")
    assert dump(disputed) == before
    read(disputed, a=[ANA])
    consolidate(disputed, ["a", "b"], "gold", method="unanimous")
    assert state(disputed) == ([BOTH], [LUGO])
    read(disputed, a=[ANA, LUGO])
    consolidate(disputed, ["a", "b"], "gold")
    assert [origin[3:] for origin in provenance(disputed, "gold")] == [
        ("PER", "b", "referee's ruling", "rita"),
        ("LOC", "a, b", "majority", None),
    ]


def test_a_ruling_is_reopened_when_all_its_readers_turn_against_it(disputed):
    settle(disputed, "gold", "d0", "rita", accept=["0-7"], reject=["0-3"])
    read(disputed, b=[ANA, LUGO])
    notes = consolidate(disputed, ["a", "b"], "gold").notes
    assert (state(disputed), notes.total()) == (([LUGO], [BOTH, ANA]), 2)


def test_a_referees_reading_is_credited_span_by_span(disputed):
    read(disputed, rita=[ANA, GIL, LUGO])
    consolidate(disputed, ["a", "b"], "gold", referee="rita")
    consolidate(disputed, ["a", "b"], "gold")
    origins = provenance(disputed, "gold")
    assert [(o.proposed_by, o.referee) for o in origins] == [
        ("a", "rita"),
        ("rita", "rita"),
        ("a, b", None),
    ]
    assert [origin[1:4] for origin in origins] == triples([ANA, GIL, LUGO])
    assert Counter(origin.method for origin in origins)["majority"] == 1


@pytest.mark.parametrize(
    ("ruling", "message"),
    [
        ({"accept": ["LOC 0-30"]}, "no dispute"),
        ({"accept": ["0-3"], "reject": ["0-3"]}, "both"),
        ({}, "Name the"),
    ],
)
def test_a_mistaken_ruling_changes_nothing(disputed, ruling, message):
    before = dump(disputed)
    with pytest.raises(GoldspanError, match=message):
        settle(disputed, "gold", "d0", "rita", **ruling)
    assert dump(disputed) == before


@pytest.mark.parametrize(("accept", "gold"), [("0-3", [ANA]), ((), [])])
def test_a_union_gives_way_to_rulings_on_its_parts(project, accept, gold):
    read(project, a=[ANA], b=[Span(2, 7, "PER")])
    consolidate(project, ["a", "b"], "gold")
    settle(project, "gold", "d0", "rita", accept=accept, reject_rest=True)
    consolidate(project, ["a", "b"], "gold", method="union")
    assert state(project) == (gold, [])


@pytest.mark.parametrize("names", ["a", ["a", "b"]])
def test_a_referee_can_correct_what_nobody_disputes(project, names):
    read(project, a=[ANA], b=[ANA], rita=[LUGO])
    assert "unused" in str(consolidate(project, names, "gold", referee="rita").notes)
    settle(project, "gold", "d0", "rita", accept="loc 8-12", reject="0-3")
    consolidate(project, names, "gold")
    assert project.spans("gold", "d0") == (LUGO,)


def test_a_referees_reading_counts_in_agreement_only_if_named(disputed):
    read(disputed, rita=[ANA, LUGO])
    consolidate(disputed, ["a", "b"], "gold", referee="rita")
    assert agreement(disputed).value("pairwise_f1") == 0.5
    assert agreement(disputed, ["a", "rita"]).value("pairwise_f1") == 1


@pytest.mark.parametrize(
    ("wrong_label", "shown"), [(None, (ANA,)), ("ORG", (ANA, Span(8, 12, "ORG")))]
)
def test_a_referee_decides_on_a_spoilt_suggestion_that_nobody_marked(project, wrong_label, shown):
    read(project)
    project.store.plants.add("d0", PlantedError(LUGO, wrong_label))
    for name in "ab":
        put(project, name, "d0", [ANA], shown=shown)
    put(project, "expert", "d0", [ANA], kind=SetKind.GOLD)
    consolidate(project, ["a", "b"], "gold")
    assert state(project) == ([ANA], [LUGO]) and project.spans("expert", "d0") == (ANA,)


def test_scores_warn_of_stale_gold_and_of_disputes(disputed):
    add_marked(disputed, "a", "<PER>Eva</PER>")
    consolidate(disputed, ["a", "b"], "gold")
    put(disputed, "a", "d1", [])
    stale, open_ = score(disputed, "a", "gold").warnings
    assert "after consolidation" in stale and "in dispute" in open_
