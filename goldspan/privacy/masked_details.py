"""Carry spans over to a masked text, with the details that can't name anybody."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.details import Detail, DetailKind, details_of, moved_detail, with_details
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Range, Relation, Span, SpanKey
from goldspan.formats.brat.carried_lines import qualified_relations
from goldspan.guidelines.guideline import Guideline
from goldspan.privacy.masker import Change, Masked


def released_spans(
    masked: Masked, annotation: Annotation, guideline: Guideline, notes: Notes
) -> tuple[Span, ...]:
    """Return the spans of the masked text.

    Where details matter, that is all the spans, with their relations, flags and listed values,
    and with the codes of those that were not masked. Otherwise it is only what was replaced.
    """
    spans = annotation.spans
    notes.add("carried_not_released", sum(map(len, annotation.carried.values())))
    if not (guideline.has_detail_types or any(span.relations for span in spans)):
        return tuple(masked.spans)
    details, qualified = details_of(spans), qualified_relations(annotation)
    offsets = _Offsets(masked.changes)
    keys: dict[SpanKey, SpanKey] = {}
    moved: dict[SpanKey, Span] = {}
    for span in spans:
        if extent := offsets.moved(span.extent):
            new = Span.over(extent, span.label, event=span.event and "E1")
            keys[span.key] = moved.setdefault(new.key, new).key
    kept = [
        moved_detail(safe, keys)
        for one in details
        if keys.keys() >= {*one.spans}
        and one not in qualified
        and (safe := _harmless(one, guideline, offsets))
    ]
    notes.add("detail_not_released", len(details) - len(kept))
    return with_details(list(moved.values()), dict.fromkeys(kept))


def _harmless(detail: Detail, guideline: Guideline, offsets: "_Offsets") -> Detail | None:
    """Return the detail without any free text, or None if it may be nothing else."""
    if detail.kind is DetailKind.ATTRIBUTE:
        listed = (one.values for one in guideline.attributes if one.name == detail.name)
        is_safe = detail.value is True or any(detail.value in values for values in listed)
        return detail if is_safe else None
    if detail.kind is DetailKind.CODE and any(map(offsets.is_masked, detail.span[0])):
        return None
    given = detail.given if isinstance(detail.given, Relation) else None
    return replace(detail, given=given and Relation(given.label, "", is_role=given.is_role))


class _Offsets:
    """Where stretches of the original are in the masked text."""

    def __init__(self, changes: Sequence[Change]) -> None:
        self._changes = changes
        self._starts = [one.old.start for one in changes]
        self._ends = [one.old.end for one in changes]

    def is_masked(self, stretch: Range) -> bool:
        return bisect_right(self._ends, stretch[0]) < bisect_left(self._starts, stretch[1])

    def moved(self, extent: Sequence[Range]) -> list[Range]:
        """A stretch grows to hold each replacement that it reaches into."""
        found: list[Range] = []
        for start, end in extent:
            new = self._moved(start, bisect_right(self._starts, start), is_start=True)
            last = self._moved(end, bisect_left(self._starts, end), is_start=False)
            if found and new < found[-1][1]:
                new = found.pop()[0]
            found += [(new, last)] * (new < last)
        return found

    def _moved(self, offset: int, before: int, *, is_start: bool) -> int:
        if not before:
            return offset
        change = self._changes[before - 1]
        if offset >= change.old.end:
            return offset - change.old.end + change.end
        return change.start if is_start else change.end
