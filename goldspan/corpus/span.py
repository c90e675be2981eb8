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


@dataclass(frozen=True, init=False)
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

    def __init__(
        self,
        start: int,
        end: int,
        label: str,
        *,
        fragments: Extent = (),
        id: str | None = None,
        entity: str | None = None,
        confidence: float | None = None,
        attributes: Mapping[str, AttributeValue] = NO_ATTRIBUTES,
        note: str | None = None,
    ) -> None:
        if not 0 <= start < end:
            raise OffsetError.coded("span_covers_no_text", start=start, end=end)
        # Spans are made by the million, and a frozen dataclass's own __init__ is three times
        # slower. What is not set here is read from the class's defaults.
        fields = self.__dict__
        fields["start"], fields["end"], fields["label"], fields["id"] = start, end, label, id
        if fragments:
            fields["fragments"] = _checked_fragments(fragments, start, end)
        if attributes is not NO_ATTRIBUTES:
            fields["attributes"] = immutabledict(attributes)
        if entity is not None or confidence is not None or note is not None:
            fields.update(entity=entity, confidence=confidence, note=note)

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
        """Whether every fragment of `other` lies inside a fragment of this span."""
        return all(
            any(start <= inner[0] and inner[1] <= end for start, end in self.extent)
            for inner in other.extent
        )


def _checked_fragments(fragments: Extent, start: int, end: int) -> Extent:
    if (
        (fragments[0][0], fragments[-1][1]) != (start, end)
        or any(first >= last for first, last in fragments)
        or any(left[1] > right[0] for left, right in pairwise(fragments))
    ):
        raise OffsetError.coded("bad_fragments", start=start, end=end)
    return tuple((first, last) for first, last in fragments) if len(fragments) > 1 else ()


def reading_order(span: Span) -> tuple[int, int, str]:
    """A key that sorts by start, with a span ahead of those that it encloses."""
    return span.start, -span.end, span.label


def in_reading_order(spans: Iterable[Span]) -> tuple[Span, ...]:
    return tuple(sorted(spans, key=reading_order))
