"""Weigh heavier models against the core, on documents that none of them learnt from."""

from collections.abc import Sequence

from goldspan.corpus.span import Span
from goldspan.preannotators.ensemble.candidate_scorer import Cases, Scored, Weights, log_odds
from goldspan.preannotators.taggers.span_choice import chances_of_near

# There are few such documents, so the prior counts for more than in the core.
PRIOR_STRENGTH = 8
MEMBERS_SHARE = 0.35
# For a model that gives no probabilities.
PLAIN_CONFIDENCE = 0.9


def prior(member_count: int) -> Weights:
    """Return the weights before any fitting. Source 0 is the core, and the members follow."""
    weights = {"always": (0.0, 0.0)}
    shares = [1 - MEMBERS_SHARE, *[MEMBERS_SHARE / member_count] * member_count]
    for source, share in enumerate(shares):
        weights |= {f"{source} right": (share, 0.0), f"{source} near": (0.0, share)}
    return weights


def blended_cases(by_core: Scored, *by_members: Sequence[Span]) -> Cases:
    """Return every source's candidates, with each source's log odds as their evidence."""
    sources = [
        {Span(s.start, s.end, s.label): s.confidence or PLAIN_CONFIDENCE for s in spans}
        for spans in (by_core[0], *by_members)
    ]
    core_near = dict(zip(sources[0], by_core[1], strict=True))
    cases: Cases = {span: {"always": 1} for source in sources for span in source}
    for number, source in enumerate(sources):
        rated = [Span(s.start, s.end, s.label, confidence=source.get(s, 0)) for s in cases]
        for (span, evidence), near in zip(cases.items(), chances_of_near(rated), strict=True):
            odds = log_odds(source.get(span, 0), near if number else core_near.get(span, near))
            evidence |= {f"{number} right": odds[0], f"{number} near": odds[1]}
    return cases
