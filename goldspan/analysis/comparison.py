"""Two sets' spans on one document."""

from collections.abc import Sequence
from typing import NamedTuple

from goldspan.corpus.span import Span


class Comparison(NamedTuple):
    """One document's suggested and reference spans, and the annotation time if it is known."""

    document_id: str
    suggested: Sequence[Span]
    reference: Sequence[Span]
    seconds: float | None = None


def ratio(part: float, whole: float) -> float | None:
    """Divide, and return None, never 0, if the result is undefined."""
    return part / whole if whole else None
