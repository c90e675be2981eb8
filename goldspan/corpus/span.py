"""A labelled stretch of text."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from itertools import pairwise
from typing import Any

from immutabledict import immutabledict

from goldspan.corpus.errors import OffsetError

Range = tuple[int, int]
Extent = tuple[Range, ...]
AttributeValue = str | bool | int | float

NO_ATTRIBUTES: Mapping[str, AttributeValue] = immutabledict()


@dataclass(frozen=True, slots=True)
class Span:
    """A label on `text[start:end]`, in code points. A discontinuous span lists its fragments.

    >>> Span.over([(9, 13), (0, 3)], "NAME").quote("Ana (Dr) Ruiz")
    'Ana Ruiz'
    """

    start: int
    end: int
    label: str
    _: KW_ONLY
    fragments: Extent = ()
    id: str | None = None
    entity: str | None = None
    confidence: float | None = None
    attributes: Mapping[str, AttributeValue] = NO_ATTRIBUTES
    note: str | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.start < self.end:
            raise OffsetError(
                f"offsets {self.start}-{self.end} cover no text. The start must be 0 or more "
                "and the end, which is exclusive, must come after it."
            )
        if self.fragments:
            self._check_fragments()
        if type(self.attributes) is not immutabledict:
            object.__setattr__(self, "attributes", immutabledict(self.attributes))

    def _check_fragments(self) -> None:
        if (
            (self.fragments[0][0], self.fragments[-1][1]) != (self.start, self.end)
            or any(start >= end for start, end in self.fragments)
            or any(left[1] > right[0] for left, right in pairwise(self.fragments))
        ):
            raise OffsetError(
                f"the fragments of span {self.start}-{self.end} must run from its start to its "
                "end, and be neither empty nor overlapping."
            )
        fragments = tuple((start, end) for start, end in self.fragments)
        object.__setattr__(self, "fragments", fragments if len(fragments) > 1 else ())

    @classmethod
    def over(cls, ranges: Iterable[Range], label: str, **details: Any) -> "Span":
        """Make the span that covers one or more ranges, given in any order."""
        ordered = tuple(sorted(ranges))
        fragments = ordered if len(ordered) > 1 else ()
        return cls(ordered[0][0], ordered[-1][1], label, fragments=fragments, **details)

    @property
    def extent(self) -> Extent:
        """The ranges covered: one, unless the span is discontinuous."""
        return self.fragments or ((self.start, self.end),)

    @property
    def key(self) -> tuple[Extent, str]:
        """What two spans must share to count as the same annotation."""
        return self.extent, self.label

    def quote(self, text: str) -> str:
        """The words covered, with a space between fragments."""
        return " ".join([text[start:end] for start, end in self.extent])

    def contains(self, other: "Span") -> bool:
        return all(
            any(start <= inner[0] and inner[1] <= end for start, end in self.extent)
            for inner in other.extent
        )


def in_reading_order(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Sort by start, with a span ahead of those that it encloses."""
    return tuple(sorted(spans, key=lambda span: (span.start, -span.end, span.label)))
