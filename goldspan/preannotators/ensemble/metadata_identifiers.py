"""Find in a text the identifiers that its metadata lists."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from goldspan.corpus.overlaps import longest_first, overlapping_pairs, without_overlaps
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.rules.dictionary import Dictionary

SHORTEST = 3


def _mentions(doc: TokenizedDocument) -> Iterator[Span]:
    """Yield each mention of a value or of a word of one, labelled with the value's key."""
    document = doc.document
    known = {"subject": document.subject, "encounter": document.encounter, **document.metadata}
    entries = []
    for key, listed in known.items():
        for value in listed if isinstance(listed, list) else [listed]:
            if isinstance(value, str | int) and SHORTEST <= len(text := str(value).strip()) <= 200:
                words = text.replace(",", " ").split()
                # Registers often hold names in capitals. A lone word still needs its first one.
                entries.append((text.lower() if len(words) > 1 else text.capitalize(), key))
                if not any(map(str.isdigit, text)):
                    entries += [(w.capitalize(), key) for w in words if len(w) >= SHORTEST]
    return Dictionary(entries).find(doc.text, doc.tokens) if entries else iter(())


def learn_keys(marked: Sequence[tuple[TokenizedDocument, Sequence[Span]]]) -> dict[str, str]:
    """Return the label of each key whose values people mostly marked where they stood."""
    labels: defaultdict[str, Counter[str]] = defaultdict(Counter)
    mentions = Counter[str]()
    for doc, spans in marked:
        found = list(_mentions(doc))
        mentions.update(span.label for span in found)
        for mention, span in overlapping_pairs(found, spans):
            labels[found[mention].label][spans[span].label] += 1
    return {
        key: counts.most_common(1)[0][0]
        for key, counts in labels.items()
        if 2 * counts.total() > mentions[key]
    }


def known_identifiers(
    doc: TokenizedDocument, keys: Mapping[str, str], guideline: Guideline
) -> list[Span]:
    """Return the mentions of metadata values, each under the label of its key.

    A key that is spelt like a label needs no entry in `keys`.
    """
    labelled = [
        Span(span.start, span.end, label)
        for span in _mentions(doc)
        if (label := keys.get(span.label) or guideline.recognise(span.label))
    ]
    joined: list[Span] = []
    for span in without_overlaps(longest_first(labelled)):
        last = joined[-1] if joined else None
        if last and last.label == span.label and doc.text[last.end : span.start] == " ":
            span = Span(joined.pop().start, span.end, span.label)
        joined.append(span)
    return joined
