"""Find strings that are annotated one way in one place, and another way elsewhere."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import combinations, compress, count
from typing import NamedTuple

from goldspan.analysis.span_pairs import unshared
from goldspan.corpus.overlaps import covered, longest_first, without_overlaps
from goldspan.corpus.span import Span
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.case_and_accents import fold

PROBLEMS = ("two_labels", "missed_mention", "violation", "tagger_disputes")
# A tagger disputes gold where it is at least this sure that a span is wrong, or is missing.
CONFIDENT = 0.95
_SHORTEST, _MOST_TOKENS, _LONGEST_ABBREVIATION = 3, 12, 4
# A word that is unmarked this many times as often as marked is no name, as in "Sr. Ministro".
_SELDOM = 20
_Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Inconsistency:
    """A span that may be wrong or missing. `problem` is one of `PROBLEMS`."""

    problem: str
    span: Span
    detail: str


@dataclass(frozen=True, slots=True)
class Names:
    """The labels of people's names, and the folded words that go with a name."""

    labels: Set[str]
    titles: Set[str]
    particles: Set[str]


class UnmarkedMention(NamedTuple):
    """Words that are marked elsewhere, and here are not, or only in part."""

    span: Span
    spelling: _Words
    is_partly_marked: bool
    follows_title: bool


class Usage:
    """How each string, and each part of a name, is annotated across a corpus.

    Give every document to `learn`, then to `unmarked`, and only then to `doubts`.
    """

    def __init__(self, names: Names) -> None:
        self._names = names
        # The labels of whole spans as they are written. All the rest is by `_spelling`.
        self._labels: defaultdict[_Words, Counter[str]] = defaultdict(Counter)
        self._marked: defaultdict[_Words, Counter[str]] = defaultdict(Counter)
        self._unmarked: Counter[_Words] = Counter()
        self._after_title: Counter[_Words] = Counter()
        self._whole: set[_Words] = set()
        self._subjects: set[tuple[_Words, str]] = set()
        # Folded: the marked strings, and every run of words that one begins with.
        self._folded: set[_Words] = set()
        self._beginnings: set[_Words] = set()

    def learn(self, subject: str, text: str, spans: Sequence[Span]) -> None:
        """Record the strings that one document marks, and their labels."""
        for words, span in _outermost(text, spans):
            self._labels[words][span.label] += 1
            self._whole.add(whole := _spelling(words))
            parts = self._name_parts(words) if span.label in self._names.labels else ()
            for own in {whole, *parts}:
                if len(own) <= _MOST_TOKENS and sum(map(str.isalnum, "".join(own))) >= _SHORTEST:
                    if own not in self._marked:
                        self._folded.add(plain := tuple(map(fold, own)))
                        self._beginnings.update(plain[:size] for size in range(1, len(own) + 1))
                    self._marked[own][span.label] += 1
                    self._subjects.add((own, subject))

    def _name_parts(self, words: _Words) -> Iterator[_Words]:
        """Yield each run of a name's words that has no title or particle at either end."""
        plain, names = tuple(map(fold, words[:_MOST_TOKENS])), self._names
        ends = [
            n
            for n, word in enumerate(plain)
            if words[n][0].isupper() and word not in names.titles and word not in names.particles
        ]
        yield from ((plain[n].capitalize(),) for n in ends)
        yield from (plain[first : last + 1] for first, last in combinations(ends, 2))

    def unmarked(self, text: str, spans: Sequence[Span]) -> list[UnmarkedMention]:
        """Count and return where one document fails to mark what is marked elsewhere."""
        tokens, titles, found = tokenize(text), self._names.titles, []
        words = [text[start:end] for start, end in tokens]
        plain, is_marked = tuple(map(fold, words)), bytearray(len(text))
        for start, end in covered(spans):
            is_marked[start:end] = b"\1" * (end - start)
        for first, stop in self._runs(plain):
            own = (n for n in range(first, stop) if plain[n] not in titles)
            if all(marks := [is_marked[tokens[n][0]] for n in own if words[n][0].isalnum()]):
                continue
            before = [word for word in plain[max(0, first - 2) : first] if word != "."]
            is_titled = not titles.isdisjoint(before[-1:])
            if (spelling := _spelling(words[first:stop], is_titled)) in self._marked:
                label = self._marked[spelling].most_common(1)[0][0]
                span = Span(tokens[first][0], tokens[stop - 1][1], label)
                found.append(UnmarkedMention(span, spelling, any(marks), is_titled))
        self._unmarked.update(one.spelling for one in found)
        self._after_title.update(one.spelling for one in found if one.follows_title)
        return found

    def _runs(self, plain: _Words) -> Iterator[tuple[int, int]]:
        """Yield each run of words that is a marked string, but for case and accents."""
        for first in compress(count(), map(self._beginnings.__contains__, zip(plain))):
            stop = first + 1
            while stop <= len(plain) and (run := plain[first:stop]) in self._beginnings:
                if run in self._folded:
                    yield first, stop
                stop += 1

    def doubts(
        self, subject: str, text: str, spans: Sequence[Span], unmarked: Sequence[UnmarkedMention]
    ) -> Iterator[Inconsistency]:
        """Yield one document's unusual labels, and the mentions that it has likely missed."""
        for words, span in _outermost(text, spans):
            labels = self._labels[words]
            if rivals := [n for n in labels if n != span.label and labels[n] >= labels[span.label]]:
                uses = ", ".join(f"{name} {labels[name]}" for name in (span.label, *sorted(rivals)))
                yield Inconsistency("two_labels", span, f"uses: {uses}")
        missed = {one.span: one for one in unmarked if self._is_missed(subject, one)}
        for one in map(missed.__getitem__, without_overlaps(longest_first(missed))):
            marked, left = self._marked[one.spelling].total(), self._unmarked[one.spelling]
            detail = f"marked: {marked}, unmarked: {left}" + "; here in part" * one.is_partly_marked
            yield Inconsistency("missed_mention", one.span, detail)

    def _is_missed(self, subject: str, mention: UnmarkedMention) -> bool:
        spelling, is_name = mention.spelling, mention.span.label in self._names.labels
        marked, unmarked = self._marked[spelling].total(), self._unmarked[spelling]
        without_title = unmarked - self._after_title[spelling]
        return (
            (spelling, subject) in self._subjects
            or (spelling in self._whole and marked > unmarked)
            or (is_name and len(spelling) > 1)
            or (is_name and mention.follows_title and marked * _SELDOM > without_title)
        )


