"""Add what the roster and the metadata list to a tagger's suggestions, so that none of it leaks."""

from collections.abc import Sequence

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.violations import with_parents
from goldspan.preannotators.rules.known_identifiers import with_known
from goldspan.preannotators.taggers.span_choice import without_conflicts


def with_listed(
    found: Sequence[Span], listed: Sequence[Span], guideline: Guideline, *, nest: bool = False
) -> Sequence[Span]:
    """Add the `listed` spans to those `found`. Unless spans `nest`, overlapping ones merge."""
    if not listed:
        return found
    mislabelled = {
        one
        for one, other in overlapping_pairs(found, listed)
        if _is_mislabelled(found[one], listed[other], guideline)
    }
    kept = [span for place, span in enumerate(found) if place not in mislabelled]
    joined: list[Span] = []
    for labels in guideline.levels:
        names = {label.name for label in labels}
        own, known = ([span for span in side if span.label in names] for side in (kept, listed))
        if nest:
            extents = {span.extent for span in own}
            joined += [*(span for span in known if span.extent not in extents), *own]
        else:
            joined += with_known(own, known)
    return without_conflicts(with_parents(joined, guideline), guideline, nest=nest)


def _is_mislabelled(span: Span, listed: Span, guideline: Guideline) -> bool:
    """Whether the listed span's label should replace the tagger's on the same words.

    The list knows that a word is a name. The text may show better whether it is a doctor's.
    """
    if span.extent != listed.extent or span.label == listed.label:
        return False
    own, known = guideline.kind_of(span.label), guideline.kind_of(listed.label)
    is_parent = span.label in guideline.ancestors(listed.label)
    is_child = listed.label in guideline.ancestors(span.label)
    return not (is_parent or is_child) and (own.broad is not known.broad or own is own.broad)
