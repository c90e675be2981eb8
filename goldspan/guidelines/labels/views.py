"""Look at spans under other labels, or at one level of the hierarchy, without changing them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from goldspan.corpus.errors import GuidelineError
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline

View = Callable[[Sequence[Span]], Sequence[Span]]
EVERY_OTHER = "*"


def relabelling(labels: Mapping[str, str | None]) -> View:
    """Return a view that maps the labels of spans.

    A label mapped to nothing is left out. Spans that become equal count once.
    """

    def view(spans: Sequence[Span]) -> Sequence[Span]:
        pairs = ((s, labels.get(s.label, labels.get(EVERY_OTHER, s.label))) for s in spans)
        unique = {(s.extent, name): replace(s, label=name) for s, name in pairs if name}
        return list(unique.values())

    return view if labels else lambda spans: spans


def mapping_view(guideline: Guideline, labels: Mapping[str, str | None]) -> View:
    """Return a view for a user's label map, checked against the guideline.

    The labels that are mapped must be the guideline's. What they become need not be.
    """
    known = {}
    for old, new in labels.items():
        if not (name := old if old == EVERY_OTHER else guideline.recognise(old)):
            raise GuidelineError.coded("unknown_label_mapped", old=old)
        known[guideline.retired.get(name) or name] = new and (guideline.recognise(new) or new)
    return relabelling(known)


def level_views(guideline: Guideline) -> dict[str, View]:
    """Return a view for each level of the label hierarchy, by name.

    Level 1 has the labels without a parent. At "category", each label is its category.
    """
    views = {
        str(depth): relabelling({EVERY_OTHER: None} | {label.name: label.name for label in level})
        for depth, level in enumerate(guideline.levels, 1)
    }
    if categories := {label.name: label.category for label in guideline.labels if label.category}:
        views["category"] = relabelling(categories)
    return views
