from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldspan import GoldspanError, Span
from goldspan.analysis.workload.edit_distance import Action, Costs, edit_script
from tests.support import spans_within

sides = spans_within(10, most=5)
any_costs = st.just(Costs()) | st.builds(Costs, *[st.sampled_from([0.5, 1, 1.25, 2, 7])] * 4)


def overlap(a, b):
    return any(s < f and r < e for s, e in a.extent for r, f in b.extent)


def brute_force(suggested, reference, costs, resize):
    if not suggested:
        return costs.add * len(reference)
    first, *rest = suggested
    options = [costs.delete + brute_force(rest, reference, costs, resize)]
    for index, target in enumerate(reference):
        if first.extent == target.extent or (resize and overlap(first, target)):
            cost = costs.relabel * (first.label != target.label)
            cost += costs.resize * (first.extent != target.extent)
            others = reference[:index] + reference[index + 1 :]
            options.append(cost + brute_force(rest, others, costs, resize))
    return min(options)


@settings(max_examples=600)
@given(sides, sides, any_costs, st.booleans())
def test_the_script_costs_what_brute_force_finds(suggested, reference, costs, resize):
    script = edit_script(suggested, reference, costs, resize=resize)
    total = sum(costs.of(edit.action) for edit in script)
    assert total == pytest.approx(brute_force(suggested, reference, costs, resize))


@settings(max_examples=400)
@given(sides, sides, any_costs)
def test_applying_the_script_gives_the_reference(suggested, reference, costs):
    spans = list(suggested)
    for edit in edit_script(suggested, reference, costs):
        before, after = edit.before, edit.after
        assert (before is None) == (edit.action is Action.ADD)
        assert (after is None) == (edit.action is Action.DELETE)
        if edit.action is Action.RELABEL:
            assert before.extent == after.extent and before.label != after.label
        if edit.action is Action.RESIZE:
            assert before.label == after.label and overlap(before, after)
        if before:
            spans.remove(before)
        if after:
            spans.append(after)
    assert Counter(spans) == Counter(reference)


def test_a_greedy_match_would_cost_more():
    suggested = [Span(0, 10, "PER"), Span(1, 2, "PER")]
    reference = [Span(0, 9, "PER"), Span(9, 12, "PER")]
    assert [edit.action for edit in edit_script(suggested, reference)] == [Action.RESIZE] * 2


def test_of_two_equally_cheap_scripts_the_one_that_keeps_a_right_span_is_chosen():
    right = Span(2, 6, "PER")
    script = edit_script([Span(0, 3, "PER"), right], [right, Span(5, 9, "PER")])
    assert [edit.action for edit in script] == [Action.DELETE, Action.ADD]


def test_a_chain_of_thousands_of_overlapping_spans_is_matched():
    suggested = [Span(at, at + 3, "PER") for at in range(0, 20_000, 4)]
    reference = [Span(at + 2, at + 5, "PER") for at in range(0, 20_000, 4)]
    assert Counter(e.action for e in edit_script(suggested, reference)) == {Action.RESIZE: 5000}


@pytest.mark.parametrize("cost", [0, -1, float("nan"), float("inf")])
def test_costs_must_be_positive(cost):
    with pytest.raises(GoldspanError):
        Costs(add=cost)