def _spelling(words: Sequence[str], follows_title: bool = False) -> _Words:
    """Return the words without the case and accents that make no difference.

    A lone word keeps its capital, and an abbreviation all of them.

    >>> [_spelling(one.split()) for one in ("LUCÍA GIL", "BLANCO", "blanco", "ANA")]
    [('lucia', 'gil'), ('Blanco',), ('blanco',), ('ANA',)]
    """
    if len(words) > 1 or not words or not words[0][0].isupper():
        return tuple(map(fold, words))
    [word] = words
    is_abbreviation = word.isupper() and len(word) <= _LONGEST_ABBREVIATION and not follows_title
    return (word if is_abbreviation else fold(word).capitalize(),)


def _outermost(text: str, spans: Sequence[Span]) -> Iterator[tuple[_Words, Span]]:
    """Yield the outermost spans with their words, so that a child is not a conflicting label."""
    for span in without_overlaps(longest_first(spans)):
        quote = span.quote(text)
        yield tuple(quote[start:end] for start, end in tokenize(quote)), span


def tagger_doubts(gold: Sequence[Span], proposed: Sequence[Span]) -> Iterator[Inconsistency]:
    """Yield the spans on which a tagger confidently disagrees with gold.

    `proposed` has every candidate of a tagger that never saw the document.
    """
    belief = {span.key: span.confidence or 0 for span in proposed}
    for span in gold:
        if (confidence := belief.get(span.key, 0)) <= 1 - CONFIDENT:
            yield Inconsistency(
                "tagger_disputes", span, f"in gold; the tagger gives it {confidence:.2f}"
            )
    for span in unshared(proposed, gold)[0]:
        if (confidence := belief[span.key]) >= CONFIDENT:
            detail = f"not in gold; the tagger gives it {confidence:.2f}"
            yield Inconsistency("tagger_disputes", span, detail)
