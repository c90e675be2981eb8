"""Join what the starter's network, the guideline's rules and the roster say of a document."""

from collections.abc import Sequence

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.guidelines.kinds import Kind
from goldspan.guidelines.model import Guideline
from goldspan.guidelines.validation import with_parents
from goldspan.preannotators.ensemble.page import Page
from goldspan.preannotators.taggers.choosing import ranked_by_gain, without_conflicts

# Where a label's own rules found nothing, the network must be this sure.
SURE = 0.97
# A missed identifier is a leak, and counts as this many edits where the starter is preferred.
MISS_COST = 2

# A pattern finds these exactly, in any language.
_BY_FORM = (Kind.EMAIL, Kind.URL, Kind.IP_ADDRESS)


def joined(page: Page, guideline: Guideline, known: Sequence[Span] = ()) -> tuple[Span, ...]:
    if guideline.prefer == "starter":
        exact = [span for span in page.by_rules if guideline.kind_of(span.label) in _BY_FORM]
        found = [*exact, *ranked_by_gain(page.by_starter, miss_cost=MISS_COST), *page.by_rules]
    else:
        found = [*page.by_rules, *_beside_rules(page, guideline)]
    # The roster may know only a part of a name, and must not cut the whole short.
    wholes = [
        found[whole]
        for whole, part in sorted(overlapping_pairs(found, known))
        if found[whole].contains(known[part]) and found[whole].extent != known[part].extent
    ]
    ranked = with_parents([*wholes, *known, *found], guideline)
    return without_conflicts(ranked, guideline, nest=False)


def _beside_rules(page: Page, guideline: Guideline) -> list[Span]:
    ruled = {
        label.name
        for label in guideline.labels
        if label.cues or label.patterns or label.dictionary or label.lexicons
    }
    found = ranked_by_gain(page.by_starter)
    return [span for span in found if span.label not in ruled or (span.confidence or 0) >= SURE]
