"""Hash features to 64-bit codes, and find a code's row in a model's weights."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from struct import pack

import numpy as np
from numpy.typing import NDArray

from goldspan.corpus.cache import word_cache

Codes = NDArray[np.uint64]
# For each fact, such as "shape", the code of its value at every token.
Facts = dict[str, Codes]

MIX = np.uint64(0x9E3779B97F4A7C15)


@word_cache
def code(value: str) -> int:
    """Hash a feature's value to 64 bits."""
    return int.from_bytes(blake2b(value.encode(), digest_size=8).digest())


def codes_of(values: Sequence[str]) -> Codes:
    return np.fromiter(map(code, values), np.uint64, len(values))


def packed_codes(*values: str) -> bytes:
    """Return one token's codes, in a form that is small to cache and quick to join."""
    return pack(f"{len(values)}Q", *map(code, values))


def unpacked_codes(names: Sequence[str], tokens: Iterable[bytes]) -> Facts:
    """Name the columns of the tokens' `packed_codes`."""
    table = np.frombuffer(b"".join(tokens), np.uint64).reshape(-1, len(names))
    return dict(zip(names, table.T, strict=True))


class CodeIndex:
    """Finds codes among the sorted `known` ones.

    >>> CodeIndex(np.array([3, 8], np.uint64)).rows(np.array([8, 5, 3], np.uint64)).tolist()
    [1, 2, 0]
    """

    def __init__(self, known: Codes) -> None:
        # Hashes are spread evenly, so a code's first bits nearly give its place. A binary search
        # takes ten times as long.
        bits = len(known).bit_length() + 1
        self._shift = np.uint64(64 - bits)
        counts = np.bincount((known >> self._shift).astype(np.intp), minlength=1 << bits)
        self._first_rows = (counts.cumsum() - counts).astype(np.int32)
        self._known = np.append(known, ~np.uint64(0))

    def rows(self, codes: Codes) -> NDArray[np.int32]:
        """Return each code's place among the known ones, or else their count."""
        wanted = codes.ravel()
        rows = self._first_rows.take((wanted >> self._shift).view(np.int64))
        found = self._known.take(rows)
        behind = np.flatnonzero(found < wanted)
        while len(behind):
            rows[behind] = further = rows.take(behind) + 1
            found[behind] = next_known = self._known.take(further)
            behind = behind[next_known < wanted.take(behind)]
        return np.where(found == wanted, rows, len(self._known) - 1).reshape(codes.shape)
