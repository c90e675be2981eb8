"""How each word and phrase was annotated in the training documents."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress, count

from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.folds import group_of

LONGEST_PHRASE = 12
# In place of a label: the text was left unmarked, or was only part of a span.
UNMARKED, PART = "", " "

Tallies = Mapping[str, Mapping[str, int]]
_NOTHING: Mapping[str, int] = {}


class PhraseMemory:
    """For each key, how many subjects' documents gave it each label.

    For a training document, the counts leave out its own subject, so that what a model learns from
    them holds for new documents.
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
        phrases = {doc.phrase(doc.run_of(span)) for doc, spans in marked for span in spans}
        short = (p for p in phrases.union(suggested) if p and p.count(" ") < LONGEST_PHRASE)
        memory = cls({}, short)
        own: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for doc, spans in marked:
            for key, label in memory._observe(doc, spans):
                own[group_of(doc.document)][key].add(label)
        tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for seen in own.values():
            for key, labels in seen.items():
                tallies[key].update(labels)
        memory.tallies, memory._own = tallies, own
        return memory

    def _observe(self, doc: TokenizedDocument, spans: Sequence[Span]) -> Iterator[tuple[str, str]]:
        exact: defaultdict[range, list[str]] = defaultdict(list)
        inside: defaultdict[int, list[str]] = defaultdict(list)
        for span in spans:
            exact[doc.run_of(span)].append(span.label)
            for index in doc.run_of(span):
                inside[index].append(span.label)
        for index in range(len(doc.words)):
            for label in inside.get(index, [UNMARKED]):
                yield word_key(doc.written[index]), label
        for run in self.runs(doc):
            otherwise = PART if any(index in inside for index in run) else UNMARKED
            for label in exact.get(run, [otherwise]):
                yield phrase_key(doc, run), label
                yield context_key(doc, run), label

    def runs(self, doc: TokenizedDocument) -> Iterator[range]:
        """Yield each place where a remembered phrase stands."""
        for first in compress(count(), map(self._lengths.__contains__, doc.words)):
            for length in sorted(self._lengths[doc.words[first]]):
                run = range(first, first + length)
                if run.stop <= len(doc.words) and doc.phrase(run) in self.phrases:
                    yield run

    def usual_spans(self, doc: TokenizedDocument, share: float) -> Iterator[Span]:
        """Yield the phrases that had one label in at least that share of cases."""
        for run in self.runs(doc):
            label, its_share = likeliest(self.recall(doc, phrase_key(doc, run)))
            if its_share >= share:
                yield doc.span_of(run, label)

    def precedent(self, doc: TokenizedDocument, span: Span) -> bool | None:
        """Whether annotators gave these words this label in this context; None if unsettled."""
        tally = self.recall(doc, context_key(doc, doc.run_of(span)))
        is_unanimous = len(tally) == 1 or (tally and span.label not in tally)
        return span.label in tally if is_unanimous else None

    def recall(self, doc: TokenizedDocument, key: str) -> Mapping[str, int]:
        """Return the key's count for each label, leaving out the document's own subject."""
        return self.tally(key, self.own_subject(doc))

    def own_subject(self, doc: TokenizedDocument) -> str | None:
        """Return the document's subject, if the counts came from its documents too."""
        return subject if self._own and (subject := group_of(doc.document)) in self._own else None

    def tally(self, key: str, left_out: str | None) -> Mapping[str, int]:
        """Return the key's count for each label, without the subject that is `left_out`."""
        tally = self.tallies.get(key, _NOTHING)
        if left_out is not None and tally and (own := self._own[left_out].get(key)):
            return {name: n - (name in own) for name, n in tally.items() if n > (name in own)}
        return tally


def word_key(written: str) -> str:
    return ("W" if written[0].isupper() else "w") + fold(written)


def phrase_key(doc: TokenizedDocument, run: range) -> str:
    return "p" + doc.phrase(run)


def context_key(doc: TokenizedDocument, run: range) -> str:
    around = (run.start - 2, run.start - 1, run.stop)
    return f"c{' '.join(map(doc.word, around))} {doc.phrase(run)}"


def likeliest(tally: Mapping[str, int]) -> tuple[str, float]:
    """Return the commonest label, if there is any, and its share of the tally."""
    labels = [(times, label) for label, times in tally.items() if label.strip()]
    times, label = max(labels, default=(0, UNMARKED))
    return label, times / (sum(tally.values()) or 1)
