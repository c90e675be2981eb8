"""Join what the starter's network and the guideline's rules say of a document."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from goldspan.corpus.overlaps import overlapping_pairs, without_overlaps
from goldspan.corpus.span import Span, SpanKey
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.violations import with_parents
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.starter.starter_model import KINDS
from goldspan.preannotators.taggers.span_choice import (
    chances_of_near,
    ranked_by_gain,
    without_conflicts,
)

# How sure the network must be of a span whose label has rules that didn't find it, and of one
# whose label has none. It can't know where this guideline's spans start and end.
BESIDE_RULES, ALONE = 0.97, 0.7
# Where the label has no rules, a span is also kept if it is this likely to be at most one edit from
# right. That edit costs no more than adding the span, and leaving it out would be a leak.
RIGHT_OR_NEAR = 0.95
# And to shorten a rule's span, where it is preferred.
AGAINST_RULE = 0.9

# A pattern finds these exactly.
_BY_FORM = (Kind.EMAIL, Kind.URL, Kind.IP_ADDRESS, Kind.PHONE, Kind.FAX)


def by_network_and_rules(
    doc: TokenizedDocument, guideline: Guideline, miss_cost: float = 1
) -> Sequence[Span]:
    """Return both's spans without conflicts. The guideline's `prefer` says which come first."""
    near = chances_of_near(doc.by_starter)
    by_network = ranked_by_gain(doc.by_starter, near, miss_cost)
    if guideline.prefer == "starter":
        winners = _rules_that_win(doc, without_overlaps(by_network), guideline)
        ranked = [*winners, *by_network, *doc.by_rules]
    else:
        by_key = dict(zip((span.key for span in doc.by_starter), near, strict=True))
        ranked = [*doc.by_rules, *_sure_enough(by_network, by_key, guideline, miss_cost)]
    return without_conflicts(with_parents(ranked, guideline), guideline, nest=False)


def _rules_that_win(
    doc: TokenizedDocument, by_network: Sequence[Span], guideline: Guideline
) -> Iterator[Span]:
    """Yield the rules' spans that outrank the network's even where it is preferred."""
    networks_labels = {guideline.label_for(Kind(kind)) for kind in KINDS}
    rivals = defaultdict(list)
    for ruled, rival in overlapping_pairs(doc.by_rules, by_network):
        rivals[doc.by_rules[ruled]].append(by_network[rival])
    for span, parts in rivals.items():
        if span.label not in networks_labels or guideline.kind_of(span.label) in _BY_FORM:
            yield span
        elif all(map(span.contains, parts)):
            found = sum(_letters_and_digits(part, doc.text) for part in parts)
            would_leak = found < _letters_and_digits(span, doc.text)
            is_split = len({part.label for part in parts}) > 1
            is_sure = all((part.confidence or 0) >= AGAINST_RULE for part in parts)
            is_listed = bool(guideline.by_name[span.label].dictionary)
            if is_listed or is_split or (would_leak and not is_sure):
                yield span


def _letters_and_digits(span: Span, text: str) -> int:
    return sum(map(str.isalnum, span.quote(text)))


def _sure_enough(
    spans: Sequence[Span], near: Mapping[SpanKey, float], guideline: Guideline, miss_cost: float
) -> Iterator[Span]:
    ruled = {
        label.name
        for label in guideline.labels
        if label.cues or label.patterns or label.dictionary or label.lexicons
    }
    for span in spans:
        right = span.confidence or 0
        if span.label in ruled:
            is_sure = right >= BESIDE_RULES**miss_cost
        else:
            # Guidelines differ too much on which organisations to mark for a doubtful one to pay.
            may_be_near = guideline.kind_of(span.label).broad is not Kind.ORGANISATION
            is_sure = right >= ALONE**miss_cost or (
                may_be_near and right + near[span.key] >= RIGHT_OR_NEAR**miss_cost
            )
        if is_sure:
            yield span
