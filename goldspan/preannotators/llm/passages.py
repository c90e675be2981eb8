"""Cut a document into the passages that a model reads, and find its spans again."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import regex

from goldspan.corpus.span import Range, Span, in_reading_order
from goldspan.corpus.tokens import lines

# How far a piece of a long line shows the text beyond its cut.
CONTEXT_CHARACTERS = 50

# One for one, so that offsets hold. A document then can't spell a mark, an escape of JSON, or a
# chat template's control token, such as <|im_end|> or [INST].
_STAND_INS = str.maketrans('"\\<>[]|', "'/‹›()¦")
# From plane 4 up there is no visible text, and some tokenizers lack the bytes for it.
_CONTROL = regex.compile(r"(?![\n\r])[\p{Cc}\p{Zl}\p{Zp}\ufeff\U00040000-\U0010ffff]")
_SENTENCE_END = regex.compile(r"(?r)(?<=\p{Ll}{4}[.;?!]|\)\.)\s|(?<=[。！？])")
_SPACE = regex.compile(r"\s")
_LAST_SPACE = regex.compile(r"(?r)\s")
_LAST_CHARACTER = regex.compile(r"(?r)\P{M}")
_TRIMMED = regex.compile(r"\S(?:.*\S)?")


class Passage(NamedTuple):
    """Some text for a model to annotate, or an annotated example."""

    text: str
    # What a tagger proposes or, in an example, what is right.
    spans: tuple[Span, ...] = ()
    # To show just before it.
    example: "Passage | None" = None


class Piece(NamedTuple):
    """A line, or part of a long one. It is annotated for `own`, and shows context around that."""

    start: int
    end: int
    own: Range

    def holds(self, span: Span) -> bool:
        return self.start <= span.start and span.end <= self.end and not span.fragments

    def answers_for(self, span: Span) -> bool:
        """Whether the span overlaps the piece's own range, and not just its context."""
        return span.start < self.own[1] and self.own[0] < span.end


def as_shown(text: str) -> str:
    """Return the text as the model sees it, which has the same length."""
    return _CONTROL.sub(" ", text.translate(_STAND_INS))


def cut_into_pieces(text: str, limit: int, context: int = CONTEXT_CHARACTERS) -> Iterator[Piece]:
    """Yield pieces that own at most `limit` characters: lines, or else sentences, or else words."""
    for line in lines(text):
        if not (trimmed := _TRIMMED.search(text, *line)):
            continue
        start, end = trimmed.span()
        left = start
        while end - start > limit:
            window = text, start + 1, start + limit
            sentence = _SENTENCE_END.search(*window)
            border = sentence or _LAST_SPACE.search(*window) or _LAST_CHARACTER.search(*window)
            cut = border.start() if border else start + limit
            right = min(cut + context, end)
            if right < end and (space := _LAST_SPACE.search(text, cut + 1, right + 1)):
                right = space.start()
            yield from _piece(text, left, right, (start, cut))
            # A sentence needs nothing before it: a span across its start begins in the last piece.
            left = cut if sentence else max(cut - context, start)
            if space := _SPACE.search(text, left, cut):
                left = space.end()
            start = cut
        yield from _piece(text, left, end, (start, end))


def sentences(text: str, limit: int) -> Iterator[Piece]:
    """Yield each line or, if it has more than `limit` characters, each of its sentences."""
    for start, end in lines(text):
        borders = _SENTENCE_END.finditer(text, start, end) if end - start > limit else ()
        for first, stop in pairwise([start, *sorted(border.start() for border in borders), end]):
            for left, right, _ in cut_into_pieces(text[first:stop], limit, context=0):
                yield Piece(first + left, first + right, (first + left, first + right))


def _piece(text: str, start: int, end: int, own: Range) -> Iterator[Piece]:
    if trimmed := _TRIMMED.search(text, start, end):
        yield Piece(*trimmed.span(), own)


def excerpts(text: str, pieces: Iterable[Piece], spans: Iterable[Span]) -> Iterator[Passage]:
    """Yield each piece's text, with the spans that it holds."""
    ordered = in_reading_order(spans)
    starts = [span.start for span in ordered]
    for piece in pieces:
        near = ordered[bisect_left(starts, piece.start) : bisect_left(starts, piece.end)]
        yield Passage(text[piece.start : piece.end], moved(filter(piece.holds, near), -piece.start))


def moved(spans: Iterable[Span], by: int) -> tuple[Span, ...]:
    """Shift the spans by a number of characters."""
    return tuple(replace(span, start=span.start + by, end=span.end + by) for span in spans)


def stitched(marked: Iterable[tuple[Piece, Sequence[Span]]]) -> list[Span]:
    """Return the pieces' spans at document offsets. Where two pieces saw one, keep the longer."""
    settled: list[Span] = []
    last: list[Span] = []
    for piece, spans in marked:
        seen = filter(piece.answers_for, moved(spans, piece.start))
        new = [span for span in seen if not _is_part(span, last)]
        settled += [span for span in last if not _is_part(span, new)]
        last = new
    return settled + last


def _is_part(span: Span, others: Iterable[Span]) -> bool:
    return any(other.label == span.label and other.contains(span) for other in others)


def in_packs(lengths: Iterable[int], limit: int) -> Iterator[range]:
    """Yield runs of indexes whose lengths come to at most `limit`, unless one alone is more.

    >>> list(in_packs([3, 4, 9, 1], 8))
    [range(0, 2), range(2, 3), range(3, 4)]
    """
    first = stop = total = 0
    for length in lengths:
        if stop > first and total + length > limit:
            yield range(first, stop)
            first, total = stop, 0
        stop, total = stop + 1, total + length + 1
    if stop > first:
        yield range(first, stop)


def passage_texts(text: str, limit: int) -> Iterator[str]:
    """Yield the text in passages of about `limit` characters, cut after lines or sentences."""
    pieces = [text[start:end] for start, end, _ in cut_into_pieces(text, limit, context=0)]
    for pack in in_packs(map(len, pieces), limit):
        yield "\n".join(pieces[pack.start : pack.stop])


def joined(parts: Sequence[Passage]) -> Passage:
    """Make one passage with a line for each part."""
    spans: list[Span] = []
    start = 0
    for part in parts:
        spans += moved(part.spans, start)
        start += len(part.text) + 1
    return Passage("\n".join(part.text for part in parts), in_reading_order(spans))


def parted(spans: Sequence[Span], parts: Sequence[Passage]) -> Iterator[tuple[Span, ...]]:
    """Give each part its share of the joined passage's spans. One across lines is cut there."""
    start = 0
    for part in parts:
        end = start + len(part.text)
        yield tuple(
            replace(span, start=max(span.start, start) - start, end=min(span.end, end) - start)
            for span in spans
            if span.start < end and start < span.end
        )
        start = end + 1
