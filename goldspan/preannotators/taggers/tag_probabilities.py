"""Probabilities over sequences of IOB2 tags, in which only valid sequences count.

Tag 0 is O; label n has B at 2n + 1 and I at 2n + 2. Every sequence lies between two unseen O's.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]

# A tag this far below the best is as good as impossible, and its odds still fit a float32.
_LOWEST_SCORE = -30
# A token whose O leads by this much is taken for outside, which spares most of the work.
_SURE_LEAD = 14
# So many of the lowest odds, in both directions, still fit a float64.
_SCALED_EVERY = 8


def valid_steps(tag_count: int) -> Floats:
    """Return 1 where the column's tag may follow the row's: I only after its own B or I."""
    valid = np.ones((tag_count, tag_count), np.float32)
    inside = np.arange(2, tag_count, 2)
    valid[:, inside] = 0
    valid[inside - 1, inside] = valid[inside, inside] = 1
    return valid


def _sweeps(scores: Floats, steps: Floats) -> tuple[Floats, Floats, Floats]:
    """Run forward and backward over scores[time, sequence, tag], scaling each step to sum to 1."""
    odds = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), _LOWEST_SCORE))
    forward, backward = np.empty_like(odds), np.empty_like(odds)
    ones, back = np.ones((len(steps), 1), odds.dtype), np.ascontiguousarray(steps.T)
    ahead, behind = steps[0], steps[:, 0]
    for time in range(len(odds)):
        state = ahead * odds[time]
        ahead = np.divide(state, state @ ones, out=forward[time]) @ steps
        backward[-1 - time] = behind
        state = behind * odds[-1 - time]
        behind = (state / (state @ ones)) @ back
    return odds, forward, backward


def _sweeps_of_one(scores: Floats, steps: Floats) -> tuple[Floats, Floats, Floats]:
    """As `_sweeps`, for scores[time, tag] in 64 bits, and with any scale at each step.

    A step's cost is in the calls, so both directions share them, and few steps are scaled.
    """
    odds = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), _LOWEST_SCORE))
    both_odds, both_steps = np.stack([odds, odds[::-1]], 1)[:, :, None], np.stack([steps, steps.T])
    reaching = np.empty((len(odds) + 1, 2, 1, len(steps)))
    reaching[0, :, 0] = steps[0], steps[:, 0]
    for time, (before, own, after) in enumerate(
        zip(reaching, both_odds, reaching[1:], strict=False)
    ):
        np.matmul(before * own, both_steps, out=after)
        if not time % _SCALED_EVERY:
            after /= after.sum(-1, keepdims=True)
    return odds, reaching[:-1, 0, 0] * odds, reaching[:-1, 1, 0][::-1]


def gradients(scores: Floats, transitions: Floats, tags: Integers) -> tuple[Floats, Floats, Floats]:
    """Return each token's loss, and the slopes of the CRF's loss by scores and by transitions.

    `scores` is [time, sequence, tag], and `tags` [time, sequence] with -1 past a sequence's end.
    """
    count = len(transitions)
    steps = np.exp(transitions) * valid_steps(count)
    scores = scores.copy()
    scores[tags < 0] = np.where(np.arange(count), _LOWEST_SCORE, 0)
    odds, forward, backward = _sweeps(scores, steps)
    wanted = np.eye(count, dtype=scores.dtype)[np.maximum(tags, 0)]
    marginals = forward * backward
    marginals /= marginals.sum(-1, keepdims=True)
    before, after = forward[:-1].reshape(-1, count), (odds * backward)[1:].reshape(-1, count)
    after /= ((before @ steps) * after).sum(-1, keepdims=True)
    by_scores = marginals - wanted
    by_transitions = steps * (before.T @ after)
    by_transitions -= wanted[:-1].reshape(-1, count).T @ wanted[1:].reshape(-1, count)
    by_transitions[0] += by_scores[0].sum(0)
    by_transitions[:, 0] += by_scores[-1].sum(0)
    return -np.log((marginals * wanted).sum(-1) + 1e-9), by_scores, by_transitions


def likely_runs(
    scores: Floats, transitions: Floats | None, floor: float
) -> Iterator[tuple[int, int, int, float]]:
    """Yield first token, last token, label and probability of each span at least that likely.

    >>> scores = np.log([[0.2, 0.8, 1e-9], [0.5, 1e-9, 0.5]])
    >>> [(*run[:3], round(run[3], 2)) for run in likely_runs(scores, None, 0.1)]
    [(0, 0, 0, 0.44), (0, 1, 0, 0.44)]
    """
    steps = valid_steps(scores.shape[1]).astype(float)
    if transitions is not None:
        steps *= np.exp(transitions)
    unsure = scores[:, 0] - scores[:, 1:].max(1, initial=-np.inf) < _SURE_LEAD
    # One sure token is kept after each unsure run, to separate it from the next.
    kept = np.flatnonzero(unsure | np.roll(unsure, 1))
    shortened = scores[kept].astype(float)
    shortened[~unsure[kept], 0] += 100
    odds, forward, backward = _sweeps_of_one(shortened, steps)
    marginals = forward * backward
    marginals /= marginals.sum(-1, keepdims=True)
    onward = odds * backward
    reach = onward @ steps.T
    for first, label in np.argwhere(marginals[:, 1::2] >= floor).tolist():
        tag, inside, last = 2 * label + 1, 2 * label + 2, first
        unended = marginals[first, tag]
        while unended >= floor:
            goes_on = 0.0
            if last + 1 < len(kept):
                goes_on = steps[tag, inside] * onward[last + 1, inside] / reach[last + 1, tag]
            if (ends := unended * (1 - goes_on)) >= floor:
                yield int(kept[first]), int(kept[last]), label, float(ends)
            unended, tag, last = unended * goes_on, inside, last + 1


def pieces(tags: Integers, length: int) -> Iterator[slice]:
    """Cut tags[layer, token] into slices of `length` or a little more, never through a span."""
    free = np.flatnonzero(~tags.any(0)) + 1
    start, total = 0, tags.shape[1]
    while start < total:
        place = np.searchsorted(free, start + length)
        end = int(free[place]) if place < len(free) else total
        if end - start > 4 * length:  # Spans may follow each other without a gap.
            inside = (tags[:, start + length : end] % 2 == 0) & (tags[:, start + length : end] > 0)
            begins = np.flatnonzero(~inside.any(0))
            end = start + length + int(begins[0]) if len(begins) else end
        yield slice(start, end)
        start = end


def padded(rows: Sequence[Integers], filler: int) -> Integers:
    """Stack rows of unequal length."""
    table = np.full((len(rows), max(map(len, rows)), *rows[0].shape[1:]), filler, np.int64)
    for place, row in zip(table, rows, strict=True):
        place[: len(row)] = row
    return table
