"""A document as the starter and the ensemble read it."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from goldspan.corpus.document import Document
from goldspan.corpus.span import Range, Span
from goldspan.guidelines.case_and_accents import fold
from goldspan.preannotators.encoder.encoder_files import Vectors
from goldspan.preannotators.features.feature_codes import Codes, Facts, code
from goldspan.preannotators.features.layout_features import EDGE, TokenLayout
from goldspan.preannotators.features.word_features import word_facts


class TokenizedDocument:
    """A document's tokens, and what the rules, the roster and the starter found in it.

    `written` has the tokens as they are, and `words` has them without case and accents.
    """

    def __init__(self, document: Document, tokens: list[Range], by_rules: Sequence[Span]) -> None:
        self.document, self.text = document, (text := document.text)
        self.tokens, self.by_rules = tokens, by_rules
        self._starts = [start for start, _ in tokens]
        self.written = [text[start:end] for start, end in tokens]
        self.words = list(map(fold, self.written))
        # What the roster and the metadata list.
        self.known: Sequence[Span] = ()
        # The one that the starter read it in.
        self.language: str | None = None
        # The inputs of the starter's network and of the head.
        self.codes: Codes = np.empty((len(tokens), 0), np.uint64)
        self.vectors: Vectors | None = None
        # The starter's spans, rivals included, and its likeliest kind for each token.
        self.by_starter: Sequence[Span] = ()
        no_guess = np.full(len(tokens), code(""), np.uint64)
        self.guesses: Facts = {"guess": no_guess, "rough": no_guess}

    @cached_property
    def word_facts(self) -> Facts:
        return word_facts(self.written)

    @cached_property
    def layout(self) -> TokenLayout:
        ends = [end for _, end in self.tokens]
        return TokenLayout(self.text, self._starts, ends, self.written, self.word_facts["word"])

    def run_of(self, span: Span) -> range:
        """Return the indexes of the tokens that start inside a span."""
        return self.run_between(span.start, span.end)

    def run_between(self, start: int, end: int) -> range:
        return range(bisect_left(self._starts, start), bisect_left(self._starts, end))

    def span_of(self, run: range, label: str) -> Span:
        return Span(self.tokens[run.start][0], self.tokens[run.stop - 1][1], label)

    def word(self, index: int) -> str:
        """Return a folded token, or `EDGE` past either end."""
        return self.words[index] if 0 <= index < len(self.words) else EDGE

    def phrase(self, run: range) -> str:
        """Return the words as a key that ignores accents, spacing and all case but the first."""
        capital = "^" if run and self.written[run.start][0].isupper() else ""
        return capital + " ".join(self.words[run.start : run.stop])
