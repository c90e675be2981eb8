import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldspan import GoldspanError, Span
from goldspan.corpus.offsets.alignment import align_spans
from tests.support import span_on

FILLER = " came in today with a sore throat."


@pytest.mark.parametrize(
    ("source", "words", "target", "expected"),
    [
        ("\ufeffDr.  Ana\r\nRuiz", "Ana\r\nRuiz", "Dr. Ana Ruiz", "Ana Ruiz"),
        ("O’Neill – “Jo”", "O’Neill – “Jo”", 'O\'Neill - "Jo"', 'O\'Neill - "Jo"'),
        ("y Jose\u0301 vino", "Jose\u0301", "y José vino", "José"),
        ("y José vino", "José", "y Jose\u0301 vino", "Jose\u0301"),
        ("Teh boy Leo" + FILLER, "Leo", "The big boy Leo" + FILLER, "Leo"),
    ],
)
def test_a_span_lands_on_the_same_words(source, words, target, expected):
    aligned = align_spans([span_on(source, words, "PER", note="n")], source, target)
    assert aligned == (span_on(target, expected, "PER", note="n"),)


def test_a_span_whose_words_changed_is_refused():
    with pytest.raises(GoldspanError, match="span 0-3"):
        align_spans([Span(0, 3, "PER")], "Ana" + FILLER, "Eva" + FILLER)


def test_a_span_never_lands_inside_another_word():
    source, target = (f"He{FILLER} {words}Analgesia was given." for words in ("Ana. ", ""))
    with pytest.raises(GoldspanError, match="not the same in the stored text"):
        align_spans([span_on(source, "Ana", "PER")], source, target)


def test_another_text_is_refused():
    with pytest.raises(GoldspanError, match="too many to align"):
        align_spans([Span(0, 3, "PER")], "Ana" + FILLER, "Ana left for Lugo last night.")


@given(st.lists(st.tuples(st.sampled_from(["Ana", "de", "é"]), st.text(" \n\t", max_size=3))))
def test_each_of_many_equal_words_keeps_its_place(pieces):
    source, target, spans, expected = "", "", [], []
    for word, gap in pieces:
        spans.append(Span(len(source), len(source) + len(word), "PER"))
        expected.append(Span(len(target), len(target) + len(word), "PER"))
        source, target = f"{source}{word} ", f"{target}{word}{gap}"
    assert list(align_spans(spans, source, target)) == expected
