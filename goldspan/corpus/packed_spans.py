"""Spans that can be compared and counted without building `Span` objects."""

from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import Any, overload

from goldspan.corpus.span import Span

_TRIPLE = itemgetter(0, 1, 2)


class PackedSpans(Sequence[Span]):
    """Continuous spans without details, held as rows that begin with start, end and label.

    Two sets mostly agree, and building a `Span` takes longer than finding that out.

    >>> spans = PackedSpans([[0, 3, "A"]], lambda row: Span(*row))
    >>> spans.triples(), spans[0].label
    ([(0, 3, 'A')], 'A')
    """

    def __init__(self, rows: list[list[Any]], make: Callable[[list[Any]], Span]) -> None:
        self.rows, self._make = rows, make

    def triples(self) -> list[tuple[int, int, str]]:
        """Return each span's start, end and label."""
        return list(map(_TRIPLE, self.rows))

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Span]:
        return map(self._make, self.rows)

    @overload
    def __getitem__(self, index: int) -> Span: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Span]: ...

    def __getitem__(self, index: int | slice) -> Span | Sequence[Span]:
        if isinstance(index, slice):
            return PackedSpans(self.rows[index], self._make)
        return self._make(self.rows[index])
