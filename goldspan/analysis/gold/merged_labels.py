"""Read decisions and disputes under the present labels, by which two spans may have become one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from goldspan.analysis.gold.detail_votes import DetailDecision, moved
from goldspan.analysis.gold.rulings import Decision
from goldspan.analysis.gold.votes import Dispute
from goldspan.corpus.span import Extent, Span
from goldspan.guidelines.guideline import Guideline

_Key = tuple[Extent, str]


def present_decisions(decisions: Iterable[Decision], guideline: Guideline) -> tuple[Decision, ...]:
    """Keep one decision for each span. To reject one label for another was not to reject both."""
    joined: dict[_Key, Decision] = {}
    for decision in decisions:
        for span in guideline.under_present_labels([decision.span]):
            new = replace(decision, span=span)
            if old := joined.get(span.key):
                best = max(old, new, key=lambda one: (one.accepted, bool(one.referee)))
                new = replace(best, proposed_by=_everyone(old.proposed_by, new.proposed_by))
            joined[span.key] = new
    return tuple(joined.values())


def present_disputes(
    disputes: Iterable[Dispute], accepted: Iterable[Span], guideline: Guideline
) -> tuple[Dispute, ...]:
    """Keep one dispute for each span, unless it is now the same as an accepted one."""
    joined: dict[_Key, Dispute] = {}
    for dispute in disputes:
        for span in guideline.under_present_labels([dispute.span]):
            others = joined[span.key].marked_by if span.key in joined else ()
            joined[span.key] = Dispute(span, _everyone(others, dispute.marked_by))
    for span in accepted if joined else ():
        joined.pop(span.key, None)
    return tuple(joined.values())


def present_details(
    decisions: Sequence[DetailDecision], guideline: Guideline
) -> tuple[DetailDecision, ...]:
    keys = (key for one in decisions for key in one.detail.spans)
    return moved(decisions, {k: (k[0], new) for k in keys if (new := guideline.retired.get(k[1]))})


def _everyone(some: Iterable[str], others: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({*some, *others}))
