"""Find spans that break the guideline."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span, in_reading_order
from goldspan.guidelines.guideline import Guideline

_BRACKETS = tuple(zip("([{«“‘¿¡\"'", ")]}»”’?!\"'", strict=True))
# Unicode calls these punctuation, but they belong to "#4471", "@ana" and "12%".
_PART_OF_A_WORD = "#@%"
_ABBREVIATION = re.compile(r"(?:\. ?[^\W\d]{1,2}| [^\W\d])\.$")


class Fault(StrEnum):
    """A way in which a span can break the guideline."""

    UNKNOWN_LABEL = "unknown label"
    FORBIDDEN_OVERLAP = "forbidden overlap"
    EDGE_PUNCTUATION = "edge punctuation"
    OUTSIDE_PARENT = "child outside its parent"


@dataclass(frozen=True, slots=True)
class Violation:
    fault: Fault
    span: Span


def find_violations(text: str, spans: Sequence[Span], guideline: Guideline) -> Iterator[Violation]:
    spans = in_reading_order(spans)
    clashing, orphans = _clashing(spans, guideline), _orphans(spans, guideline)
    for index, span in enumerate(spans):
        if span.label not in guideline.by_name:
            yield Violation(Fault.UNKNOWN_LABEL, span)
        if index in clashing:
            yield Violation(Fault.FORBIDDEN_OVERLAP, span)
        if _has_loose_edge(span.quote(text)):
            yield Violation(Fault.EDGE_PUNCTUATION, span)
        if index in orphans:
            yield Violation(Fault.OUTSIDE_PARENT, span)


def misplaced(spans: Sequence[Span], guideline: Guideline) -> list[Violation]:
    """Return the forbidden overlaps, and the children that lack their parent."""
    spans = in_reading_order(spans)
    return [
        *(Violation(Fault.FORBIDDEN_OVERLAP, spans[n]) for n in _clashing(spans, guideline)),
        *(Violation(Fault.OUTSIDE_PARENT, spans[n]) for n in _orphans(spans, guideline)),
    ]


def _clashing(spans: Sequence[Span], guideline: Guideline) -> set[int]:
    """The spans must be in reading order. In most documents none overlap, which is quick to see."""
    if all(one.end <= other.start for one, other in pairwise(spans)):
        return set()
    return {
        later
        for earlier, later in overlapping_pairs(spans, spans)
        if earlier < later and not _may_overlap(spans[earlier], spans[later], guideline)
    }


def without_orphans(spans: Sequence[Span], guideline: Guideline) -> tuple[Span, ...]:
    """Leave out each child that no span of its parent label encloses."""
    while orphans := _orphans(spans, guideline):
        spans = [span for index, span in enumerate(spans) if index not in orphans]
    return in_reading_order(spans)


def with_parents(spans: Sequence[Span], guideline: Guideline) -> list[Span]:
    """Add a parent, on the same words, for each child that has none."""
    spans = list(spans)
    while orphans := [spans[index] for index in sorted(_orphans(spans, guideline))]:
        spans += [replace(span, label=guideline.ancestors(span.label)[0]) for span in orphans]
    return spans


def _orphans(spans: Sequence[Span], guideline: Guideline) -> set[int]:
    parents = {
        index: label.parent
        for index, span in enumerate(spans)
        if (label := guideline.by_name.get(span.label)) and label.parent
    }
    if not parents:
        return set()
    return parents.keys() - {
        inner
        for outer, inner in overlapping_pairs(spans, spans)
        if spans[outer].label == parents.get(inner) and spans[outer].contains(spans[inner])
    }


def _may_overlap(first: Span, second: Span, guideline: Guideline) -> bool:
    return guideline.overlap == "any" or any(
        outer.contains(inner)
        and (guideline.overlap == "nested" or outer.label in guideline.ancestors(inner.label))
        for outer, inner in ((first, second), (second, first))
    )


def _has_loose_edge(quote: str) -> bool:
    """White space or punctuation at an edge, unless it pairs a bracket or ends "U.S.A."."""
    first, last = quote[0], quote[-1]
    opens = any(first == left and right in quote[1:-1] for left, right in _BRACKETS)
    closes = any(last == right and left in quote[1:-1] for left, right in _BRACKETS)
    abbreviates = bool(_ABBREVIATION.search(quote[-6:]))
    return (_is_loose(first) and not opens) or (_is_loose(last) and not (closes or abbreviates))


def _is_loose(character: str) -> bool:
    is_punctuation = unicodedata.category(character).startswith("P")
    return character.isspace() or (is_punctuation and character not in _PART_OF_A_WORD)
