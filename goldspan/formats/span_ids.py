"""Give each span of a document an id of its own, for formats that demand one."""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import count

from goldspan.corpus.span import Span


def unused_ids(prefix: str, taken: Container[str | None]) -> Iterator[str]:
    return (name for number in count(1) if (name := f"{prefix}{number}") not in taken)


def span_ids(spans: Sequence[Span], usable: Callable[[str], object] = bool) -> Iterator[str]:
    """Keep each id that is `usable` and not a repeat, since relations may refer to it.

    >>> list(span_ids([Span(0, 1, "A"), Span(1, 2, "A", id="T1"), Span(2, 3, "A", id="T1")]))
    ['T2', 'T1', 'T3']
    """
    unused = unused_ids("T", {span.id for span in spans})
    written = set()
    for span in spans:
        yield span.id if span.id and usable(span.id) and span.id not in written else next(unused)
        written.add(span.id)
