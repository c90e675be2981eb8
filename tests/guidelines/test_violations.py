import pytest

from goldspan.corpus.markup import markup_to_spans
from goldspan.guidelines.violations import Fault, find_violations
from goldspan.guidelines.yaml_loader import parse_guideline

LABELS = "name: g\nlabels: [{name: P}, {name: L}, {name: G, parent: P}]\n"


@pytest.mark.parametrize(
    ("overlap", "marked", "faults"),
    [
        ("none", "<P><G>Ana</G> Ruiz</P> <L>U.S.A.</L> <L>(91) 22</L> <P>Jo (Jr)</P>", []),
        ("none", "<P><G>Ana</G></P>", []),
        ("none", "<X>Ana</X>", [Fault.UNKNOWN_LABEL]),
        ("none", "<P>Ana <L>Lugo</L></P>", [Fault.FORBIDDEN_OVERLAP]),
        ("nested", "<P>Ana <L>Lugo</L></P>", []),
        ("nested", "<P>Ana <L>de</P> Lugo</L>", [Fault.FORBIDDEN_OVERLAP]),
        ("any", "<P>Ana <L>de</P> Lugo</L>", []),
        ("none", "<P>Ana.</P><P> Eva</P><P>(Gil</P>", [Fault.EDGE_PUNCTUATION] * 3),
        ("any", "<G>Ana</G> <L><G>Eva</G></L> <P>Gil <G>R</P>uiz</G>", [Fault.OUTSIDE_PARENT] * 3),
    ],
)
def test_violations(overlap, marked, faults):
    guideline = parse_guideline(f"{LABELS}overlap: {overlap}", "g.yaml")
    found = find_violations(*markup_to_spans(marked, "test"), guideline)
    assert [violation.fault for violation in found] == faults
