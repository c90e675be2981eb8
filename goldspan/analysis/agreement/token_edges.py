"""Where a text's tokens start and end: what `tokenize` gives, but much sooner for most texts."""

from functools import cache

import numpy as np
import regex
from numpy.typing import NDArray

from goldspan.corpus.tokens import tokenize

_SINGLE, _BLANK, _UPPER, _LOWER, _DIGIT, _CASELESS, _JOINING = range(7)
# A later line overrides an earlier one. What joins its neighbour is left to `tokenize`.
_CLASSES = {
    _BLANK: r"[\s\p{Cc}\ufeff]",
    _UPPER: r"\p{Lu}",
    _LOWER: r"\p{Ll}",
    _DIGIT: r"\d",
    _CASELESS: r"[[\p{Lo}\p{Lm}]--[\p{Han}\p{Hiragana}\p{Katakana}]]",
    _JOINING: r"[\p{M}[^\p{GCB=Other}\p{GCB=Control}\r\n]]",
}


def token_edges(text: str) -> tuple[list[int], list[int]]:
    """Return the starts of the tokens, and their ends.

    >>> token_edges("DRAna, 70")
    ([0, 2, 5, 7], [2, 5, 6, 9])
    """
    points = np.frombuffer(f" {text} ".encode("utf-32-le", "surrogatepass"), np.uint32)
    classes = _class_table().take(points, mode="clip")
    if classes.max() == _JOINING:
        tokens = tokenize(text)
        return [start for start, _ in tokens], [end for _, end in tokens]
    # Each offset of the text lies between a character of `before` and one of `after`.
    before, after = classes[:-1], classes[1:]
    is_edge = (before != after) | (before == _SINGLE)
    # A capital belongs to the small letters that follow it, and not to the capitals before.
    capitalised = (before == _UPPER) & (after == _LOWER)
    is_edge &= ~capitalised
    is_edge[:-1] |= capitalised[1:]
    starts, ends = (np.flatnonzero(is_edge & (side != _BLANK)) for side in (after, before))
    return starts.tolist(), ends.tolist()


@cache
def _class_table() -> NDArray[np.uint8]:
    """The class of each code point. The last entry stands for all that are beyond 16 bits."""
    table, every = np.full(0x10001, _SINGLE, np.uint8), "".join(map(chr, range(0x10000)))
    for name, members in _CLASSES.items():
        for run in regex.finditer(f"{members}+", every, regex.V1):
            table[run.start() : run.end()] = name
    table[-1] = _JOINING
    return table
