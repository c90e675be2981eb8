"""What an ensemble that is to be shared may not learn: identifiers' words, and rare ones."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from goldspan.corpus.span import Span
from goldspan.corpus.tokens import tokenize, tokens_within
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import Kind
from goldspan.preannotators.ensemble.candidate_scorer import Cases
from goldspan.preannotators.features.feature_codes import Codes, codes_of
from goldspan.preannotators.features.phrase_memory import PhraseMemory
from goldspan.preannotators.features.token_features import BARRED
from goldspan.preannotators.features.word_clusters import Clusters
from goldspan.preannotators.folds import group_of
from goldspan.preannotators.protocol import Example

# The evidence whose name goes on with words of the text.
_QUOTING = {"first", "last", "before", "after", "inside", "ends"}
# A shorter word of a name may be a particle.
_SHORTEST_NAME = 4


@dataclass(frozen=True, slots=True)
class PrivateWords:
    """The words of a corpus, folded, that a model may not hold in any form."""

    # A word, phrase or feature must be of at least so many subjects' documents.
    fewest_subjects: int
    # Of marked spans, unless they are also common outside spans, as "of" and "hospital" are.
    secret: frozenset[str]
    # The same words, as they were written.
    spellings: frozenset[str]
    common: frozenset[str]

    @classmethod
    def of(cls, examples: Iterable[Example], guideline: Guideline, fewest_subjects: int) -> Self:
        anywhere, outside = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        marked, always, written = set[str](), set[str](), set[str]()
        for document, spans in examples:
            tokens, inside = tokenize(document.text), set[int]()
            written.update(own := [document.text[start:end] for start, end in tokens])
            words = list(map(fold, own))
            for span in spans:
                inside.update(run := tokens_within(tokens, span))
                its = [words[at] for at in run if words[at].isalnum()]
                is_name = guideline.kind_of(span.label).broad is Kind.NAME
                marked.update(its)
                always.update(
                    w for w in its if len(its) == 1 or (is_name and len(w) >= _SHORTEST_NAME)
                )
            for at, word in enumerate(words):
                anywhere[word].add(group_of(document))
                if at not in inside:
                    outside[word].add(group_of(document))
        secret = always | {word for word in marked if len(outside[word]) < fewest_subjects}
        common = {word for word, subjects in anywhere.items() if len(subjects) >= fewest_subjects}
        spellings = secret | {word for word in written if fold(word) in secret}
        return cls(fewest_subjects, *map(frozenset, (secret, spellings, common - secret)))

    def codes(self) -> Codes:
        """Return the hashes of the secret words, as the features have them."""
        return np.unique(codes_of(sorted(self.spellings)))

    def common_features(self, features: Sequence[Codes], subjects: Sequence[str]) -> Codes:
        """Return those that enough subjects have, given each document's features and subject."""
        own = defaultdict(list)
        for codes, subject in zip(features, subjects, strict=True):
            own[subject].append(np.unique(codes))
        each = [np.unique(np.concatenate(codes)) for codes in own.values()]
        codes, counts = np.unique(np.concatenate(each), return_counts=True)
        common: Codes = codes[(counts >= self.fewest_subjects) & (codes != BARRED)]
        return common

    def allows(self, words: Iterable[str]) -> bool:
        """Whether each of these folded words is common, or is no word."""
        return all(word in self.common or not word.isalnum() for word in words)

    def clusters(self, clusters: Clusters) -> Clusters:
        return {word: own for word, own in clusters.items() if self.allows([word])}

    def keep_common(self, memory: PhraseMemory) -> None:
        """Take the rare and the secret out of a memory, and every phrase that was ever marked."""

        def is_kept(key: str, tally: Mapping[str, int]) -> bool:
            is_marked_phrase = key[0] in "pc" and any(map(str.strip, tally))
            is_common = max(tally.values()) >= self.fewest_subjects
            return (
                is_common and not is_marked_phrase and self.allows(key[1:].replace("^", "").split())
            )

        memory.tallies = {key: one for key, one in memory.tallies.items() if is_kept(key, one)}
        memory.phrases = {one for one in memory.phrases if f"p{one}" in memory.tallies}

    def common_evidence(
        self, cases: Mapping[str, tuple[Cases, Sequence[Span]]], subjects: Mapping[str, str]
    ) -> dict[str, tuple[Cases, Sequence[Span]]]:
        """Return each document's candidates without the evidence that quotes what is not common."""
        seen = defaultdict[str, set[str]](set)
        for doc, (candidates, _) in cases.items():
            seen[subjects[doc]].update(
                name for evidence in candidates.values() for name in evidence
            )
        counts = Counter(name for names in seen.values() for name in names)
        barred = {name for name, count in counts.items() if not self._may_keep(name, count)}
        return {
            doc: (
                {s: {n: v for n, v in own.items() if n not in barred} for s, own in c.items()},
                spans,
            )
            for doc, (c, spans) in cases.items()
        }

    def _may_keep(self, name: str, subjects: int) -> bool:
        words = quoted_in(name)
        return not words or (subjects >= self.fewest_subjects and self.secret.isdisjoint(words))


def quoted_in(evidence: str) -> list[str]:
    """Return the words of the text that the name of a piece of evidence has.

    >>> quoted_in("NAME before dr"), quoted_in("ends gil"), quoted_in("marked before")
    (['dr'], ['gil'], [])
    """
    parts = evidence.split(" ")
    at = next((n for n, part in enumerate(parts[:2]) if part in _QUOTING), len(parts))
    return parts[at + 1 :]
