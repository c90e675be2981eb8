"""Learn how reliable each annotator is from the votes alone (after Dawid and Skene, 1979).

A candidate is a span that somebody marked. An annotator marks a true one with some probability, and
a false one with another. Spans that nobody marked are never seen, so the fit imputes them.
"""

from collections import Counter
from collections.abc import Mapping, Set
from dataclasses import dataclass
from math import prod

import numpy as np

# Who annotated the document, and which of them marked the span.
Pattern = tuple[frozenset[str], frozenset[str]]

FEWEST_READERS = 3
_ROUNDS = 200
# The prior: every annotator starts with this many pseudo-votes at these rates.
_PRIOR_VOTES, _PRIOR_RECALL, _PRIOR_FALSE_RATE = 4, 0.8, 0.1


@dataclass(frozen=True, slots=True)
class Reliability:
    """The share of true candidates, and each annotator's recall and false positive rate."""

    true_share: float
    recall: Mapping[str, float]
    false_rate: Mapping[str, float]

    def probability(self, readers: Set[str], voters: Set[str]) -> float:
        """Return how likely it is that a span is right."""

        def likelihood(rates: Mapping[str, float], usual: float) -> float:
            chances = ((name, rates.get(name, usual)) for name in sorted(readers))
            return prod(rate if name in voters else 1 - rate for name, rate in chances)

        true = self.true_share * likelihood(self.recall, _PRIOR_RECALL)
        false = (1 - self.true_share) * likelihood(self.false_rate, _PRIOR_FALSE_RATE)
        return true / (true + false)


def fit_reliability(patterns: Counter[Pattern]) -> Reliability | None:
    """Fit the model by expectation-maximisation.

    Return None if no document has three annotators: two who disagree don't show who is right.
    """
    seen = sorted(
        (pattern for pattern in patterns if len(pattern[0]) >= FEWEST_READERS),
        key=lambda pattern: tuple(map(sorted, pattern)),
    )
    if not seen:
        return None
    teams = {readers: place for place, readers in enumerate(dict.fromkeys(r for r, _ in seen))}
    rows = [*seen, *((readers, frozenset[str]()) for readers in teams)]
    names = sorted(set[str]().union(*teams))
    read, marked = (np.array([[n in row[side] for n in names] for row in rows]) for side in (0, 1))
    counts = np.array([patterns[row] for row in rows], float)
    seen_by_team = np.bincount([teams[readers] for readers, _ in seen], counts[: len(seen)])
    belief = (marked.sum(axis=1) / read.sum(axis=1) > 0.5) * 0.9 + 0.05
    for _ in range(_ROUNDS):
        weights = np.array([belief, 1 - belief]) * counts
        priors = np.array([[_PRIOR_RECALL], [_PRIOR_FALSE_RATE]])
        rates = (weights @ marked + _PRIOR_VOTES * priors) / (weights @ read + _PRIOR_VOTES)
        shares = (weights.sum(axis=1) + 1) / (counts.sum() + 2)
        logs = np.log(rates) @ marked.T + np.log1p(-rates) @ (read & ~marked).T
        joint = shares[:, None] * np.exp(logs)
        belief, unseen = joint[0] / joint.sum(axis=0), joint.sum(axis=0)[len(seen) :]
        counts[len(seen) :] = seen_by_team * unseen / (1 - unseen)
    recall, false_rate = (dict(zip(names, row.tolist(), strict=True)) for row in rates)
    return Reliability(float(shares[0]), recall, false_rate)
