"""Spend training on the passages that a model still gets wrong."""

from collections.abc import Sequence

import numpy as np

from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers


class HardestFirst:
    """Samples the passages for each epoch, favouring those with a high loss.

    Most of a document has no spans, and is soon learnt. So each epoch draws only a `share` of the
    passages, though `at_least` so many, with a chance that grows with the last loss of each.
    """

    def __init__(self, has_spans: Sequence[bool], share: float, at_least: int, seed: int) -> None:
        self._losses, self._random = np.empty(0), np.random.default_rng(seed)
        self.add(has_spans)
        self.size = min(len(has_spans), max(round(len(has_spans) * share), at_least))

    def add(self, has_spans: Sequence[bool]) -> None:
        """Take in more passages, numbered after the others. An epoch keeps its size."""
        self._losses = np.append(self._losses, np.where(has_spans, 25.0, 0.25))

    def draw(self) -> Integers:
        weights = np.sqrt(self._losses) + 0.1
        drawn = self._random.choice(len(weights), self.size, False, weights / weights.sum())
        return self._random.permutation(drawn)

    def record(self, passages: Integers, losses: Floats) -> None:
        self._losses[passages] = np.maximum(losses, 0)
