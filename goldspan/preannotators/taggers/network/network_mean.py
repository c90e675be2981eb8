"""Average a document's scores: by several networks, or by one with and without vectors."""

from collections.abc import Callable, Iterable
from functools import reduce

import numpy as np

from goldspan.preannotators.taggers.network.convolution import ConvNetwork, Tokens
from goldspan.preannotators.taggers.network.linear_layers import affine
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers


class NetworkMean:
    """Each network comes after its share of the mean, and before its input."""

    def __init__(self, networks: Iterable[tuple[float, ConvNetwork, Tokens]]) -> None:
        self._read = [(share, one, one.states(tokens)) for share, one, tokens in networks]

    def tag_scores(self) -> Floats:
        """Return [token, tag]."""
        return self._mean(lambda network, states: affine(states, network.output))

    def span_scores(self, firsts: Integers, lasts: Integers) -> Floats:
        """Return [span, label], given each span's first and last token."""
        # The same tokens are often a candidate under several labels.
        size = len(self._read[0][2])
        distinct, places = np.unique(firsts * size + lasts, return_inverse=True)
        ends = np.divmod(distinct, size)
        return self._mean(lambda network, states: network.spans.scores(states, *ends))[places]

    def _mean(self, scores: Callable[[ConvNetwork, Floats], Floats]) -> Floats:
        return reduce(np.add, (share * scores(one, states) for share, one, states in self._read))
