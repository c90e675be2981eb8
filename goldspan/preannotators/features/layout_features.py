"""Facts about where each token stands in its line and its document."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from goldspan.corpus.cache import word_cache
from goldspan.corpus.tokens import LINE_BREAKS
from goldspan.guidelines.case_and_accents import fold
from goldspan.preannotators.features.feature_codes import (
    Codes,
    Facts,
    code,
    codes_of,
)
from goldspan.preannotators.features.word_features import shape_of

Flags = NDArray[np.bool_]
Indexes = NDArray[np.intp]

# In place of a word, where there is none.
EDGE = "|"
# The white space before a token.
GAPS = ("", " ", "  ", "line")

_NEW_LINE = GAPS.index("line")
_GAP_CODES = codes_of(GAPS)
_BREAKS = np.isin(np.arange(ord(max(LINE_BREAKS)) + 2), list(map(ord, LINE_BREAKS)))
_PLACES = codes_of([f"{first} {last}" for first in range(4) for last in range(4)]).reshape(4, 4)
_SINCE = codes_of([str(distance.bit_length()) for distance in range(17)])
_NO_OR_YES = codes_of(["", "yes"])


_Flag = TypeVar("_Flag", bool, Flags)


@dataclass(slots=True)
class _TokenFlags(Generic[_Flag]):
    """What one token is or, as arrays, what each of a document's is."""

    is_lower_case: _Flag
    is_capitalised: _Flag
    is_long_word: _Flag
    may_be_name: _Flag
    is_colon: _Flag
    opens_bracket: _Flag
    closes_bracket: _Flag
    is_separator: _Flag
    ends_capitals: _Flag


_IN_ORDER = attrgetter(*(field.name for field in fields(_TokenFlags)))


@word_cache
def _flags(written: str) -> bytes:
    word, is_capitalised = fold(written), written[0].isupper()
    flags = _TokenFlags(
        is_lower_case=written.islower(),
        is_capitalised=is_capitalised,
        is_long_word=len(word) > 3 and word.isalpha(),
        may_be_name=len(word) > 2 and (is_capitalised or word.isdigit()),
        is_colon=word == ":",
        opens_bracket=word == "(",
        closes_bracket=word == ")",
        is_separator=word in ",;®™",
        ends_capitals=not is_capitalised and (len(word) > 3 or word in ".,:;()"),
    )
    return bytes(_IN_ORDER(flags))


