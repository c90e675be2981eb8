import pandas as pd
import pytest
from statsmodels.stats.multitest import multipletests

from goldspan import Span
from goldspan.analysis.comparison import Comparison
from goldspan.analysis.findings import holm_correction
from goldspan.analysis.scores.strict import strict_scores
from goldspan.analysis.workload.edit_counts import measure_workload
from goldspan.analysis.workload.edit_distance import Costs

ONE_OF_EACH = Comparison(
    "note",
    [Span(0, 3, "PER"), Span(4, 6, "PER"), Span(7, 9, "LOC"), Span(20, 22, "LOC")],
    [
        Span(0, 3, "PER"),
        Span(4, 6, "LOC"),
        Span(7, 12, "LOC"),
        Span(14, 16, "PER"),
        Span(30, 32, "PER"),
    ],
)


def test_strict_scores():
    total, by_label = strict_scores([ONE_OF_EACH])
    assert (total.precision, total.recall, total.f1) == (1 / 4, 1 / 5, 2 / 9)
    assert (by_label["PER"].precision, by_label["LOC"].recall) == (1 / 2, 0)


def test_a_span_suggested_twice_is_right_once():
    span = Span(0, 3, "PER")
    total, _ = strict_scores([Comparison("note", [span, span], [span])])
    assert (total.precision, total.recall) == (0.5, 1)


def test_undefined_figures_are_none():
    total, _ = strict_scores([Comparison("note", [], [])])
    assert (total.precision, total.recall, total.f1) == (None, None, None)
    perfect = Comparison("note", [Span(0, 3, "PER")], [Span(0, 3, "PER")])
    assert measure_workload([perfect], Costs()).total.saving is None


def test_workload_in_total_by_label_and_by_document():
    workload = measure_workload([ONE_OF_EACH, Comparison("empty", [], [], 4.0)], Costs())
    assert workload.total.figures() == {
        "actions": 5,
        "add": 2,
        "delete": 1,
        "relabel": 1,
        "resize": 1,
        "from_scratch": 5,
        "saving": 1.0,
        "exact_boundary_actions": 6,
        "exact_boundary_saving": 5 / 6,
    }
    assert {label: e.actions for label, e in workload.by_label.items()} == {"PER": 2, "LOC": 3}
    assert {name: e.actions for name, e in workload.by_document.items()} == {"note": 5, "empty": 0}
    assert workload.seconds == {"empty": 4.0}


@pytest.mark.parametrize("p_values", [[0.2], [0.04, 0.01, 0.03, 0.5], [0.02, 0.6, 0.02, 0.019]])
def test_holms_correction_equals_statsmodels(p_values):
    ours = holm_correction(pd.Series(p_values)).sort_index()
    assert list(ours) == pytest.approx(list(multipletests(p_values, method="holm")[1]))
