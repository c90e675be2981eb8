"""Learn a model's habits as it writes, to guess which branch it will take at each fork.

Its departures from what is expected are far from random. A small model may open a span after most
colons, hardly ever between two plain words, and most readily where it has just seen that done.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from math import exp, sqrt
from typing import Any, NamedTuple

from goldspan.preannotators.llm.drafts.forks import BranchKind, Fork

# Before anything is learnt, the log odds of the expected branch against each other one.
EXPECTED_LEAD = 3
# AdaGrad's rate, and the sum of squared slopes that each weight starts with.
RATE, FIRST_SQUARES = 0.6, 0.3
LONGEST_REPEAT = 3

BranchFeatures = Mapping[int, Sequence[Hashable]]


class AnswerSoFar(NamedTuple):
    """A prompt and its answer up to a fork."""

    # With a character for each token, since a string is quick to search.
    token_string: str
    # How often the answer has left the expected branch.
    departures: int = 0
    last_departure_at: int = 0
    last_departure: BranchKind | None = None

    @classmethod
    def of(cls, tokens: Sequence[int]) -> "AnswerSoFar":
        return cls("".join(map(chr, tokens)))

    def after(self, fork: Fork[Any], token: int) -> "AnswerSoFar":
        """Return it as it is at the end of that branch."""
        tokens = self.token_string + "".join(map(chr, fork.take(token).tokens))
        if fork.expected in (token, None):
            return self._replace(token_string=tokens)
        return AnswerSoFar(tokens, self.departures + 1, len(self.token_string), fork.kinds[token])

    def repeated(self, token: int) -> int:
        """Return how many tokens in a row, ending in this next one, would have come before.

        >>> so_far = AnswerSoFar.of([1, 2, 3, 4, 2])
        >>> so_far.repeated(9), so_far.repeated(1), so_far.repeated(3)
        (0, 1, 2)
        """
        run = self.token_string[1 - LONGEST_REPEAT :] + chr(token)
        while run not in self.token_string:
            run = run[1:]
        return len(run)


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


def branch_features(fork: Fork[Any], so_far: AnswerSoFar) -> BranchFeatures:
    """Describe each branch of a fork. The expected one is the baseline."""
    spell, expected, last = fork.vocabulary.spell, fork.expected, so_far.token_string[-1:]
    before = _shape(spell(ord(last))[-1:]) if last else None
    times = min(so_far.departures, 8)
    since = min((len(so_far.token_string) - so_far.last_departure_at) // 4, 63)
    # Counts are told apart only by their number of bits, so that each class is soon learnt.
    history = times.bit_length(), (so_far.last_departure, times and since.bit_length())
    instead_of = after = repeated = None
    if expected is not None:
        instead_of, repeated = fork.kinds[expected], so_far.repeated(expected)
        after = _shape(spell(expected).lstrip(b" ")[:1])
    facts = None, before, after, (before, after), last, expected, repeated, *history
    rivals = {token: kind for token, kind in fork.kinds.items() if token != expected}
    by_kind = {
        kind: [(kind, instead_of, *fact) for fact in enumerate(facts)]
        for kind in set(rivals.values())
    }
    return dict.fromkeys(fork.kinds, ()) | {
        token: [*by_kind[kind], (kind, token), (kind, instead_of, so_far.repeated(token))]
        for token, kind in rivals.items()
    }


def _shape(byte: bytes) -> bytes:
    """Any letter outside ASCII counts as a small one."""
    if byte.isdigit():
        return b"9"
    return b"A" if byte.isupper() else b"a" if byte.islower() or not byte.isascii() else byte
