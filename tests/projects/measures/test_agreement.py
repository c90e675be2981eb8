from collections import Counter
from itertools import combinations, permutations
from operator import ne
from statistics import mean

import krippendorff
import numpy as np
import pytest
from hypothesis import given
from pytest import approx
from seqeval.metrics import f1_score
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

from goldspan import Span, agreement
from goldspan.analysis.agreement.gamma import disorder
from goldspan.analysis.agreement.reading_counts import PreparedReading, count_team
from goldspan.analysis.agreement.token_edges import token_edges
from goldspan.analysis.scores.token_scores import token_marks
from goldspan.corpus.tokens import tokenize
from goldspan.projects.documents.guideline_changes import editing_labels
from tests.projects.measures.readings import (
    LABELS,
    TEXT,
    TOKENS,
    add_readings,
    classes,
    iob,
    over,
    row,
)
from tests.support import add_marked, put, spans_within


def test_fleiss_kappa_equals_statsmodels(project):
    read, found = add_readings(project, "abc"), agreement(project)
    ratings = np.array([classes(one) for one in read.values()]).T
    for name, given_as in (("all", ratings), ("LOC", ratings == "LOC")):
        expected = fleiss_kappa(aggregate_raters(given_as)[0])
        assert row(found, "fleiss_kappa", name).value == approx(expected)


def test_alpha_equals_krippendorffs_when_annotators_overlap_in_part(project):
    read, found = add_readings(project, "abcd", absence=0.4), agreement(project)
    codes = {name: code for code, name in enumerate(("O", *LABELS))}
    ratings = np.array(
        [
            np.concatenate(
                [
                    [codes[c] for c in classes(one, [d])] if d in one else [np.nan] * TOKENS
                    for d in project.store.documents.ids()
                ]
            )
            for one in read.values()
        ]
    )
    binary = np.where(np.isnan(ratings), np.nan, ratings == codes["PER"])
    for name, data in (("all", ratings), ("PER", binary), ("a & c", ratings[[0, 2]])):
        expected = krippendorff.alpha(data, level_of_measurement="nominal")
        assert row(found, "krippendorff_alpha", name).value == approx(expected)


def test_pairwise_figures_equal_scikit_learns_and_seqevals(project):
    read, found, kappas, scores = (
        add_readings(project, "abc", absence=0.2),
        agreement(project),
        [],
        [],
    )
    for one, other in combinations(read.values(), 2):
        shared = [doc for doc in one if doc in other]
        kappas.append(cohen_kappa_score(classes(one, shared), classes(other, shared)))
        scores.append(f1_score(*([iob(side[doc]) for doc in shared] for side in (one, other))))
    assert [found.value("cohen_kappa"), found.value("pairwise_f1")] == approx(
        [mean(kappas), mean(scores)]
    )


def test_unitising_alpha_gives_krippendorffs_worked_example(project):
    """Krippendorff (2004), "Measuring the reliability of qualitative text analysis data"."""

    def units(label, *places):
        return [Span(start - 150, start - 150 + length, label) for start, length in places]

    same = units("LOC", (180, 60), (300, 50))
    put(project, "i", "n", units("PER", (225, 70), (370, 30)) + same, text="x" * 300)
    put(project, "j", "n", units("PER", (220, 80), (355, 20), (400, 20)) + same)
    found = agreement(project)
    alphas = [row(found, "unitising_alpha", name).value for name in ("PER", "LOC", "all")]
    assert alphas == approx([0.7286, 1, 0.859], abs=5e-4)


@given(spans_within(30, fragments=False), spans_within(30, fragments=False))
def test_gammas_alignment_is_the_best_of_all(first, second):
    def cost(a, b):
        if not (a and b):
            return bool(a or b)
        apart = abs(a.start - b.start) + abs(a.end - b.end)
        return (apart / (a.end - a.start + b.end - b.start)) ** 2 + (a.label != b.label)

    orders = set(permutations(second + [None] * len(first), len(first)))
    best = min(sum(map(cost, first, o)) + len(second) - sum(map(bool, o)) for o in orders)
    assert sum(disorder(first, second).values()) == approx(best)


def test_gamma_is_one_for_twins_and_less_for_others(project):
    for doc, spans in add_readings(project, "ab")["a"].items():
        put(project, "twin", doc, spans)
    found = agreement(project, gamma=True)
    assert row(found, "gamma", "a & twin").value == 1 > row(found, "gamma", "a & b").value > 0.3


def test_a_breakdown_by_level_leaves_gamma_as_it_is(project):
    put(project, "a", "n", [over(0, 1), over(4, 5)], text=TEXT)
    put(project, "b", "n", [over(0, 2)])
    each = (agreement(project, gamma=True, by=by).value("gamma") for by in ("none", "level"))
    assert len(set(each)) == 1


@given(spans_within(len(TEXT)), spans_within(len(TEXT)), spans_within(len(TEXT)))
def test_a_tokens_class_is_the_set_of_its_labels(first, second, third):
    each = [token_marks(tokenize(TEXT), spans) for spans in (first, second, third)]
    given_as = [
        [tuple(sorted(label for at, label in marks if at == index)) for index in range(TOKENS)]
        for marks in each
    ]
    readings = [
        PreparedReading(len(TEXT), token_edges(TEXT), spans) for spans in (first, second, third)
    ]
    counts = count_team(readings)
    votes = {key[1]: count for key, count in counts["reading votes"].items() if key[0] is None}
    assert votes == Counter(labels for one in given_as for labels in one if labels)
    differing = sum(sum(map(ne, *two)) for two in combinations(given_as, 2))
    assert counts["reading discord"][None] == differing


@pytest.mark.parametrize(
    ("other", "reason"), [("n", "same class"), ("m", "no document was finished")]
)
def test_an_undefined_figure_has_a_reason(project, other, reason):
    put(project, "a", "n", [], text=TEXT)
    put(project, "b", other, [], text=TEXT if other == "m" else None)
    found = agreement(project)
    assert found.value("krippendorff_alpha") is found.value("pairwise_f1") is None
    assert reason in row(found, "krippendorff_alpha").reason


def test_the_causes_name_the_rule_to_write_and_rounds_show_that_it_helped(project):
    markup = "Dr <PER>Gil</PER> de <ORG>Lugo</ORG>"
    for doc in add_marked(project, "a", *[markup] * 2):
        put(project, "b", doc, [Span(0, 6, "PER"), Span(10, 14, "LOC")])
    with editing_labels(project) as editor:
        editor.add("AGE")
    for doc in add_marked(project, "a", *[markup] * 2):
        put(project, "b", doc, project.spans("a", doc))
    found = agreement(project)
    assert {name: list(frame.iloc[0])[:-2] for name, frame in found.tables.items()} == {
        "labels": ["LOC", "ORG", 2],
        "boundaries": ["PER", "start", "dr", 2],
        "strings": ["lugo", "LOC or ORG", 2],
    }
    assert found.value("f1_gain_from_1_to_2") == 1


@pytest.mark.parametrize("shown", [(), (over(0, 0),)])
def test_shared_suggestions_bring_a_warning(project, shown):
    put(project, "a", "n", [over(0, 0)], text=TEXT, shown=(over(0, 0),))
    put(project, "b", "n", [over(0, 0)], shown=shown)
    assert any("inflates" in warning for warning in agreement(project).warnings) == bool(shown)
