"""Agreement on tokens, corrected for chance.

A token's class is the set of labels on it. For one label, it is whether the token has that label.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from goldspan.analysis.figures import Figure, share
from goldspan.analysis.tallies import WHOLE, Counts, Sums, Values

ONE_CLASS = "every token is in the same class, so chance would agree as well"


class MarkedTokens:
    """The tokens that one annotator gave each label, as the bits of a number.

    `edges` are the tokens' starts and ends, and `pieces` each mark's start, end and label.
    """

    def __init__(
        self, edges: tuple[list[int], list[int]], pieces: Iterable[tuple[int, int, str]]
    ) -> None:
        (starts, ends), bits = edges, dict[str, int]()
        for start, end, label in pieces:
            if touched := (1 << bisect_left(starts, end)) - (1 << bisect_right(ends, start)):
                bits[label] = bits.get(label, 0) | touched
        self.tokens, self.bits = len(starts), bits
        # A histogram of the classes, without that of unmarked tokens.
        self.votes: dict[Any, float] = {(one, one): own.bit_count() for one, own in bits.items()}
        for labels, own in _classes(bits).items():
            self.votes[WHOLE, labels] = own.bit_count()


def _classes(bits: dict[str, int]) -> dict[tuple[str, ...], int]:
    """Return the tokens of each set of labels.

    >>> _classes({"B": 0b011, "A": 0b110})
    {('A', 'B'): 2, ('A',): 4, ('B',): 1}
    """
    classes: dict[tuple[str, ...], int] = {}
    marked = 0
    for label, own in sorted(bits.items()):
        if own & marked:
            both = {(*labels, label): tokens & own for labels, tokens in classes.items()}
            rest = {labels: tokens & ~own for labels, tokens in classes.items()}
            classes = {labels: tokens for labels, tokens in (both | rest).items() if tokens}
        if alone := own & ~marked:
            classes[label,] = alone
        marked |= own
    return classes


def discord(readings: Sequence[MarkedTokens]) -> dict[str | None, float]:
    """Count, over all tokens, the pairs of annotators who disagree."""
    pairs: dict[str | None, float] = {WHOLE: 0}
    for first, second in combinations([reading.bits for reading in readings], 2):
        disputed = 0
        for label in first | second:
            if differing := first.get(label, 0) ^ second.get(label, 0):
                pairs[label] = pairs.get(label, 0) + differing.bit_count()
                disputed |= differing
        pairs[WHOLE] += disputed.bit_count()
    return pairs


def _shares(sums: Sums, column: str, total: Values) -> dict[Any, Values]:
    votes = sums.bins(column) if sums.label is WHOLE else {sums.label: sums(column)}
    marked = {name: count / total for name, count in votes.items()}
    return marked | {None: total / total - sum(marked.values())}


def _beyond_chance(observed: Values, expected: Values) -> Values:
    """Return the chance-corrected agreement, from observed and expected disagreement."""
    return np.where(expected > 1e-12, 1 - observed / expected, np.nan)


def count_team(readings: Sequence[MarkedTokens], pairs: dict[str | None, float]) -> Counts:
    """Count one document's token agreement among all of its annotators, given their `discord`.

    Fleiss weighs every token alike, and Krippendorff every annotation of a token.
    """
    tokens, readers, votes = readings[0].tokens, len(readings), dict(readings[0].votes)
    for reading in readings[1:]:
        for key, count in reading.votes.items():
            votes[key] = votes.get(key, 0) + count
    each = {key: 2 * count / (readers - 1) for key, count in pairs.items()}
    return {
        "tokens": {WHOLE: tokens},
        "token votes": {key: count / readers for key, count in votes.items()},
        "token discord": {key: count / readers for key, count in each.items()},
        "readings": {WHOLE: tokens * readers},
        "reading votes": votes,
        "reading discord": each,
    }


def team_figures(sums: Sums) -> Iterator[Figure]:
    """Yield Krippendorff's alpha, Fleiss' kappa and the observed agreement."""
    tokens, readings = sums.whole("tokens"), sums.whole("readings")
    why = ONE_CLASS if tokens[0] else "there is no token"

    def by_chance(column: str, total: Values) -> Values:
        return 1 - np.square(list(_shares(sums, column, total).values())).sum(axis=0)  # type: ignore[no-any-return]

    expected = by_chance("reading votes", readings) * readings / (readings - 1)
    alpha = _beyond_chance(sums("reading discord") / readings, expected)
    yield Figure("krippendorff_alpha", alpha, why)
    kappa = _beyond_chance(sums("token discord") / tokens, by_chance("token votes", tokens))
    yield Figure("fleiss_kappa", kappa, why)
    yield share("observed_agreement", tokens - sums("token discord"), tokens, why)


def count_pair(first: MarkedTokens, second: MarkedTokens, pairs: dict[str | None, float]) -> Counts:
    """Count one document's token agreement between two annotators, for `cohen_kappa`."""
    return {
        "pair tokens": {WHOLE: first.tokens},
        "pair discord": pairs,
        "first votes": first.votes,
        "second votes": second.votes,
    }


def cohen_kappa(pair: Sums) -> Values:
    tokens = pair.whole("pair tokens")
    first, second = _shares(pair, "first votes", tokens), _shares(pair, "second votes", tokens)
    by_chance = sum((first[name] * second[name] for name in first if name in second), tokens * 0)
    return _beyond_chance(pair("pair discord") / tokens, 1 - by_chance)
