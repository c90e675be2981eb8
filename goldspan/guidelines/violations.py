"""Find spans that break the guideline."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise

from goldspan.corpus.details import related
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Code, Span, in_reading_order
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
    UNKNOWN_ATTRIBUTE = "attribute not declared for its label"
    UNKNOWN_VALUE = "attribute value not declared"
    UNKNOWN_RELATION = "relation not declared for its labels"
    UNKNOWN_CODE_SYSTEM = "code system not declared for its label"
    UNKNOWN_CODE = "code not in its list"


@dataclass(frozen=True, slots=True)
class Violation:
    fault: Fault
    span: Span
    # The attribute, relation or code system that is at fault.
    name: str = ""

    def __str__(self) -> str:
        return f"{self.fault}: {self.name}" if self.name else self.fault.value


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


def undeclared_details(
    spans: Sequence[Span], guideline: Guideline, is_listed: Callable[[Code], bool]
) -> Iterator[Violation]:
    """Yield the attributes, codes and relations that the guideline doesn't allow.

    Each of the three is checked only if the guideline declares some of it.
    """
    for span in spans if guideline.attributes else ():
        allowed = {one.name: one for one in guideline.attributes_for(span.label)}
        for name, value in span.attributes.items():
            if name not in allowed:
                yield Violation(Fault.UNKNOWN_ATTRIBUTE, span, name)
            elif allowed[name].read(value) is None:
                yield Violation(Fault.UNKNOWN_VALUE, span, name)
    for span in spans if guideline.codes else ():
        for code in span.codes:
            if all(one.name != code.system for one in guideline.codes_for(span.label)):
                yield Violation(Fault.UNKNOWN_CODE_SYSTEM, span, code.system)
            elif not is_listed(code):
                yield Violation(Fault.UNKNOWN_CODE, span, code.system)
    for source, relation, target in related(spans) if guideline.relations else ():
        between = guideline.relations_between(source.label, target.label)
        if all(one.name != relation.label for one in between):
            yield Violation(Fault.UNKNOWN_RELATION, source, relation.label)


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
