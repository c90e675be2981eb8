"""The examples of a prompt: a few that every passage shares, and then one made for the passage.

A small model imitates what it saw last, far more than it follows a rule. So the last example is
put together from the corrected sentences most like the passage's own, in the same order.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import log

import regex

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.preannotators.llm.passages import (
    Passage,
    Piece,
    cut_into_pieces,
    excerpts,
    in_packs,
    joined,
    sentences,
)

SENTENCE_CHARACTERS = 300
PLAIN_CHARACTERS = 120
# Words before a span that count as its cue.
CUE_WORDS = 3
# A word that one sentence has, and only there, weighs 0.25; one that always marks a span, up to 1.
ALIKE = 0.4

_WORD = regex.compile(r"\w+|[@/]")
_DIGIT = regex.compile(r"\d")
# What an example keeps after a sentence's last span: enough to show where a span ends.
_TAIL = regex.compile(r"\S*(?:\s+\S+){0,4}")


def as_sentences(whole: Passage) -> list[Passage]:
    """Cut an annotated text into sentences, each with its spans."""
    return list(_parts(whole, sentences(whole.text, SENTENCE_CHARACTERS)))


def as_passages(whole: Passage, limit: int) -> list[Passage]:
    """Cut an annotated text into passages of about `limit` characters, each with its spans."""
    parts = list(_parts(whole, cut_into_pieces(whole.text, limit, context=0)))
    packs = in_packs((len(part.text) for part in parts), limit)
    return [joined(parts[pack.start : pack.stop]) for pack in packs]


def _parts(whole: Passage, cut: Iterable[Piece]) -> Iterator[Passage]:
    """Leave out any piece that has only part of a span, and would teach that the part is none."""
    pieces, spans = list(cut), whole.spans
    pairs = overlapping_pairs([Span(piece.start, piece.end, "") for piece in pieces], spans)
    partial = {at for at, one in pairs if not pieces[at].holds(spans[one])}
    return excerpts(whole.text, (p for at, p in enumerate(pieces) if at not in partial), spans)


def _word_forms(sentence: Passage) -> tuple[set[str], set[str]]:
    """Return all its words, and those in or just before a span. Its first two count twice."""
    words = list(_WORD.finditer(sentence.text))
    marked = [any(s.start < w.end() and w.start() < s.end for s in sentence.spans) for w in words]
    every: set[str] = set()
    near: set[str] = set()
    for at, word in enumerate(words):
        spelling = _DIGIT.sub("0", word[0].lower())
        forms = [spelling, f"^{spelling}"] if at < 2 else [spelling]
        every.update(forms)
        near.update(forms if any(marked[at : at + CUE_WORDS + 1]) else ())
    return every, near


def _shortened(sentence: Passage) -> Passage:
    ends = [span.end for span in sentence.spans]
    tail = _TAIL.match(sentence.text, max(ends)) if ends else None
    return sentence._replace(text=sentence.text[: tail.end()]) if tail else sentence


class ExamplePool:
    """The annotated sentences from which a prompt's examples are chosen."""

    def __init__(self, pool: Iterable[Passage]) -> None:
        self._sentences = list(dict.fromkeys(pool))
        self._near_in: defaultdict[str, list[int]] = defaultdict(list)
        self._plain: dict[int, set[str]] = {}
        uses = Counter[str]()
        for index, sentence in enumerate(self._sentences):
            every, near = _word_forms(sentence)
            uses.update(every)
            for form in near:
                self._near_in[form].append(index)
            if not sentence.spans and len(sentence.text) <= PLAIN_CHARACTERS:
                self._plain[index] = every
        size = len(self._sentences) + 1
        self._weights = {
            form: (len(near) / (uses[form] + 1)) ** 2 * log(size / uses[form], size)
            for form, near in self._near_in.items()
        }

    def shared(self, budget: int) -> list[Passage]:
        """Return an example with the commonest labels, and one with none: `budget` characters."""
        worth = dict(Counter(span.label for one in self._sentences for span in one.spans))

        def value(sentence: Passage) -> float:
            gain = sum(worth[label] for label in {span.label for span in sentence.spans})
            return gain / (len(sentence.text) + PLAIN_CHARACTERS)

        # Numbers and capitals are what a model most readily marks in error.
        plain = sorted(
            (self._sentences[index] for index in self._plain),
            key=lambda one: -len(regex.findall(r"\b[\d\p{Lu}]|\b\p{Ll}{4}", one.text)),
        )
        unmarked = [one for one in plain[:2] if len(one.text) <= budget // 4]
        budget -= sum(len(one.text) for one in unmarked)
        marked = []
        while fitting := [one for one in self._sentences if len(one.text) <= budget and value(one)]:
            marked.append(best := max(fitting, key=value))
            budget -= len(best.text)
            worth |= dict.fromkeys((span.label for span in best.spans), 0)
        return [joined(parts) for parts in (marked, unmarked) if parts]

    def with_example(self, passage: Passage) -> Passage:
        """Return the passage with an example, if any of its sentences is like one with a span."""
        text = passage.text
        picked: list[int] = []
        for start, end, _ in sentences(text, SENTENCE_CHARACTERS):
            forms, _ = _word_forms(Passage(text[start:end]))
            # A long sentence may have several things to learn about.
            if alike := self._most_alike(forms, 1 if end - start <= PLAIN_CHARACTERS else 2):
                picked += [index for index in alike if index not in picked]
            elif not (picked and picked[-1] in self._plain):
                # Without a plain sentence here too, a model would mark the passage's.
                rest = {index: words for index, words in self._plain.items() if index not in picked}
                picked += sorted(rest, key=lambda i: -len(forms & rest[i]) / (len(rest[i]) + 5))[:1]
        example = joined([_shortened(self._sentences[index]) for index in picked])
        return passage._replace(example=example) if example.spans else passage

    def _most_alike(self, forms: set[str], most: int) -> list[int]:
        scores: defaultdict[int, float] = defaultdict(float)
        for form in sorted(forms & self._weights.keys()):
            for index in self._near_in[form]:
                scores[index] += self._weights[form]
        ranked = sorted(scores, key=lambda i: (-scores[i], len(self._sentences[i].text), i))[:most]
        return [i for place, i in enumerate(ranked, 1) if scores[i] >= place * ALIKE][::-1]
