"""Facts about each token by itself."""

import re
from collections.abc import Sequence

from goldspan.corpus.cache import word_cache
from goldspan.guidelines.case_and_accents import fold
from goldspan.preannotators.features.feature_codes import (
    Facts,
    packed_codes,
    unpacked_codes,
)

AFFIXES = ("p2", "p3", "p4", "e2", "e3", "e4")
_NAMES = ("word", "cased", "shape", "kind", "length", *AFFIXES)
_REPEAT = re.compile(r"(.)(?=\1)", re.DOTALL)


class _CharacterShapes(dict[int, str]):
    def __missing__(self, point: int) -> str:
        c = chr(point)
        self[point] = "X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c
        return self[point]


_CHARACTER_SHAPES = _CharacterShapes()


def shape_of(text: str) -> str:
    """Return the pattern of a text's capitals, small letters and digits.

    >>> shape_of("Núñez"), shape_of("2019"), shape_of("ana@x.es")
    ('Xx', '9*4', 'x@x.x')
    """
    if text.isalpha() and text.islower():
        return "x"
    if text.isdigit():
        return f"9*{min(len(text), 12)}"
    return _squeezed(text.translate(_CHARACTER_SHAPES))


@word_cache
def _squeezed(characters: str) -> str:
    return _REPEAT.sub("", characters)[:12]


def word_facts(written: Sequence[str]) -> Facts:
    """Return each token's word, shape, length and affixes."""
    return unpacked_codes(_NAMES, map(_codes, written))


@word_cache
def _codes(written: str) -> bytes:
    word, shape = fold(written), shape_of(written)
    affixes = (word[:2], word[:3], word[:4], word[-2:], word[-3:], word[-4:])
    return packed_codes(word, written, shape, shape[:2], str(min(len(word), 8)), *affixes)
