"""Probabilities over sequences of IOB2 tags, in which only valid sequences count.

Tag 0 is O; label n has B at 2n + 1 and I at 2n + 2. Every sequence lies between two unseen O's.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
# A span's first token, last token, label and probability.
Run = tuple[int, int, int, float]

# A tag this far below the best is as good as impossible, and its odds still fit a float32.
_LOWEST_SCORE = -30
# A document is swept in stretches of so many tokens, side by side.
_STRETCH = 8
# A stretch is swept again until what enters it changes by less than this share.
_SETTLED = 1e-5


def softmax(scores: Floats) -> Floats:
    """Turn each row of scores into probabilities. SciPy's is slow to import."""
    odds: Floats = np.exp(scores - scores.max(-1, keepdims=True))
    odds /= odds.sum(-1, keepdims=True)
    return odds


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


def _reaching(odds: Floats, steps: Floats) -> Floats:
    """Return the odds with which the tokens before reach each [token, tag], at any scale.

    A step's cost is in the calls, so all the stretches take it together, each as if an O came
    before it. They soon forget how they began, and few need more than a second sweep.
    """
    size, count = odds.shape
    stretches = np.ones((-(-size // _STRETCH), _STRETCH, count), odds.dtype)
    stretches.reshape(-1, count)[:size] = odds
    reaching, ones = np.empty_like(stretches), np.ones((count, 1), odds.dtype)
    entering = np.tile(steps[0], (len(stretches) + 1, 1))
    stale, sweeps = np.arange(len(stretches)), 0
    while len(stale):
        # After two sweeps, the stale stretches in a row are in one long span. Only the first is
        # swept, since it will make the next stale again, and to sweep all would be quadratic.
        waits = (np.diff(stale, prepend=-2) == 1) & (sweeps > 1)
        swept, sweeps = stale[~waits], sweeps + 1
        own, ahead = stretches[swept], entering[swept]
        reached = np.empty_like(own)
        for token in range(_STRETCH):
            reached[:, token] = ahead
            state = ahead * own[:, token]
            state /= state @ ones
            ahead = state @ steps
        changed = (abs(ahead - entering[swept + 1]) > _SETTLED * ahead).any(1)
        reaching[swept], entering[swept + 1] = reached, ahead
        stale = np.union1d(stale[waits], swept[changed & (swept + 1 < len(stretches))] + 1)
    return reaching.reshape(-1, count)[:size]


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


def likely_runs(scores: Floats, transitions: Floats | None, floor: float) -> list[Run]:
    """Return each span that is at least that likely.

    >>> scores = np.log([[0.2, 0.8, 1e-9], [0.5, 1e-9, 0.5]])
    >>> [(*run[:3], round(run[3], 2)) for run in likely_runs(scores, None, 0.1)]
    [(0, 0, 0, 0.44), (0, 1, 0, 0.44)]
    """
    steps = valid_steps(scores.shape[1]).astype(np.result_type(scores, np.float32))
    if transitions is not None:
        steps *= np.exp(transitions)
    odds = np.exp(
        np.maximum(scores - scores.max(1, keepdims=True), _LOWEST_SCORE), dtype=steps.dtype
    )
    onward = odds * _reaching(odds[::-1], np.ascontiguousarray(steps.T))[::-1]
    marginals = _reaching(odds, steps) * onward
    begins = marginals[:, 1::2] / marginals.sum(1, keepdims=True)
    # What follows each token, and the same by each of its tags. Only an O follows the last.
    following = np.concatenate([onward[1:], np.eye(1, len(steps), dtype=steps.dtype)])
    reach = following @ steps.T
    firsts, labels = np.nonzero(begins >= floor)
    unended, tags, lasts = begins[firsts, labels], 2 * labels + 1, firsts
    runs: list[Run] = []
    while len(firsts):
        insides = 2 * labels + 2
        goes_on = unended * steps[tags, insides] * following[lasts, insides] / reach[lasts, tags]
        runs += zip(*(x.tolist() for x in (firsts, labels, lasts, unended - goes_on)), strict=True)
        kept = goes_on >= floor
        firsts, labels, lasts = firsts[kept], labels[kept], lasts[kept] + 1
        unended, tags = goes_on[kept], insides[kept]
    return [(first, last, label, p) for first, label, last, p in sorted(runs) if p >= floor]


def tagged_runs(tags: Integers) -> tuple[Integers, Integers, Integers]:
    """Return the first token, the last token and the label of each span of one layer's tags.

    >>> [part.tolist() for part in tagged_runs(np.array([1, 2, 1, 0, 3, 4]))]
    [[0, 2, 4], [1, 2, 5], [0, 0, 1]]
    """
    firsts = np.flatnonzero(tags % 2)
    stops = np.append(np.flatnonzero((tags % 2 == 1) | (tags == 0)), len(tags))
    return firsts, stops[np.searchsorted(stops, firsts, "right")] - 1, tags[firsts] // 2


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
