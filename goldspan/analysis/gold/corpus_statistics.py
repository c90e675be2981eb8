"""The size and variety of a corpus."""

from collections import Counter
from collections.abc import Iterator, Sequence

from goldspan.analysis.figures import Figure, exact
from goldspan.analysis.scores.hits import LazyText
from goldspan.analysis.span_pairs import count_labels
from goldspan.analysis.tallies import WHOLE, Counts, Sums
from goldspan.corpus.span import Span
from goldspan.corpus.tokens import tokens_touched


def count_corpus(doc: LazyText, spans: Sequence[Span]) -> Counts:
    """Count one document's spans, tokens and words.

    For a label, tokens and vocabulary are those inside its spans.
    """
    words = [doc.text[start:end].casefold() for start, end in doc.tokens]
    inside = [(s.label, words[index]) for s in spans for index in tokens_touched(doc.tokens, s)]
    marked = Counter(label for label, _ in inside)
    return {
        "documents": {WHOLE: 1, **dict.fromkeys(count_labels(spans), 1)},
        "spans": count_labels(spans),
        "marked tokens": marked,
        "tokens": {WHOLE: len(words), **marked},
        "words": dict.fromkeys([*((WHOLE, word) for word in words), *inside], 1),
    }


def corpus_figures(sums: Sums) -> Iterator[Figure]:
    spans, tokens, vocabulary = sums("spans"), sums("tokens")[0], sums.distinct("words")
    yield Figure("spans_per_document", spans / sums.whole("documents"), "there is no document")
    yield Figure("tokens_per_span", sums("marked tokens") / spans, "there is no span")
    yield exact("documents", sums("documents")[0])
    yield exact("spans", spans[0])
    yield exact("tokens", tokens)
    yield exact("vocabulary", vocabulary)
    yield exact("lexical_diversity", vocabulary / tokens, "there is no token")
