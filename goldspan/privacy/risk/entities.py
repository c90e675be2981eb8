"""How many known entities a masked text still fits."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import log, prod
from typing import NamedTuple

from goldspan.guidelines.lexicons import fold
from goldspan.privacy.languages import WORD
from goldspan.privacy.masking import Masked

Term = tuple[str, ...]
MOST_TEXTS = 10**15
# Given a label and some words, what masking would show of them; None if it shows nothing.
Shown = Callable[[str, str], str | None]


def term_of(words: str) -> Term:
    return tuple(map(fold, WORD.findall(words)))


class Fit(NamedTuple):
    # The others that have every term of this one's that is left (Chakaravarthy et al., 2008).
    safety: int
    # The entities, this one among them, that the text points to as much (Cumby and Ghani, 2011).
    confusability: int
    # The texts that masking would have turned into the same one (Anandan et al., 2012).
    plausibility: int
    terms_left: list[str]


class Entities:
    """Each has some values in each column of a table."""

    def __init__(self, rows: Sequence[Mapping[str, Sequence[str]]]) -> None:
        self._count = len(rows)
        self._holders: defaultdict[Term, set[int]] = defaultdict(set)
        self._columns: defaultdict[str, dict[Term, str]] = defaultdict(dict)
        for number, row in enumerate(rows):
            for column, values in row.items():
                for term, value in ((term_of(one), one) for one in values if term_of(one)):
                    self._holders[term].add(number)
                    self._columns[column][term] = value
        self._lengths = set(map(len, self._holders))
        self._alike: dict[tuple[str, str], Counter[str | None]] = {}

    def fit(self, entity: int, masked: Masked, shown: Shown) -> Fit:
        terms = self._terms_left(masked)
        own = sorted(term for term in terms if entity in self._holders[term])
        sharers = (
            set.intersection(*(self._holders[term] for term in own)) if own else range(self._count)
        )
        scores: defaultdict[int, float] = defaultdict(float)
        for term in sorted(terms):
            for holder in self._holders[term]:
                scores[holder] += log(self._count / len(self._holders[term]))
        least = scores[entity] - 1e-9
        rivals = sum(score >= least for score in scores.values()) if least > 0 else self._count
        ways = {(change.old.label, old) for change, old, _ in masked.pairs()}
        texts = prod(self._ways(label, old, shown) for label, old in ways)
        return Fit(
            len(sharers) - 1, rivals, min(texts, MOST_TEXTS), [" ".join(term) for term in own]
        )

    def _terms_left(self, masked: Masked) -> set[Term]:
        edges = [
            0,
            *(edge for one in masked.changes for edge in (one.start, one.end)),
            len(masked.text),
        ]
        runs = [
            term_of(masked.text[start:end])
            for start, end in zip(edges[::2], edges[1::2], strict=True)
        ]
        return self._holders.keys() & {
            run[at : at + length]
            for run in runs
            for length in self._lengths
            for at in range(len(run))
        }

    def _ways(self, label: str, words: str, shown: Shown) -> int:
        """Count the values of its column that would look the same. Unknown words add no doubt."""
        counts = []
        for column, values in self._columns.items():
            if (term := term_of(words)) in values:
                if (label, column) not in self._alike:
                    self._alike[label, column] = Counter(
                        shown(label, one) for one in values.values()
                    )
                counts.append(self._alike[label, column][shown(label, values[term])])
        return min(counts, default=1)
