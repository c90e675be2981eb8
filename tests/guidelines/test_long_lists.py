import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldspan.corpus.errors import GuidelineError
from goldspan.guidelines.lists import long_lists
from goldspan.guidelines.yaml_editor import GuidelineEditor
from goldspan.guidelines.yaml_loader import parse_guideline

ITEMS = [
    *("Ana", "José Ruiz", "O'Brien", "Ruiz, Ana", "a  b ", "東京", "no", "null", "True", "x - y"),
    *("'it''s'", '"a, b"', "'a, b, c'", '"a\\tb"', "'a]'", "12", "007", "1.50", "12 Elm St", "a#b"),
    *("a # note\n", "a\n        b", "a: b", "a:b", "&x a", "[a]", "", "a\n", 'a "b"', "a?", "''"),
]
LAYOUTS = [
    ("name: g\nlabels:\n  - name: A\n    dictionary:\n      - {}\n  - B\n", "\n      - "),
    ("name: g\nallow:  # why\n\n- {}\nlabels: [A, B]", "\n- "),
    ("name: g\nlabels:\n  - {{name: A, dictionary: [{}]}}\n  - B\n", ", "),
    (
        "name: g\r\nlabels:\r\n  - B\r\n  - name: A\r\n    allow: [\r\n     {},\r\n     ]",
        ",\r\n     ",
    ),
    ("name: g\nlabels: [A, B]\ndescription: |\n  allow:\n  - {}\n", "\n  - "),
]


def outcomes(source):
    try:
        guideline, editor = parse_guideline(source, "g"), GuidelineEditor(source, "g")
        editor.merge(["A"], "B")
        return guideline, parse_guideline(editor.source(), "g")
    except GuidelineError as error:
        return str(error)


@settings(max_examples=150, deadline=None)
@given(st.sampled_from(LAYOUTS), st.lists(st.sampled_from(ITEMS), min_size=1, max_size=4))
def test_the_quick_way_reads_and_edits_as_the_parser_does(layout, items):
    source = layout[0].format(layout[1].join(["first", *items]))
    slowly = outcomes(source)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(long_lists, "_FEWEST_CHARACTERS", 0)
        quickly = outcomes(source)
    if isinstance(slowly, str):
        assert quickly == slowly
    else:
        assert quickly[0] == slowly[0]
        # A merge may keep a phrase twice.
        assert [{*x.dictionary, *x.allow} for x in quickly[1].labels] == [
            {*x.dictionary, *x.allow} for x in slowly[1].labels
        ]


@pytest.mark.parametrize(("layout", "separator"), LAYOUTS[:4])
def test_many_terms_are_read_quickly(layout, separator):
    terms = [f"Zoë O'Term{number}" for number in range(50_000)]
    began = time.process_time()
    guideline = parse_guideline(layout.format(separator.join(terms)), "g")
    assert time.process_time() - began < 2
    label = guideline.by_name["A"]
    assert [*guideline.allow, *label.dictionary, *label.allow] == terms
