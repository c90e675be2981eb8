"""Join what the starter's network, the guideline's rules and the roster say of a document."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from goldspan.corpus.overlaps import overlapping_pairs, without_overlaps
from goldspan.corpus.span import Span
from goldspan.guidelines.kinds import Kind
from goldspan.guidelines.model import Guideline
from goldspan.guidelines.validation import with_parents
from goldspan.preannotators.ensemble.page import Page
from goldspan.preannotators.rules.known import with_known
from goldspan.preannotators.taggers.choosing import ranked_by_gain, without_conflicts

# How sure the network must be of a span whose label has rules that didn't find it, and of one
# whose label has none. It can't know where a stranger's spans start and end.
BESIDE_RULES, ALONE = 0.97, 0.7

# A pattern finds these exactly, in any language.
_BY_FORM = (Kind.EMAIL, Kind.URL, Kind.IP_ADDRESS)


def joined(
    page: Page, guideline: Guideline, known: Sequence[Span] = (), miss_cost: float = 1
) -> tuple[Span, ...]:
    """`known` has what the roster and the metadata list, which is always marked."""
    started = ranked_by_gain(page.by_starter, miss_cost=miss_cost)
    if guideline.prefer == "starter":
        exact = [span for span in page.by_rules if guideline.kind_of(span.label) in _BY_FORM]
        ranked = [*exact, *_fuller(page, without_overlaps(started)), *started, *page.by_rules]
    else:
        ranked = [*page.by_rules, *_sure_enough(started, guideline, miss_cost)]
    found = without_conflicts(with_parents(ranked, guideline), guideline, nest=False)
    if not known:
        return found
    with_roster: list[Span] = []
    for labels in guideline.levels:
        names = {label.name for label in labels}
        with_roster += with_known(
            *([s for s in side if s.label in names] for side in (found, known))
        )
    return without_conflicts(with_parents(with_roster, guideline), guideline, nest=False)


def _fuller(page: Page, started: Sequence[Span]) -> Iterator[Span]:
    """Yield the rules' spans of which the network, unsure, found a part. The rest would leak."""
    rivals = defaultdict(list)
    for ruled, rival in overlapping_pairs(page.by_rules, started):
        rivals[page.by_rules[ruled]].append(started[rival])
    for span, parts in rivals.items():
        found = sum(_letters_and_digits(part, page.text) for part in parts)
        is_sure = all((part.confidence or 0) >= ALONE for part in parts)
        is_part = all(map(span.contains, parts)) and found < _letters_and_digits(span, page.text)
        if is_part and not is_sure:
            yield span


def _letters_and_digits(span: Span, text: str) -> int:
    return sum(map(str.isalnum, span.quote(text)))


def _sure_enough(spans: Sequence[Span], guideline: Guideline, miss_cost: float) -> list[Span]:
    ruled = {
        label.name
        for label in guideline.labels
        if label.cues or label.patterns or label.dictionary or label.lexicons
    }
    return [
        span
        for span in spans
        if (span.confidence or 0) >= (BESIDE_RULES if span.label in ruled else ALONE) ** miss_cost
    ]
