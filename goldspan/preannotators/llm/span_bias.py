"""Fit the bias for opening a span, without which a small model marks nothing or everything."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from goldspan.preannotators.llm.llm_settings import MOST_BIAS

# An error within about this many logits of the threshold counts in part, which steadies the fit.
SOFTNESS = 0.3
# Edits charged for each logit of bias, so that it stays near 0 where the evidence is thin.
PULL = 0.2
# The fewest spans to open, per gold span: a poor model would err least by marking nothing.
LEAST_DENSITY = 0.7


def best_bias(evidence: Sequence[tuple[float, bool]], miss_cost: float = 1) -> float:
    """Return the bias that leaves fewest spans missed or wrongly opened.

    The evidence is the model's log odds for opening one at each place, and whether it should.

    >>> 3 < best_bias([(-3, True), (-2, True), (-6, False), (-7, False)]) < 6
    True
    >>> best_bias([(-3, True), (-2, False), (-1, False)]) > 1
    True
    """
    odds, should_open = np.array(evidence, float).reshape(-1, 2).T
    biases = np.linspace(-MOST_BIAS, MOST_BIAS, 20 * MOST_BIAS + 1)
    wrong = np.abs(expit((odds + biases[:, None]) / SOFTNESS) - should_open)
    errors = wrong @ np.where(should_open, miss_cost, 1)
    errors += PULL * np.abs(biases)
    opened = (odds + biases[:, None] > 0).sum(axis=1)
    errors[opened < min(LEAST_DENSITY * should_open.sum(), opened.max())] = np.inf
    return round(float(biases[np.argmin(errors)]), 1)
