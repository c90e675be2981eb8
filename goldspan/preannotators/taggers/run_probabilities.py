"""Probabilities of candidate spans that each have a score, where no two that overlap can both hold.

This is a semi-Markov CRF (Sarawagi and Cohen, 2004) over the candidates alone.
"""

from math import exp, log1p

import numpy as np

from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers


def run_scores(
    scores: Floats, transitions: Floats, firsts: Integers, lasts: Integers, labels: Integers
) -> Floats:
    """Return by how much each span's IOB2 tags outscore O's, with an O on either side of it.

    >>> scores, run = np.array([[1.0, 3, 0], [2, 0, 5]]), np.array([[0, 0], [0, 1], [0, 0]])
    >>> run_scores(scores, np.zeros((3, 3)), *run).tolist()
    [2.0, 5.0]
    """
    gains, steps = scores - scores[:, :1], transitions - transitions[0, 0]
    begins, insides, more = 2 * labels + 1, 2 * labels + 2, lasts - firsts
    sums = gains[:, 2::2].cumsum(0, np.float64)
    onward = steps[begins, insides] + (more - 1) * steps[insides, insides] + steps[insides, 0]
    total: Floats = sums[lasts, labels] - sums[firsts, labels] + gains[firsts, begins]
    total += steps[0, begins] + np.where(more, onward, steps[begins, 0])
    return total


def run_chances(firsts: Integers, lasts: Integers, scores: Floats) -> Floats:
    """Return each span's probability. A set of spans has the odds of the sum of their scores.

    >>> run_chances(np.array([0, 1, 3]), np.array([1, 2, 3]), np.log([2, 1, 3])).round(2).tolist()
    [0.5, 0.25, 0.75]
    """
    before, whole = _log_odds_before(firsts, lasts, scores)
    after, _ = _log_odds_before(-lasts, -firsts, scores)
    return np.exp(before + scores + after - whole)


def _log_odds_before(firsts: Integers, lasts: Integers, scores: Floats) -> tuple[Floats, float]:
    """Return the summed odds of the sets that end before each span, and those of all sets."""
    order = np.argsort(lasts)
    ended, totals = np.searchsorted(lasts[order], firsts), [0.0]
    for count, score in zip(ended[order].tolist(), scores[order].tolist(), strict=True):
        without, with_it = totals[-1], totals[count] + score
        totals.append(max(without, with_it) + log1p(exp(-abs(without - with_it))))
    return np.array(totals)[ended], totals[-1]
