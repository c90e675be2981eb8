"""Vary training passages by putting one mention in the place of another with the same label."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from goldspan.preannotators.taggers.network.convolution import Tokens
from goldspan.preannotators.taggers.tag_probabilities import Integers, tagged_runs
from goldspan.preannotators.taggers.training.gradient_descent import Passage


class MentionSwaps:
    """A few documents show each mention in few contexts, which a network would learn by heart.

    A mention brings its features and vectors along, so nothing is encoded again.
    """

    def __init__(self, passages: Sequence[Passage], share: float, seed: int) -> None:
        """`share` is the chance that a mention is replaced."""
        self._passages, self._share, self._random = passages, share, np.random.default_rng(seed)
        self._places = [list(_mentions(tags)) for _, tags in passages]
        self._by_tag = defaultdict[int, list[Passage]](list)
        for passage, places in zip(passages, self._places, strict=True):
            for tag, place in places:
                self._by_tag[tag].append(_part(passage, place))

    def varied(self, number: int) -> Passage:
        """Return a passage, with other mentions each time."""
        passage, parts, start = self._passages[number], list[Passage](), 0
        for tag, place in self._places[number]:
            if self._random.random() < self._share:
                others = self._by_tag[tag]
                parts.append(_part(passage, slice(start, place.start)))
                parts.append(others[self._random.integers(len(others))])
                start = place.stop
        if not parts:
            return passage
        parts.append(_part(passage, slice(start, None)))
        rows = np.concatenate([tokens.rows for tokens, _ in parts])
        vectors = [tokens.vectors for tokens, _ in parts if tokens.vectors is not None]
        tokens = Tokens(rows, np.concatenate(vectors) if vectors else None)
        return tokens, np.concatenate([tags for _, tags in parts], 1)


def _mentions(tags: Integers) -> Iterator[tuple[int, slice]]:
    """Yield the B tag and tokens of each span of the first layer, unless another leaves it."""
    goes_on = np.pad((tags > 0) & (tags % 2 == 0), ((0, 0), (0, 1)))
    firsts, lasts, _ = tagged_runs(tags[0])
    for start, stop in zip(firsts.tolist(), (lasts + 1).tolist(), strict=True):
        if not goes_on[:, [start, stop]].any():
            yield int(tags[0, start]), slice(start, stop)


def _part(passage: Passage, tokens: slice) -> Passage:
    return passage[0].part(tokens), passage[1][:, tokens]
