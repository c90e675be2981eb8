"""Tokens and sentences that pass INCEpTION's checks.

A later upload of a document must have the same ones as the first, so these never change.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import regex

from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.blanks import BLANK
from goldspan.corpus.span import Range, Span

_TOKEN = regex.compile(rf"[\w--{BLANK}]+|[^{BLANK}]", regex.V1)
_FILLED = regex.compile(rf"[^{BLANK}](?:.*[^{BLANK}])?", regex.V1 | regex.DOTALL)


def tokens_of(text: str) -> list[Range]:
    return [match.span() for match in _TOKEN.finditer(text)]


def sentences_of(text: str, tokens: Sequence[Range], border: str = r"[\r\n]") -> list[Range]:
    """Group tokens into sentences.

    One ends where `border` is found between two tokens: by default, with its line.

    >>> sentences_of(" a b\\r\\nc", tokens_of(" a b\\r\\nc"))
    [(1, 4), (6, 7)]
    """
    sentences: list[Range] = []
    is_border = regex.compile(border).search
    for start, end in tokens:
        if sentences and not is_border(text[sentences[-1][1] : start]):
            start = sentences.pop()[0]
        sentences.append((start, end))
    return sentences


def trimmed(spans: Iterable[Span], text: str, notes: Notes) -> list[Span]:
    """Return each fragment as a span that neither starts nor ends in white space."""
    kept = []
    for span in spans:
        for fragment in span.extent:
            if match := _FILLED.search(text, *fragment):
                notes.add("span_trimmed", match.span() != fragment)
                kept.append(replace(span, start=match.start(), end=match.end(), fragments=()))
                span = replace(span, id=None, relations=()) if span.fragments else span
            else:
                notes.add("blank_span")
    return kept
