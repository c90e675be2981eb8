"""Agreement on tokens, corrected for chance.

A token's class is the set of labels on it. For one label, it is whether the token has that label.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from goldspan.analysis.figures import Figure, share
from goldspan.analysis.scores.token_scores import token_marks
from goldspan.analysis.tallies import WHOLE, Counts, Sums, Values
from goldspan.corpus.span import Range, Span

ONE_CLASS = "every token is in the same class, so chance would agree as well"
_Classes = dict[int, frozenset[str]]


def _classes(tokens: Sequence[Range], spans: Sequence[Span]) -> _Classes:
    classes: _Classes = {}
    for index, label in token_marks(tokens, spans):
        classes[index] = classes.get(index, frozenset()) | {label}
    return classes


def _votes(readings: Sequence[_Classes], weight: float = 1) -> dict[Any, float]:
    """A histogram of the classes, without that of unmarked tokens."""
    votes: defaultdict[Any, float] = defaultdict(float)
    for labels, count in Counter(one for classes in readings for one in classes.values()).items():
        for key in [(WHOLE, labels), *((label, label) for label in labels)]:
            votes[key] += count * weight
    return votes


def _discord(readings: Sequence[_Classes], weight: float) -> dict[str | None, float]:
    """Count, over all tokens, the ordered pairs of annotators who disagree."""
    readers, discord = len(readings), defaultdict[str | None, float](float, {WHOLE: 0})
    for index in set[int]().union(*readings):
        given = [classes.get(index, frozenset()) for classes in readings]
        if len(tally := Counter(given)) > 1:
            discord[WHOLE] += weight * (readers**2 - sum(count**2 for count in tally.values()))
            for label, count in Counter(label for labels in given for label in labels).items():
                discord[label] += weight * 2 * count * (readers - count)
    return discord


def _shares(sums: Sums, column: str, total: Values) -> dict[Any, Values]:
    marked = {name: votes / total for name, votes in sums.bins(column).items()}
    return marked | {None: total / total - sum(marked.values())}


def _beyond_chance(observed: Values, expected: Values) -> Values:
    """Return the chance-corrected agreement, from observed and expected disagreement."""
    return np.where(expected > 1e-12, 1 - observed / expected, np.nan)


def count_team(tokens: Sequence[Range], readings: Sequence[Sequence[Span]]) -> Counts:
    """Count one document's token agreement among all of its annotators.

    Fleiss weighs every token alike, and Krippendorff every annotation of a token.
    """
    classes, readers = [_classes(tokens, spans) for spans in readings], len(readings)
    discord = _discord(classes, 1 / (readers - 1))
    return {
        "tokens": {WHOLE: len(tokens)},
        "token votes": _votes(classes, 1 / readers),
        "token discord": {key: count / readers for key, count in discord.items()},
        "readings": {WHOLE: len(tokens) * readers},
        "reading votes": _votes(classes),
        "reading discord": discord,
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


def count_pair(tokens: Sequence[Range], first: Sequence[Span], second: Sequence[Span]) -> Counts:
    """Count one document's token agreement between two annotators, for `cohen_kappa`."""
    classes = [_classes(tokens, first), _classes(tokens, second)]
    return {
        "pair tokens": {WHOLE: len(tokens)},
        "pair discord": _discord(classes, 1 / 2),
        "first votes": _votes(classes[:1]),
        "second votes": _votes(classes[1:]),
    }


def cohen_kappa(pair: Sums) -> Values:
    tokens = pair.whole("pair tokens")
    first, second = _shares(pair, "first votes", tokens), _shares(pair, "second votes", tokens)
    by_chance = np.sum([first[name] * second[name] for name in first if name in second], axis=0)
    return _beyond_chance(pair("pair discord") / tokens, 1 - by_chance)
