"""What people did with each word and phrase in the training documents."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from goldspan.corpus.span import Span
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.folds import group_of

LONGEST_PHRASE = 12
# In place of a label: the text was left unmarked, or was only part of a span.
UNMARKED, PART = "", " "

Tallies = Mapping[str, Mapping[str, int]]
_NOTHING: Mapping[str, int] = {}


class PhraseMemory:
    """For each key, how many subjects' documents gave it each label.

    A training document is answered without its own subject's share, so that what is learnt about
    the answers holds for new documents.
    """

    def __init__(self, tallies: Tallies, phrases: Iterable[str]) -> None:
        self.tallies, self.phrases = tallies, set(phrases)
        self._own: Mapping[str, Mapping[str, set[str]]] = {}
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)
        for phrase in self.phrases:
            words = phrase.split(" ")
            self._lengths[words[0].removeprefix("^") or "^"].add(len(words))

    @classmethod
    def of(
        cls,
        marked: Sequence[tuple[TokenizedDocument, Sequence[Span]]],
        suggested: Iterable[str] = (),
    ) -> "PhraseMemory":
        """Remember every word, every marked phrase, and the phrases in `suggested`."""
        phrases = {page.phrase(page.run_of(span)) for page, spans in marked for span in spans}
        short = (p for p in phrases.union(suggested) if p and p.count(" ") < LONGEST_PHRASE)
        memory = cls({}, short)
        own: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for page, spans in marked:
            for key, label in memory._observe(page, spans):
                own[group_of(page.document)][key].add(label)
        tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for seen in own.values():
            for key, labels in seen.items():
                tallies[key].update(labels)
        memory.tallies, memory._own = tallies, own
        return memory

    def _observe(self, page: TokenizedDocument, spans: Sequence[Span]) -> Iterator[tuple[str, str]]:
        exact: defaultdict[range, list[str]] = defaultdict(list)
        inside: defaultdict[int, list[str]] = defaultdict(list)
        for span in spans:
            exact[page.run_of(span)].append(span.label)
            for index in page.run_of(span):
                inside[index].append(span.label)
        for index in range(len(page.words)):
            for label in inside.get(index, [UNMARKED]):
                yield word_key(page, index), label
        for run in self.runs(page):
            otherwise = PART if any(index in inside for index in run) else UNMARKED
            for label in exact.get(run, [otherwise]):
                yield phrase_key(page, run), label
                yield context_key(page, run), label

    def runs(self, page: TokenizedDocument) -> Iterator[range]:
        """Yield each place where a remembered phrase stands."""
        for first, word in enumerate(page.words):
            for length in sorted(self._lengths.get(word, ())):
                run = range(first, first + length)
                if run.stop <= len(page.words) and page.phrase(run) in self.phrases:
                    yield run

    def usual_spans(self, page: TokenizedDocument, share: float) -> Iterator[Span]:
        """Yield the phrases that had one label in at least that share of cases."""
        for run in self.runs(page):
            label, its_share = likeliest(self.recall(page, phrase_key(page, run)))
            if its_share >= share:
                yield page.span_of(run, label)

    def precedent(self, page: TokenizedDocument, span: Span) -> bool | None:
        """Whether people marked these words so between these neighbours, if they all agree."""
        tally = self.recall(page, context_key(page, page.run_of(span)))
        return (
            span.label in tally if len(tally) == 1 or (tally and span.label not in tally) else None
        )

    def recall(self, page: TokenizedDocument, key: str) -> Mapping[str, int]:
        tally = self.tallies.get(key, _NOTHING)
        if tally and self._own and (own := self._own.get(group_of(page.document), {}).get(key)):
            return {name: n - (name in own) for name, n in tally.items() if n > (name in own)}
        return tally


def word_key(page: TokenizedDocument, index: int) -> str:
    return ("W" if page.written[index][0].isupper() else "w") + page.words[index]


def phrase_key(page: TokenizedDocument, run: range) -> str:
    return "p" + page.phrase(run)


def context_key(page: TokenizedDocument, run: range) -> str:
    around = (run.start - 2, run.start - 1, run.stop)
    return f"c{' '.join(map(page.word, around))} {page.phrase(run)}"


def likeliest(tally: Mapping[str, int]) -> tuple[str, float]:
    """Return the commonest label, if there is any, and its share of the tally."""
    labels = [(count, label) for label, count in tally.items() if label.strip()]
    count, label = max(labels, default=(0, UNMARKED))
    return label, count / (sum(tally.values()) or 1)
