"""Average several readings of one document: by several networks, or with and without vectors."""

from collections.abc import Callable, Iterable
from functools import reduce

import numpy as np

from goldspan.preannotators.taggers.network.convolution import ConvNetwork, Tokens
from goldspan.preannotators.taggers.network.linear_layers import affine
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers


class Readings:
    """Each is a share of the mean, a network, and its input."""

    def __init__(self, readings: Iterable[tuple[float, ConvNetwork, Tokens]]) -> None:
        self._read = [(share, one, one.states(tokens)) for share, one, tokens in readings]

    def tag_scores(self) -> Floats:
        """Return [token, tag]."""
        return self._mean(lambda network, states: affine(states, network.output))

    def span_scores(self, firsts: Integers, lasts: Integers) -> Floats:
        """Return [span, label], given each span's first and last token."""
        return self._mean(lambda network, states: network.spans.scores(states, firsts, lasts))

    def _mean(self, scores: Callable[[ConvNetwork, Floats], Floats]) -> Floats:
        return reduce(np.add, (share * scores(one, states) for share, one, states in self._read))
