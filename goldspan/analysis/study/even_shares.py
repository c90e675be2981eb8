"""Assign documents to annotators evenly: overall, within each stratum, and between pairs."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from random import Random


def evenly_spaced(ordered: Sequence[str], share: float) -> set[str]:
    """Take a share of a list that is sorted by stratum, and so that share of each stratum.

    >>> sorted(evenly_spaced("abcdefgh", 0.25))
    ['b', 'f']
    """
    return {
        name
        for at, name in enumerate(ordered)
        if int((at + 1) * share + 0.5) > int(at * share + 0.5)
    }


class ReaderChooser:
    """Chooses each document's annotators. `loads` says how much each has still to do."""

    def __init__(self, loads: Mapping[str, int], seed: int) -> None:
        self._loads, self._random = dict(sorted(loads.items())), Random(seed)
        self._in_stratum: Counter[tuple[str, str]] = Counter()
        self._together: Counter[frozenset[str]] = Counter()

    def choose(self, stratum: str, readers: Set[str], more: int) -> list[str]:
        """Return up to `more` annotators for a document, beside those that it has."""
        chosen: list[str] = []
        while len(chosen) < more and (
            free := [name for name in self._loads if name not in readers and name not in chosen]
        ):
            others = [*readers, *chosen]
            name = min(free, key=lambda name: self._priority(name, stratum, others))
            chosen.append(name)
            self._loads[name] += 1
            self._in_stratum[stratum, name] += 1
            self._together.update(frozenset((name, other)) for other in others)
        return chosen

    def _priority(self, name: str, stratum: str, others: Sequence[str]) -> tuple[float, ...]:
        together = sum(self._together[frozenset((name, other))] for other in others)
        return together, self._loads[name], self._in_stratum[stratum, name], self._random.random()
