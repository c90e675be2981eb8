"""Read one set's details as if they had been given to another set's spans."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace

from goldspan.corpus.details import Detail, details_of
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span, SpanKey

_LIKENESS: list[Callable[[Span, Span], bool]] = [
    lambda one, other: one.label == other.label,
    lambda one, other: one.extent == other.extent,
]


def counterparts(spans: Sequence[Span], targets: Sequence[Span]) -> dict[SpanKey, Span]:
    """Return the target that each span stands for, if any.

    That is the same span, or else one that differs only in its boundaries, or only in its label.
    """
    by_key, own = {one.key: one for one in targets}, {one.key for one in spans}
    found = {key: by_key[key] for key in own & by_key.keys()}
    left = [one for one in spans if one.key not in by_key]
    free = [one for one in targets if one.key not in own]
    pairs, taken = sorted(overlapping_pairs(left, free)), set[int]()
    for are_alike in _LIKENESS:
        for at, to in pairs:
            if left[at].key not in found and to not in taken and are_alike(left[at], free[to]):
                found[left[at].key] = free[to]
                taken.add(to)
    return found


def details_on(
    targets: Sequence[Span], spans: Sequence[Span], undirected: Container[str] = ()
) -> tuple[set[SpanKey], list[Detail]]:
    """Return the targets that `spans` has a counterpart of, and the details that it gives them."""
    found = counterparts(spans, targets)
    placed = [_in_place_of(found[span.key], span) for span in spans if span.key in found]
    return {span.key for span in placed}, details_of(placed, undirected)


def _in_place_of(target: Span, span: Span) -> Span:
    if span.key == target.key:
        return span
    start, end, fragments = target.start, target.end, target.fragments
    return replace(span, start=start, end=end, label=target.label, fragments=fragments)
