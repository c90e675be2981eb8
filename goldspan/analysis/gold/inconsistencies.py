"""Find strings that are annotated one way in one place, and another way elsewhere."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from goldspan.analysis.span_pairs import unshared
from goldspan.corpus.overlaps import longest_first, untouched, without_overlaps
from goldspan.corpus.span import Span
from goldspan.corpus.tokens import tokenize

PROBLEMS = ("two_labels", "missed_mention", "violation", "tagger_disputes")
# A tagger disputes gold where it is at least this sure that a span is wrong, or is missing.
CONFIDENT = 0.95
_SHORTEST, _MOST_TOKENS = 3, 12
_Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Inconsistency:
    """A span that may be wrong or missing. `problem` is one of `PROBLEMS`."""

    problem: str
    span: Span
    detail: str


class Usage:
    """How each string is annotated across a corpus.

    Give every document to `learn`, then to `count_unmarked`, and only then to `doubts`.
    """

    def __init__(self) -> None:
        self._labels: defaultdict[_Words, Counter[str]] = defaultdict(Counter)
        self._subjects: set[tuple[_Words, str]] = set()
        self._beginnings: set[_Words] = set()
        self._unmarked: Counter[_Words] = Counter()

    def learn(self, subject: str, text: str, spans: Sequence[Span]) -> None:
        """Record the strings that one document marks, and their labels."""
        for words, span in _outermost(text, spans):
            self._labels[words][span.label] += 1
            self._subjects.add((words, subject))
            if len(words) <= _MOST_TOKENS and sum(map(str.isalnum, "".join(words))) >= _SHORTEST:
                self._beginnings.update(words[:size] for size in range(1, len(words) + 1))

    def count_unmarked(self, text: str, spans: Sequence[Span]) -> None:
        """Count where one document leaves a string unmarked that is marked elsewhere."""
        self._unmarked.update(words for words, _ in self._unmarked_mentions(text, spans))

    def doubts(self, subject: str, text: str, spans: Sequence[Span]) -> Iterator[Inconsistency]:
        """Yield one document's unusual labels and likely missed mentions."""
        for words, span in _outermost(text, spans):
            labels = self._labels[words]
            if rivals := [n for n in labels if n != span.label and labels[n] >= labels[span.label]]:
                uses = ", ".join(f"{name} {labels[name]}" for name in (span.label, *sorted(rivals)))
                yield Inconsistency("two_labels", span, f"uses: {uses}")
        for words, span in self._unmarked_mentions(text, spans):
            marked, unmarked = self._labels[words].total(), self._unmarked[words]
            if marked > unmarked or (words, subject) in self._subjects:
                yield Inconsistency(
                    "missed_mention", span, f"marked: {marked}, unmarked: {unmarked}"
                )

    def _unmarked_mentions(self, text: str, spans: Sequence[Span]) -> Iterator[tuple[_Words, Span]]:
        tokens, found = tokenize(text), {}
        words = [text[start:end] for start, end in tokens]
        for first in range(len(words)):
            last = first
            while last < len(words) and (run := tuple(words[first : last + 1])) in self._beginnings:
                if run in self._labels and sum(map(str.isalnum, "".join(run))) >= _SHORTEST:
                    label = self._labels[run].most_common(1)[0][0]
                    found[Span(tokens[first][0], tokens[last][1], label)] = run
                last += 1
        for span in without_overlaps(longest_first(untouched(list(found), spans))):
            yield found[span], span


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
