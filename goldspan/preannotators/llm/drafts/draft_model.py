"""Learn a model's habits as it writes, to guess which branch it will take at each fork.

Its departures from what is expected are far from random. A small model may open a span after most
colons, and hardly ever between two plain words.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import exp, sqrt
from typing import Any, NamedTuple

from goldspan.preannotators.llm.drafts.forks import BranchKind, Fork

# Before anything is learnt, the log odds of the expected branch against each other one.
EXPECTED_LEAD = 3
# AdaGrad's rate, and the sum of squared slopes that each weight starts with.
RATE, FIRST_SQUARES = 0.6, 0.3

BranchFeatures = dict[int, list[Hashable]]


class Departures(NamedTuple):
    """How often an answer has left the expected branch, and where and how it last did."""

    times: int = 0
    place: int = 0
    kind: BranchKind | None = None

    def after(self, fork: Fork[Any], token: int, place: int) -> "Departures":
        if fork.expected in (token, None):
            return self
        return Departures(self.times + 1, place, fork.kinds[token])


class DraftModel:
    """A logistic regression over a fork's branches, which AdaGrad updates after each choice.

    A feature holds one token at most, so the vocabulary bounds their number.
    """

    def __init__(self) -> None:
        self._weights: dict[Hashable, float] = {}
        self._squares = defaultdict[Hashable, float](lambda: FIRST_SQUARES)

    def chances(self, fork: Fork[Any], features: BranchFeatures) -> dict[int, float]:
        """Return the probability of each branch."""
        weight = self._weights.get
        scores = {token: sum([weight(one, 0) for one in own]) for token, own in features.items()}
        if fork.expected is not None:
            scores[fork.expected] += EXPECTED_LEAD
        top = max(scores.values())
        odds = {token: exp(score - top) for token, score in scores.items()}
        total = sum(odds.values())
        return {token: own / total for token, own in odds.items()}

    def learn(self, fork: Fork[Any], features: BranchFeatures, chosen: int) -> None:
        slopes = defaultdict[Hashable, float](float)
        for token, chance in self.chances(fork, features).items():
            for feature in features[token]:
                slopes[feature] += (token == chosen) - chance
        for feature, slope in slopes.items():
            self._squares[feature] += slope**2
            step = RATE * slope / sqrt(self._squares[feature])
            self._weights[feature] = self._weights.get(feature, 0) + step


def branch_features(
    fork: Fork[Any], tokens: Sequence[int], departures: Departures
) -> BranchFeatures:
    """Describe each branch that may follow `tokens`. The expected one is the baseline."""
    spell, expected, last = fork.vocabulary.spell, fork.expected, tuple(tokens[-1:])
    before = _shape(b"".join(map(spell, last))[-1:])
    after = None if expected is None else _shape(spell(expected).lstrip(b" ")[:1])
    times, since = min(departures.times, 8), min((len(tokens) - departures.place) // 4, 63)
    # Counts are told apart only by their number of bits, so that each class is soon learnt.
    history = times.bit_length(), (departures.kind, times and since.bit_length())
    facts = None, before, after, (before, after), last, expected, *history
    instead_of = None if expected is None else fork.kinds[expected]
    by_kind = {
        kind: [(kind, instead_of, *fact) for fact in enumerate(facts)]
        for kind in set(fork.kinds.values())
    }
    return {
        token: [] if token == expected else [*by_kind[kind], (kind, token)]
        for token, kind in fork.kinds.items()
    }


def _shape(byte: bytes) -> bytes:
    """Any letter outside ASCII counts as a small one."""
    if byte.isdigit():
        return b"9"
    return b"A" if byte.isupper() else b"a" if byte.islower() or not byte.isascii() else byte
