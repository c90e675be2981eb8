"""A document as the starter and the ensemble read it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from goldspan.corpus.document import Document
from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import tokens_within
from goldspan.guidelines.case_and_accents import fold
from goldspan.preannotators.encoder.encoder_files import Vectors
from goldspan.preannotators.taggers.convolution import Codes

EDGE = "|"


@lru_cache(maxsize=1 << 16)
def shape_of(word: str) -> str:
    """Return the pattern of a word's capitals, small letters and digits.

    >>> shape_of("Núñez"), shape_of("2019"), shape_of("ana@x.es")
    ('Xx', '9*4', 'x@x.x')
    """
    if word.isdigit():
        return f"9*{min(len(word), 12)}"
    kinds = (
        "X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c for c in word
    )
    return "".join(kind for kind, _ in groupby(kinds))[:12]


class TokenizedDocument:
    """A document's tokens, and what the rules, the roster and the starter found in it.

    `written` has the tokens as they are, and `words` has them without case and accents.
    """

    def __init__(self, document: Document, tokens: list[Range], by_rules: Sequence[Span]) -> None:
        self.document, self.text = document, document.text
        self.tokens, self.by_rules = tokens, by_rules
        self.written = [self.text[start:end] for start, end in tokens]
        self.words = list(map(fold, self.written))
        self.shapes = list(map(shape_of, self.written))
        # Each layout feature's values, once `surroundings` has worked them out.
        self.layout: dict[str, list[str]] = {}
        # What the roster and the metadata list.
        self.known: Sequence[Span] = ()
        # The inputs of the starter's network and of the head.
        self.codes: Codes = np.empty((len(tokens), 0), np.uint64)
        self.vectors: Vectors | None = None
        # The starter's spans, rivals included, and its likeliest kind for each token.
        self.by_starter: Sequence[Span] = ()
        self.guesses: Sequence[tuple[str, str]] = [("", "")] * len(tokens)

    def run_of(self, span: Span) -> range:
        """Return the indexes of the tokens within a span."""
        return tokens_within(self.tokens, span)

    def span_of(self, run: range, label: str) -> Span:
        return Span(self.tokens[run.start][0], self.tokens[run.stop - 1][1], label)

    def word(self, index: int) -> str:
        """Return a folded token, or `EDGE` past either end."""
        return self.words[index] if 0 <= index < len(self.words) else EDGE

    def phrase(self, run: range) -> str:
        """Return the words as a key that ignores accents, spacing and all case but the first."""
        capital = "^" if run and self.written[run.start][0].isupper() else ""
        return capital + " ".join(self.words[run.start : run.stop])
