"""Decide how much of a draft the model should check at once."""

from collections.abc import Sequence

import numpy as np

from goldspan.preannotators.llm.generation import ReadingTime


def forks_to_check(lengths: Sequence[int], chances: Sequence[float], time: ReadingTime) -> int:
    """Return the number of forks that leaves the least time to be lost, over all the draft.

    `lengths` has the unread tokens up to each fork, and `chances` how likely its guess is to be
    right. A short batch is slow for its size, and a long one is wasted after a wrong guess.

    >>> forks_to_check([5, 10, 15, 20], [1, 1, 1, 1], lambda tokens: 3 + tokens)
    4
    >>> forks_to_check([5, 10, 15, 20], [1, 0.5, 1, 1], lambda tokens: 3 + tokens)
    2
    """
    edges, rights = np.array([0, *lengths]), np.array(chances)
    steps, times = np.diff(edges), time(np.arange(edges[-1] + 1))
    # The least time lost from each fork on, if all before it were guessed right.
    lost, count = np.zeros(len(edges)), 0
    for first in reversed(range(len(lengths))):
        passed = rights[first:].cumprod()
        kept = (np.append(1, passed[:-1]) * steps[first:]).cumsum()
        losses = times[edges[first + 1 :] - edges[first]] - kept + passed * lost[first + 1 :]
        count = int(losses.argmin()) + 1
        lost[first] = losses[count - 1]
    return count
