"""Turn the evidence for a span into its chances of being right, or one edit from right."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from math import log

import numpy as np
from pydantic import BaseModel
from scipy.sparse import csr_array

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.preannotators.taggers.span_choice import one_edit_apart
from goldspan.preannotators.taggers.tag_probabilities import Floats, softmax

Evidence = dict[str, float]
Cases = dict[Span, Evidence]
# Spans whose confidence is their probability of being right, and each one's of being near.
Scored = tuple[list[Span], list[float]]
# A weight towards "right" and one towards "near", both as against "wrong".
Weights = Mapping[str, tuple[float, float]]

# Added to each probability, so that no source counts as certain.
_SMOOTHING = 0.004


class CandidateOutcome(IntEnum):
    """Whether a candidate is right, one edit from right ("near"), or wrong."""

    RIGHT = 0
    NEAR = 1
    WRONG = 2


def outcomes(candidates: Sequence[Span], reference: Sequence[Span]) -> list[CandidateOutcome]:
    """Return the outcome of each candidate, given the right spans."""
    found = [CandidateOutcome.WRONG] * len(candidates)
    for mine, theirs in overlapping_pairs(candidates, reference):
        if candidates[mine].key == reference[theirs].key:
            found[mine] = CandidateOutcome.RIGHT
        elif one_edit_apart(candidates[mine], reference[theirs]):
            found[mine] = min(found[mine], CandidateOutcome.NEAR)
    return found


def log_odds(right: float, near: float) -> tuple[float, float]:
    """Return the log odds of being right, and of being near, each against being wrong."""
    near = min(near, 1 - right)
    wrong = 1 - right - near + _SMOOTHING
    return log((right + _SMOOTHING) / wrong), log((near + _SMOOTHING) / wrong)


class CandidateScorer(BaseModel):
    """A logistic regression from a candidate's evidence to its outcome.

    It leaves its prior weights only as far as the data demand, so it is sensible from the first
    document.
    """

    weights: dict[str, tuple[float, float]]

    @classmethod
    def fitted(
        cls,
        documents: Sequence[tuple[Cases, Sequence[Span]]],
        prior: Weights,
        prior_strength: float,
        other_strength: float | None = None,
    ) -> "CandidateScorer":
        """Train on each document's candidates and right spans.

        `prior_strength` holds each weight to its prior. A weight that `prior` lacks is held to 0,
        by `other_strength` if that is given.
        """
        # Tagging alone should not wait for these.
        from scipy.optimize import minimize
        from scipy.special import log_softmax

        rows = [evidence for cases, _ in documents for evidence in cases.values()]
        truth = [o for cases, spans in documents for o in outcomes(list(cases), spans)]
        if not rows:
            return cls(weights=dict(prior))
        names = {name: n for n, name in enumerate({**prior, **{k: 0 for r in rows for k in r}})}
        values = [value for row in rows for value in row.values()]
        columns = [names[name] for row in rows for name in row]
        table = csr_array(
            (values, columns, np.cumsum([0, *map(len, rows)])), (len(rows), len(names))
        )
        start = np.array([prior.get(name, (0.0, 0.0)) for name in names])
        strengths = np.full((len(names), 1), float(prior_strength))
        strengths[len(prior) :] = other_strength or prior_strength
        wanted = np.eye(3)[truth]
        # The search is far quicker when every weight bends the loss about as much.
        unit = (strengths + 0.05 * table.power(2).sum(0)[:, None]) ** -0.5

        def loss(flat: Floats) -> tuple[float, Floats]:
            shift = flat.reshape(start.shape) * unit
            logs = log_softmax(np.pad(table @ (start + shift), ((0, 0), (0, 1))), axis=1)
            slope = table.T @ (np.exp(logs) - wanted)[:, :2] + strengths * shift
            penalty = (strengths * shift**2).sum() / 2
            return float(penalty - (logs * wanted).sum()), (slope * unit).ravel()

        best = minimize(
            loss, np.zeros(start.size), jac=True, method="L-BFGS-B", options={"maxiter": 80}
        )
        weights = (start + best.x.reshape(start.shape) * unit).round(4)
        return cls(weights=dict(zip(names, map(tuple, weights.tolist()), strict=True)))

    def weigh(self, cases: Cases) -> Scored:
        """Return the spans with their chances of being right, and their chances of being near."""
        sums, weights_of = [], self.weights.get
        for evidence in cases.values():
            right = near = 0.0
            for name, value in evidence.items():
                if value and (weights := weights_of(name)):
                    right += value * weights[0]
                    near += value * weights[1]
            sums.append((right, near, 0))
        rights, nears, _ = softmax(np.reshape(sums, (-1, 3))).T.tolist()
        pairs = zip(cases, rights, strict=True)
        return [span.with_confidence(right) for span, right in pairs], nears
