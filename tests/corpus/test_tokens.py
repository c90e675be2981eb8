import unicodedata

import pytest
from hypothesis import given

from goldspan import Span
from goldspan.corpus.tokens import tokenize, tokenize_lines
from tests.support import awkward_text


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("RuizNHC:12/3", ["Ruiz", "NHC", ":", "12", "/", "3"]),
        ("\ufeffJose\u0301 👩\u200d⚕️", ["Jose\u0301", "👩\u200d⚕️"]),
        ("王明 مريم", ["王", "明", "مريم"]),
    ],
)
def test_tokens(text, tokens):
    assert [text[start:end] for start, end in tokenize(text)] == tokens


@given(awkward_text)
def test_tokens_are_in_order_and_hold_every_letter_and_digit(text):
    inside = [at for start, end in tokenize(text) for at in range(start, end)]
    assert inside == sorted(set(inside))
    assert all(
        at in inside for at, char in enumerate(text) if unicodedata.category(char)[0] in "LN"
    )


def test_a_span_that_ends_inside_a_token_splits_it():
    assert list(tokenize_lines("anaruiz\nx", [Span(0, 3, "PER")])) == [[(0, 3), (3, 7)], [(8, 9)]]
