"""Move spans from one copy of a text to another that differs a little."""

import unicodedata
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from rapidfuzz.distance import Levenshtein

from goldspan.corpus.errors import OffsetError
from goldspan.corpus.span import Range, Span

MAX_DIFFERENT_SHARE = 0.2
MAX_DIFFERENT_CHARACTERS = 5_000

_PLAIN_PUNCTUATION = str.maketrans("‘’‚‛“”„‟«»‐‑‒–—−", '\'\'\'\'""""""------')


@cache
def _normalised(character: str) -> str:
    """Return a character without the white space and typography that text editors change."""
    if character.isspace() or unicodedata.category(character) in ("Cc", "Cf"):
        return ""
    return unicodedata.normalize("NFD", character).translate(_PLAIN_PUNCTUATION)


class _NormalisedText:
    """A text without white space or typography, and the offset that each character came from."""

    def __init__(self, text: str) -> None:
        self.characters = "".join(map(_normalised, text))
        self.offsets = array("L", (at for at, char in enumerate(text) for _ in _normalised(char)))


def align_spans(spans: Iterable[Span], source: str, target: str) -> tuple[Span, ...]:
    """Return the spans of `source` on the same words of `target`; never on other words.

    >>> [span] = align_spans([Span(4, 12, "NAME")], "Dr. Ana Ruiz", "Dr.Ana  Ruiz")
    >>> span.start, span.end
    (3, 12)
    """
    old, new = _NormalisedText(source), _NormalisedText(target)
    longest = max(len(old.characters), len(new.characters))
    allowed = min(int(longest * MAX_DIFFERENT_SHARE), MAX_DIFFERENT_CHARACTERS)
    distance = Levenshtein.distance(old.characters, new.characters, score_cutoff=allowed)
    if distance > allowed:
        raise OffsetError.coded("too_different_to_align", allowed=allowed)
    opcodes = Levenshtein.opcodes(old.characters, new.characters, score_hint=distance)
    blocks = [block for block in opcodes.as_matching_blocks() if block.size]
    block_starts = [block.a for block in blocks]

    def move(start: int, end: int) -> Range:
        first, stop = bisect_left(old.offsets, start), bisect_left(old.offsets, end)
        index = bisect_right(block_starts, first) - 1
        block = blocks[index] if index >= 0 else None
        if block and first < stop <= block.a + block.size:
            shift = block.b - block.a
            new_start, new_end = new.offsets[first + shift], new.offsets[stop - 1 + shift] + 1
            # Where the texts differ at a span's edge, "Ana" may have matched in "Analgesia".
            before = target[new_start - 1 : new_start] if first == block.a else ""
            after = target[new_end : new_end + 1] if stop == block.a + block.size else ""
            if not (before.isalnum() or after.isalnum()):
                return new_start, new_end
        raise OffsetError.coded("span_not_aligned", start=start, end=end)

    aligned = []
    for span in spans:
        extent = tuple(move(*fragment) for fragment in span.extent)
        aligned.append(replace(span, start=extent[0][0], end=extent[-1][1], fragments=extent))
    return tuple(aligned)
