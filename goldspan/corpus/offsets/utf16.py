"""Convert the offsets of tools that count UTF-16 units, such as UIMA."""

import re
from bisect import bisect_left

from goldspan.corpus.errors import OffsetError


class Utf16Offsets:
    """Converts offsets in one text between code points and UTF-16 units.

    >>> offsets = Utf16Offsets("🙂 Ana")
    >>> offsets.to_code_point(3), offsets.to_unit(2)
    (2, 3)
    """

    def __init__(self, text: str) -> None:
        self._points = [match.start() for match in re.finditer("[\U00010000-\U0010ffff]", text)]
        self._units = [point + earlier for earlier, point in enumerate(self._points)]

    def to_unit(self, offset: int) -> int:
        return offset + bisect_left(self._points, offset)

    def to_code_point(self, offset: int) -> int:
        """Convert a UTF-16 offset, and refuse one that splits a character."""
        point = offset - bisect_left(self._units, offset)
        if self.to_unit(point) != offset:
            raise OffsetError.coded("offset_splits_character", offset=offset)
        return point
