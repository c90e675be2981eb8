"""Score whole spans from the states of their tokens.

Tags judge each token alone, so they run two listed names together when the comma between them is
the only sign. This sees a span's two ends and the most telling token inside it, all at once.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from goldspan.preannotators.taggers.network.linear_layers import WIDTH, affine
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers

# The tokens that are read of a span: before it, its first, its last, after it, and one inside.
READ_TOKENS = 5
# The longest of each class of lengths, in tokens. Any longer span is in one more.
LENGTHS = np.array([1, 2, 3, 4, 5, 7, 9, 12, 16, 22, 30])

# The log odds of any span before training.
_FIRST_ODDS = -3
_SPANS_AT_ONCE = 1024


class HiddenLayer(NamedTuple):
    """Its values[span, unit], and where they came from, which training needs."""

    values: Floats
    # [read token, span, unit]: places among the projected states.
    places: Integers
    length_classes: Integers


class WholeSpanLayer(NamedTuple):
    """One hidden layer, and for each label its log odds against no span."""

    # The last row of `projection` and of `output` is a bias.
    projection: Floats
    lengths: Floats
    output: Floats

    @classmethod
    def untrained(cls, label_count: int) -> "WholeSpanLayer":
        random = np.random.default_rng(0)
        shapes = (
            (WIDTH + 1, READ_TOKENS * WIDTH),
            (len(LENGTHS) + 1, WIDTH),
            (WIDTH + 1, label_count),
        )
        layer = cls(*(0.05 * random.standard_normal(shape, np.float32) for shape in shapes))
        layer.output[-1] = _FIRST_ODDS
        return layer

    @classmethod
    def from_arrays(cls, saved: Mapping[str, Floats], most_labels: int) -> "WholeSpanLayer":
        """A network that was saved without this layer gets one that scores every span 0."""
        if "span_output" not in saved:
            return cls(*map(np.zeros_like, cls.untrained(most_labels)))
        return cls(*(saved[f"span_{name}"].astype(np.float32) for name in cls._fields))

    def arrays(self) -> dict[str, Any]:
        return {f"span_{name}": own.astype(np.float16) for name, own in self._asdict().items()}

    def scores(self, states: Floats, firsts: Integers, lasts: Integers) -> Floats:
        """Return [span, label], given states[token, unit] and each span's first and last token."""
        scores = np.empty((len(firsts), self.output.shape[1]), states.dtype)
        for start in range(0, len(firsts), _SPANS_AT_ONCE):
            own = slice(start, start + _SPANS_AT_ONCE)
            near = _in_or_beside(firsts[own], lasts[own], len(states))
            ends = near.searchsorted(firsts[own]), near.searchsorted(lasts[own])
            scores[own] = affine(self.hidden(states[near], *ends).values, self.output)
        return scores

    def hidden(self, states: Floats, firsts: Integers, lasts: Integers) -> HiddenLayer:
        """Past either end of the text, the token at that end is read again."""
        projected = affine(states, self.projection)
        edges = np.clip([firsts - 1, firsts, lasts, lasts + 1], 0, len(states) - 1)
        places = np.empty((READ_TOKENS, len(firsts), WIDTH), np.intp)
        places[:-1] = edges[:, :, None]
        places[-1] = largest_between(projected[:, -WIDTH:], firsts, lasts)
        places *= projected.shape[1]
        places += np.arange(projected.shape[1]).reshape(READ_TOKENS, 1, WIDTH)
        classes = np.searchsorted(LENGTHS, lasts - firsts + 1)
        values = projected.take(places).sum(0) + self.lengths[classes]
        return HiddenLayer(np.maximum(values, 0, out=values), places, classes)


def _in_or_beside(firsts: Integers, lasts: Integers, token_count: int) -> Integers:
    """Return the tokens that are read of these spans. Most of a text's are not."""
    starts, stops = np.maximum(firsts - 1, 0), np.minimum(lasts + 2, token_count)
    low, size = starts.min(), stops.max() - starts.min() + 1
    changes = np.bincount(starts - low, minlength=size) - np.bincount(stops - low, minlength=size)
    return np.flatnonzero(changes.cumsum()) + int(low)


def largest_between(values: Floats, firsts: Integers, lasts: Integers) -> Integers:
    """Return [range, column]: the row of the largest value from each first row to its last.

    Two runs of rows whose length is a power of two cover any range, so long ones cost no more.

    >>> largest_between(np.array([[1.0], [5.0], [2.0], [3.0]]), np.array([0, 2]), np.array([2, 3]))
    array([[1],
           [3]], dtype=int32)
    """
    found = np.empty((len(firsts), values.shape[1]), np.int32)
    rows: Integers = np.broadcast_to(np.arange(len(values), dtype=np.int32)[:, None], values.shape)
    lengths, size = lasts - firsts + 1, 1
    while size <= lengths.max(initial=0):
        if size > 1:
            rows = _of_larger(values, rows, slice(None, -size // 2), slice(size // 2, None))
            values = np.maximum(values[: -size // 2], values[size // 2 :])
        own = np.flatnonzero(lengths // size == 1)
        found[own] = _of_larger(values, rows, firsts[own], lasts[own] - size + 1)
        size *= 2
    return found


def _of_larger(
    values: Floats, rows: Integers, one: Integers | slice, other: Integers | slice
) -> Integers:
    # `np.where` is several times slower on a choice that it can't predict.
    return rows[one] + (values[other] > values[one]) * (rows[other] - rows[one])
