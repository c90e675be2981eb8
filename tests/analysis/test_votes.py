import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldspan import Span
from goldspan.analysis.gold.detail_votes import DetailBallot
from goldspan.analysis.gold.rulings import DecisionMethod
from goldspan.analysis.gold.votes import majority
from tests.support import spans_within

ANA, ANA_RUIZ, RUIZ, ANA_LOC = (
    Span(0, 3, "PER"),
    Span(0, 8, "PER"),
    Span(4, 8, "PER"),
    Span(0, 3, "LOC"),
)


@pytest.mark.parametrize(
    ("readings", "accepted", "disputed"),
    [
        pytest.param([[ANA], [ANA], []], {ANA}, set(), id="two of three"),
        pytest.param([[ANA], [], []], set(), set(), id="one of three"),
        pytest.param([[ANA], []], set(), {ANA}, id="one of two"),
        pytest.param([[ANA], [ANA_LOC]], set(), {ANA, ANA_LOC}, id="two labels"),
        pytest.param([[ANA], [ANA], [ANA_RUIZ]], {ANA}, set(), id="an outvoted boundary"),
        pytest.param([[ANA], [ANA_LOC], []], set(), {ANA, ANA_LOC}, id="most saw something"),
        pytest.param([[ANA], [RUIZ], [ANA_RUIZ]], set(), {ANA, RUIZ, ANA_RUIZ}, id="three ways"),
        pytest.param([[ANA, ANA], [], []], set(), set(), id="nobody votes twice"),
        pytest.param([[ANA_RUIZ, ANA], [ANA_RUIZ]], {ANA_RUIZ}, {ANA}, id="a tie inside a span"),
    ],
)
def test_majority(readings, accepted, disputed):
    verdict = majority({f"reader {n}": spans for n, spans in enumerate(readings)})
    assert set(verdict.spans) == accepted
    assert {dispute.span for dispute in verdict.disputes} == disputed


def test_attributes_need_a_majority_too_and_notes_are_all_kept():
    readings = {
        "a": [Span(0, 3, "PER", attributes={"kind": "direct", "sure": True}, note="x")],
        "b": [Span(0, 3, "PER", attributes={"kind": "quasi", "sure": True}, note="y")],
    }
    verdict = majority(readings)
    assert verdict.spans == (Span(0, 3, "PER", attributes={"sure": True}, note="x; y"),)
    decisions = DetailBallot(readings, verdict.spans, DecisionMethod.MAJORITY).decide()
    assert [one.proposed_by for one in decisions if one.accepted is None] == [("a",), ("b",)]


@given(st.lists(spans_within(6), min_size=1, max_size=5))
def test_the_order_of_readers_never_breaks_a_tie(readings):
    named = {str(number): spans for number, spans in enumerate(readings)}
    forward, backward = majority(named), majority(dict(reversed(named.items())))
    assert set(forward.spans) == set(backward.spans)
    assert set(forward.disputes) == set(backward.disputes)
