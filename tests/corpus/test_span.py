import pickle

import pytest
from hypothesis import given

from goldspan import Document, GoldspanError, Span
from goldspan.corpus.document import MAX_TEXT_CHARACTERS
from goldspan.corpus.overlaps import overlapping_pairs
from tests.support import spans_within


@pytest.mark.parametrize(
    ("start", "end", "fragments"),
    [(3, 3, ()), (4, 3, ()), (-1, 3, ()), (0, 9, ((0, 5), (4, 9))), (0, 9, ((0, 2), (4, 8)))],
)
def test_an_invalid_span_cannot_be_built(start, end, fragments):
    with pytest.raises(GoldspanError):
        Span(start, end, "PER", fragments=fragments)


def test_a_span_is_an_immutable_value():
    attributes = {"kind": "direct"}
    span = Span(0, 3, "PER", attributes=attributes)
    attributes["kind"] = "quasi"
    assert {pickle.loads(pickle.dumps(span))} == {Span(0, 3, "PER", attributes={"kind": "direct"})}
    with pytest.raises(TypeError):
        span.attributes["kind"] = "quasi"


def test_a_document_never_shows_its_text():
    assert "Ana" not in repr(Document("note", "Ana", metadata={"name": "Ana"}))


def test_an_invalid_document_cannot_be_built():
    for name, text in [
        ("", "a"),
        ("a\nb", "a"),
        ("a", "\ud83d"),
        ("a", "a" * (MAX_TEXT_CHARACTERS + 1)),
    ]:
        with pytest.raises(GoldspanError):
            Document(name, text)


@given(spans_within(12), spans_within(12))
def test_the_sweep_finds_the_pairs_that_share_a_character(left, right):
    def covered(span):
        return {at for start, end in span.extent for at in range(start, end)}

    expected = {
        (i, j) for i, a in enumerate(left) for j, b in enumerate(right) if covered(a) & covered(b)
    }
    assert set(overlapping_pairs(left, right)) == expected