class TokenLayout:
    """The layout of a document that has a token.

    `gaps` has each token's place in `GAPS`. `heads` has the index of the word that began the run
    of capitals before it, or -1.
    """

    def __init__(
        self,
        text: str,
        starts: Sequence[int],
        ends: Sequence[int],
        written: list[str],
        words: Codes,
    ) -> None:
        size, at = len(words), np.arange(len(words))
        flags = _TokenFlags(
            *np.frombuffer(b"".join(map(_flags, written)), bool).reshape(size, -1).T
        )
        first, last = np.array(starts), np.array(ends)
        self.gaps = _gaps(text, first, last)
        line_starts = _latest(self.gaps == _NEW_LINE)
        self.heads = _heads(flags, line_starts)
        word_or_edge = np.append(words, np.uint64(code(EDGE)))
        leads = np.append(_previous(flags.is_long_word), -1)
        colons = _previous(flags.is_colon)
        field = word_or_edge[np.where(colons >= line_starts, colons - 1, -1)]
        since = at - np.maximum(colons + 1, line_starts)
        self.facts: Facts = {
            "gap": _GAP_CODES[self.gaps],
            "chunk": _chunks(text, first, last, self.gaps),
            "place": _PLACES[np.minimum(at // 40, 3), np.minimum((size - at) // 30, 3)],
            "lead": word_or_edge[leads[:-1]],
            "lead2": word_or_edge[leads[leads[:-1]]],
            "next": word_or_edge[size - 1 - _previous(flags.is_long_word[::-1])[::-1]],
            "also_lower": _also_lower(words, flags),
            # The word before the line's last colon, and how far back that is.
            "field": field,
            "since": _SINCE[np.minimum(since, len(_SINCE) - 1)],
            "opening": words[line_starts],
            "first_field": _first_fields(words, flags.may_be_name, field, since),
            "bracket": word_or_edge[_bracket_marks(flags, line_starts)],
            "head": word_or_edge[self.heads],
        }


def _latest(flags: Flags) -> Indexes:
    """Return the index of the last flagged token up to each, or -1."""
    return np.maximum.accumulate(np.where(flags, np.arange(len(flags)), -1))


def _previous(flags: Flags) -> Indexes:
    """Return the index of the last flagged token before each, or -1."""
    return np.concatenate(([-1], _latest(flags[:-1])))


def _gaps(text: str, starts: Indexes, ends: Indexes) -> Indexes:
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    breaks = np.flatnonzero(_BREAKS.take(points, mode="clip"))
    gaps = np.minimum(starts[1:] - ends[:-1], 2)
    gaps[breaks.searchsorted(starts[1:]) > breaks.searchsorted(ends[:-1])] = _NEW_LINE
    return np.concatenate(([_NEW_LINE], gaps))


def _chunks(text: str, starts: Indexes, ends: Indexes, gaps: Indexes) -> Codes:
    """Return the shape of the run without spaces that each token is in."""
    firsts = np.flatnonzero(gaps)
    afters = np.append(firsts[1:], len(gaps))
    stops = np.minimum(ends[afters - 1], starts[firsts] + 60)
    chunks = [text[a:b] for a, b in zip(starts[firsts].tolist(), stops.tolist(), strict=True)]
    codes: Codes = np.fromiter(map(_chunk_code, chunks), np.uint64).repeat(afters - firsts)
    return codes


@word_cache
def _chunk_code(chunk: str) -> int:
    return code(shape_of(chunk.rstrip(".,;") or chunk[0]))


def _also_lower(words: Codes, flags: _TokenFlags[Flags]) -> Codes:
    """Say of each capitalised word whether the document has it in lower case too."""
    lower, capitalised = set(words[flags.is_lower_case].tolist()), flags.is_capitalised.copy()
    capitalised[capitalised] = list(map(lower.__contains__, words[capitalised].tolist()))
    codes: Codes = _NO_OR_YES[capitalised.astype(int)]
    return codes


def _first_fields(words: Codes, is_name: Flags, field: Codes, since: Indexes) -> Codes:
    """Return the field in which a name first stood, which often says what kind of name it is."""
    first_fields: dict[int, int] = {}
    of_names, nothing, edge = [], code(""), code(EDGE)
    for word, own, distance in zip(
        *(x[is_name].tolist() for x in (words, field, since)), strict=True
    ):
        of_names.append(first_fields.get(word, nothing))
        if own != edge and distance < 8:
            first_fields.setdefault(word, own)
    found = np.full(len(words), nothing, np.uint64)
    found[is_name] = of_names
    return found


def _bracket_marks(flags: _TokenFlags[Flags], line_starts: Indexes) -> Indexes:
    """Return the index of the last mark within an open bracket of the line, or -1."""
    opened = _previous(flags.opens_bracket)
    is_open = (opened >= line_starts) & (opened > _previous(flags.closes_bracket))
    return np.where(is_open, np.maximum(opened, _previous(flags.is_separator)), -1)


def _heads(flags: _TokenFlags[Flags], line_starts: Indexes) -> Indexes:
    size, capitalised = len(line_starts), np.flatnonzero(flags.is_capitalised)
    run_starts = np.maximum(_previous(flags.ends_capitals), line_starts)
    heads = np.append(capitalised, size)[capitalised.searchsorted(run_starts)]
    return np.where(heads < np.arange(size), heads, -1)
