"""Convert the offsets of tools that count something other than code points."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from itertools import accumulate

from goldspan.corpus.errors import InputError, OffsetError

CODE_POINTS, UTF16 = "code-points", "utf-16"
# What each way of counting treats specially, and how much that counts for. `+` joins several.
_WAYS: dict[str, tuple[str, Callable[[str], int]]] = {
    CODE_POINTS: ("^(?!)", len),
    "without-bom": ("^\ufeff", lambda _: 0),
    "crlf-as-one": ("\r\n", lambda _: 1),
    "lf-as-two": ("(?<!\r)\n", lambda _: 2),
    UTF16: ("[\U00010000-\U0010ffff]", lambda _: 2),
    "bytes": ("[^\0-\x7f]", lambda character: len(character.encode())),
}


def unit_named(name: str) -> str:
    """Return the usual spelling of a unit that a user gave."""
    known = {way.replace("-", ""): way for way in _WAYS}
    parts = re.sub(r"[\s_-]", "", name.lower()).split("+")
    if not known.keys() >= set(parts):
        raise InputError.coded("unknown_offset_unit", unit=name, known=", ".join(_WAYS))
    return "+".join(known[part] for part in parts)


def ways_that_differ(text: str) -> set[str]:
    """Return the ways of counting that give this text other offsets than code points do."""
    return {name for name, (pattern, _) in _WAYS.items() if re.search(pattern, text)}


class UnitOffsets:
    """Converts offsets in one text between code points and another unit.

    >>> offsets = UnitOffsets("🙂 Ana", UTF16)
    >>> offsets.to_code_point(3), offsets.to_unit(2)
    (2, 3)
    """

    def __init__(self, text: str, unit: str) -> None:
        ways = [way for name, way in _WAYS.items() if name in unit.split("+")]
        special = list(re.finditer("|".join(f"({pattern})" for pattern, _ in ways), text))
        extra = (ways[(one.lastindex or 1) - 1][1](one[0]) - len(one[0]) for one in special)
        self._shifts = [0, *accumulate(extra)]
        self._starts = [one.start() for one in special]
        self._unit_ends = [one.end() + self._shifts[at] for at, one in enumerate(special, 1)]

    def to_unit(self, offset: int) -> int:
        return offset + self._shifts[bisect_left(self._starts, offset)]

    def to_code_point(self, offset: int) -> int:
        """Convert an offset, and refuse one that splits a character."""
        passed = bisect_right(self._unit_ends, offset)
        point = offset - self._shifts[passed]
        if passed < len(self._starts) and point > self._starts[passed]:
            raise OffsetError.coded("offset_splits_character", offset=offset)
        return point
