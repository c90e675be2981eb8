"""Count a document's agreement. Each reading is prepared once, for all the pairs that it is in."""

from collections.abc import Mapping, Sequence
from typing import Any

from goldspan.analysis.agreement import token_agreement, unitising_alpha
from goldspan.analysis.scores.span_scores import STRICT
from goldspan.analysis.span_pairs import IDENTITY, count_labels, unshared
from goldspan.analysis.tallies import Counts
from goldspan.corpus.span import Span


class PreparedReading:
    """One annotator's spans on one document, as each coefficient looks at them."""

    def __init__(
        self, length: int, edges: tuple[list[int], list[int]], spans: Sequence[Span]
    ) -> None:
        self.spans, self.labels = spans, count_labels(spans)
        self._by_identity = dict(zip(map(IDENTITY, spans), spans, strict=True))
        pieces = [
            (*piece, label)
            for start, end, fragments, label in self._by_identity
            for piece in fragments or [(start, end)]
        ]
        self.tokens = token_agreement.MarkedTokens(edges, pieces)
        self.continua = unitising_alpha.Continua(length, pieces)

    def lacking_in(self, other: "PreparedReading") -> list[Span]:
        """Return the spans that have no equal in the other reading."""
        if len(self._by_identity) < len(self.spans):
            return unshared(self.spans, other.spans)[0]
        theirs = other._by_identity
        return [span for key, span in self._by_identity.items() if key not in theirs]


class ReadingPair:
    """Two annotators' readings of one document, and the spans that only one of them has."""

    def __init__(self, first: PreparedReading, second: PreparedReading) -> None:
        self.first, self.second = first, second
        self.unshared = first.lacking_in(second), second.lacking_in(first)

    def count(self, *, as_team: bool) -> dict[str, Mapping[Any, float]]:
        """Count for F1 and Cohen's kappa and, `as_team`, for what `count_team` does."""
        first, second = self.first, self.second
        discord = token_agreement.discord([first.tokens, second.tokens])
        return {
            **STRICT.counts(first.labels, second.labels, *map(count_labels, self.unshared)),
            **token_agreement.count_pair(first.tokens, second.tokens, discord),
            **(_count_team([first, second], discord) if as_team else {}),
        }


def count_team(readings: Sequence[PreparedReading]) -> Counts:
    """Count for the coefficients of any number of annotators: the alphas and Fleiss' kappa."""
    return _count_team(readings, token_agreement.discord([one.tokens for one in readings]))


def _count_team(readings: Sequence[PreparedReading], discord: dict[str | None, float]) -> Counts:
    return {
        **token_agreement.count_team([one.tokens for one in readings], discord),
        **unitising_alpha.count_units([one.continua for one in readings]),
    }
