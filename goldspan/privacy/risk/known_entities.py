"""How many known entities a masked text still fits."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import log, prod
from typing import NamedTuple

from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.masker import Masked
from goldspan.privacy.surrogates.languages import WORD

Term = tuple[str, ...]
MOST_TEXTS = 10**15
# The column of names, which no table's own column can be called.
NAME = ""
# Given a label and some words, what masking would show of them; None if it shows nothing.
Shown = Callable[[str, str], str | None]


def term_of(words: str) -> Term:
    """Split text into words, in lower case and without accents."""
    return tuple(map(fold, WORD.findall(words)))


class Fit(NamedTuple):
    """How well one entity is hidden among the others."""

    # The others that have every term of this one's that is left (Chakaravarthy et al., 2008).
    safety: int
    # The entities, this one among them, that the text points to as much (Cumby and Ghani, 2011).
    confusability: int
    # The texts that masking would have turned into the same one (Anandan et al., 2012).
    plausibility: int
    terms_left: list[str]


class Entities:
    """A table of known entities, such as people, each with some values in each column."""

    def __init__(self, rows: Sequence[Mapping[str, Sequence[str]]]) -> None:
        self._count = len(rows)
        self._holders: defaultdict[Term, set[int]] = defaultdict(set)
        self._columns: defaultdict[str, dict[Term, str]] = defaultdict(dict)
        for number, row in enumerate(rows):
            for column, values in row.items():
                for term, value in ((term_of(one), one) for one in values if term_of(one)):
                    self._holders[term].add(number)
                    self._columns[column][term] = value
            # A surname alone points to its bearers too.
            for word in (word for name in row.get(NAME, ()) for word in term_of(name)):
                if len(word) > 2:
                    self._holders[word,].add(number)
        self._lengths = set(map(len, self._holders))
        self._alike: dict[tuple[str, str], Counter[str | None]] = {}
        self._widened: dict[str, dict[Term, set[int]]] = {}

    def fit(self, entity: int, masked: Masked, shown: Shown) -> Fit:
        """Return how well a masked text hides the entity, given by its row number."""
        terms = {term: self._holders[term] for term in self._terms_left(masked)}
        for change, _, new in (one for one in masked.pairs() if one[0].how == "generalise"):
            wide, words = self._wide_terms(change.old.label, shown), term_of(new)
            terms |= {
                words[:n]: wide[words[:n]] for n in range(len(words) + 1) if words[:n] in wide
            }
        own = sorted(term for term, holders in terms.items() if entity in holders)
        sharers = set.intersection(*map(terms.__getitem__, own)) if own else range(self._count)
        scores: defaultdict[int, float] = defaultdict(float)
        for _, holders in sorted(terms.items()):
            for holder in holders:
                scores[holder] += log(self._count / len(holders))
        least = scores[entity] - 1e-9
        rivals = sum(score >= least for score in scores.values()) if least > 0 else self._count
        originals = {(change.old.label, old) for change, old, _ in masked.pairs()}
        texts = prod(self._plausible_values(label, old, shown) for label, old in originals)
        terms_left = [" ".join(term) for term in own]
        return Fit(len(sharers) - 1, rivals, min(texts, MOST_TEXTS), terms_left)

    def _wide_terms(self, label: str, shown: Shown) -> dict[Term, set[int]]:
        """Return what generalising makes of the table's values, and who has each."""
        if label not in self._widened:
            wide = self._widened[label] = {}
            for term, value in (pair for one in self._columns.values() for pair in one.items()):
                if words := shown(label, value):
                    wide.setdefault(term_of(words), set()).update(self._holders[term])
        return self._widened[label]

    def _terms_left(self, masked: Masked) -> set[Term]:
        starts = [0, *(change.end for change in masked.changes)]
        ends = [*(change.start for change in masked.changes), len(masked.text)]
        runs = [term_of(masked.text[start:end]) for start, end in zip(starts, ends, strict=True)]
        return self._holders.keys() & {
            run[at : at + length]
            for run in runs
            for length in self._lengths
            for at in range(len(run))
        }

    def _plausible_values(self, label: str, words: str, shown: Shown) -> int:
        """Count the values of the words' column that look the same once masked: 1 if unknown."""
        counts = []
        for column, values in self._columns.items():
            if (term := term_of(words)) in values:
                if (label, column) not in self._alike:
                    masked = (shown(label, value) for value in values.values())
                    self._alike[label, column] = Counter(masked)
                counts.append(self._alike[label, column][shown(label, values[term])])
        return min(counts, default=1)
