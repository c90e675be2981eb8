import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldspan.analysis.agreement.token_edges import token_edges
from goldspan.corpus.tokens import tokenize
from tests.support import awkward_text


def assert_as_tokenize(text):
    assert list(zip(*token_edges(text), strict=True)) == tokenize(text)


@given(awkward_text | st.text("aAÑ1º.中 \r\n"))
def test_the_edges_are_those_of_tokenize(text):
    assert_as_tokenize(text)


@pytest.mark.slow
def test_every_character_is_classed_as_tokenize_does():
    for char in map(chr, range(0x10000)):
        assert_as_tokenize(f"{char}{char}a{char}A{char}1{char}º{char}.{char}")
