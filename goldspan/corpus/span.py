"""A labelled stretch of text."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from itertools import pairwise
from typing import Any

from immutabledict import immutabledict

from goldspan.corpus.errors import OffsetError

Range = tuple[int, int]
Extent = tuple[Range, ...]
SpanKey = tuple[Extent, str]
AttributeValue = str | bool | int | float

NO_ATTRIBUTES: Mapping[str, Any] = immutabledict()


@dataclass(frozen=True, slots=True)
class Code:
    """A span's entry in a code system, such as `Code("ICD10", "R51", "Headache")`."""

    system: str
    value: str
    name: str = ""
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Relation:
    """A labelled link from the span that has it to the span whose id is `target`."""

    label: str
    target: str
    confidence: float | None = None
    # Whether it is a role of the event that its span triggers.
    is_role: bool = False
    # How its file wrote it: its id, BRAT's names for its ends, and its XML element.
    id: str | None = None
    ends: tuple[str, str] | None = None
    element: str | None = None


@dataclass(frozen=True, init=False)
class Span:
    """A label on `text[start:end]`, in code points. A discontinuous span lists its fragments.

    A span holds its attributes, its codes and the relations that start from it, so a document's
    spans are all of its annotations.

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
    codes: tuple[Code, ...] = ()
    relations: tuple[Relation, ...] = ()
    # The id of the event that it triggers.
    event: str | None = None
    # For each attribute that a model suggested, by name.
    attribute_confidence: Mapping[str, float] = NO_ATTRIBUTES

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
        codes: Iterable[Code] = (),
        relations: Iterable[Relation] = (),
        event: str | None = None,
        attribute_confidence: Mapping[str, float] = NO_ATTRIBUTES,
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
        if codes or relations or event:
            fields["codes"] = tuple(sorted(codes, key=lambda one: (one.system, one.value)))
            fields["relations"], fields["event"] = tuple(relations), event
        if attribute_confidence is not NO_ATTRIBUTES:
            fields["attribute_confidence"] = immutabledict(attribute_confidence)

    def __hash__(self) -> int:
        # Hashing every field takes five times as long.
        return hash((self.start, self.end, self.label, self.id))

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
    def key(self) -> SpanKey:
        """What two spans must share to count as the same annotation."""
        return self.extent, self.label

    def with_confidence(self, confidence: float) -> "Span":
        """As `dataclasses.replace` would, which takes five times as long."""
        other = object.__new__(Span)
        other.__dict__.update(self.__dict__, confidence=confidence)
        return other

    def quote(self, text: str) -> str:
        """The words covered, with a space between fragments."""
        if not self.fragments:
            return text[self.start : self.end]
        return " ".join([text[start:end] for start, end in self.fragments])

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
