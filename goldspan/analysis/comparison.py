"""Two sets' spans on one document."""

from collections.abc import Sequence
from typing import NamedTuple

from goldspan.corpus.span import Span


class Comparison(NamedTuple):
    document_id: str
    suggested: Sequence[Span]
    reference: Sequence[Span]
    seconds: float | None = None


def ratio(part: float, whole: float) -> float | None:
    """A figure that is undefined is None, never 0."""
    return part / whole if whole else None
