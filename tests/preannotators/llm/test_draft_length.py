from itertools import accumulate, combinations
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldspan.preannotators.llm.drafts.draft_length import forks_to_check


def in_tiles(tokens):
    return 2 + np.where(tokens < 8, 2.0 * tokens, np.ceil(tokens / 8) * 8)


def time_lost(lengths, chances, counts):
    """The expected time beyond that of the tokens kept, if batches end after these many forks."""
    edges = [0, *lengths]
    spent = sum(
        prod(chances[:first]) * in_tiles(edges[last] - edges[first])
        for first, last in zip([0, *counts], counts, strict=False)
    )
    return spent - sum(prod(chances[:n]) * (edges[n + 1] - edges[n]) for n in range(len(lengths)))


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(1, 6), st.floats(0.2, 1)), min_size=1, max_size=7))
def test_no_other_first_batch_leads_to_less_lost_time(forks):
    steps, chances = zip(*forks, strict=True)
    lengths, size = list(accumulate(steps)), len(forks)
    plans = [(*cuts, size) for n in range(size) for cuts in combinations(range(1, size), n)]
    losses = {plan: time_lost(lengths, chances, plan) for plan in plans}
    first = forks_to_check(lengths, chances, in_tiles)
    best = min(loss for plan, loss in losses.items() if plan[0] == first)
    assert best == pytest.approx(min(losses.values()))
