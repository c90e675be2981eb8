"""Keep what a dropped label hides, when its document is saved again."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.store.revision import Revision


def with_hidden_work(new: Revision, old: Revision, guideline: Guideline) -> Revision:
    """Add the spans, disputes and rulings of dropped labels, which `new` was made without seeing.

    `old` is the revision before it, with the labels that it was saved with.
    """

    def is_hidden(label: str) -> bool:
        return guideline.retired.get(label, label) is None

    shown = [*new.annotation.spans, *(one.span for one in new.disputes)]
    if any(is_hidden(span.label) for span in shown):
        return new
    decided, detailed = {one.span.key for one in new.decisions}, {d.detail for d in new.details}
    decisions = [d for d in old.decisions if is_hidden(d.span.label) and d.span.key not in decided]
    details = [
        one
        for one in old.details
        if one.detail not in detailed and any(is_hidden(label) for _, label in one.detail.spans)
    ]
    spans = _with_hidden_spans(new.annotation.spans, old.annotation.spans, is_hidden)
    return replace(
        new,
        annotation=replace(new.annotation, spans=spans),
        disputes=(*new.disputes, *(one for one in old.disputes if is_hidden(one.span.label))),
        decisions=(*new.decisions, *decisions),
        details=(*new.details, *details),
    )


def _with_hidden_spans(
    new: Sequence[Span], old: Sequence[Span], is_hidden: Callable[[str], bool]
) -> tuple[Span, ...]:
    hidden = [span for span in old if is_hidden(span.label)]
    ids = {span.id for span in hidden}
    links = {span.extent: [one for one in span.relations if one.target in ids] for span in old}

    def relinked(span: Span) -> Span:
        lost = [one for one in links.get(span.extent, ()) if one not in span.relations]
        return replace(span, relations=(*span.relations, *lost)) if lost else span

    return (*map(relinked, new), *hidden)
