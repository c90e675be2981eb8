"""Find a roster's numbers, addresses and the like, whatever separates their parts."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.lists.word_lists import is_ordinary_word
from goldspan.preannotators.roster.context_words import NUMBER_CUES, UNITS
from goldspan.preannotators.roster.index import NAMES, NUMBERS, PHONES, RosterIndex, value_keys
from goldspan.preannotators.roster.lookup_keys import (
    PHONE_KEY_DIGITS,
    UNSPACED,
    digits_of,
    phone_digits,
)

MOST_PIECES = 14
# Thousands of rows may share a ward's phone.
MOST_ROWS_READ = 20
SHORTEST = 3
# Fewer digits are often a year or a dose, and need a word such as "MRN" before them.
DIGITS_WITHOUT_CUE = 5
# Fewer digits with a separator are often a blood pressure, a range or a count.
DIGITS_WITH_ANY_SEPARATOR = 7
_COUNTRY_CODE_DIGITS = 3

_PIECE = regex.compile(
    rf"\d+|{UNSPACED.pattern}\p{{M}}*|[[\p{{L}}\p{{M}}]--{UNSPACED.pattern}]+", regex.V1
)
_SEPARATOR = regex.compile(r"[\p{Zs}\p{Pd}\p{Cf}.,/:_()@+&'’·・#?=]{0,3}")
_WORD_BEFORE = regex.compile(r"(?r)(?:(\p{L}+)[.º°]?|#)[\p{Zs}\t:#=-]{0,8}\Z")
_WORD_AFTER = regex.compile(r"\p{Zs}?/?(\p{L}+\d?|%)")
_DATE = regex.compile(r"\d\d?([-./])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d([-./])\d\d?\2\d\d?")
_PHONE_OPENING = regex.compile(r"(?r)(?:\(?\+ ?|\()\Z")
_CODE_BEFORE = regex.compile(r"\d{3}(?:[-. ]|\) ?)\Z")
_DECIMAL = regex.compile(r"\d[.,]\d")


class Mention(NamedTuple):
    """A place in a text that has one of a roster's values."""

    start: int
    end: int
    kind: Kind
    # The rows that have the value.
    rows: list[int]


class ValueFinder:
    def __init__(self, text: str, language: str | None) -> None:
        self._text, self._language = text, language
        self._pieces = [(*match.span(), fold(match[0])) for match in _PIECE.finditer(text)]

    def find(self, index: RosterIndex, *, is_own: bool) -> Iterator[Mention]:
        """Yield the mentions, which may overlap. `is_own` says the text is about these rows."""
        by_value = index.by_value
        for first, (start, _, opening) in enumerate(self._pieces if by_value else ()):
            if not (opening.isdigit() or opening[:3] in index.openings):
                continue
            for end, key in self._joined(first):
                # A phone number is listed by its last digits, as its first ones vary.
                for one in {key, key[-PHONE_KEY_DIGITS:]} if key.isdigit() else (key,):
                    if one in by_value:
                        rows = index.rows_with(one)
                        yield from self._mentions(index, rows, start, end, key, is_own)

    def _joined(self, first: int) -> Iterator[tuple[int, str]]:
        text, key, reach = self._text, "", self._pieces[first][0]
        for start, end, piece in self._pieces[first : first + MOST_PIECES]:
            if not _SEPARATOR.fullmatch(text, reach, start):
                return
            key, reach = (key + piece).lstrip("0"), end
            if key:
                yield end, key

    def _mentions(
        self, index: RosterIndex, rows: list[int], start: int, end: int, key: str, is_own: bool
    ) -> Iterator[Mention]:
        for row in rows[:MOST_ROWS_READ]:
            for kind, value in index.rows[row].identifiers:
                if kind in PHONES:
                    if key.isdigit() and (phone := self._phone(start, end, value)):
                        yield Mention(*phone, kind, [row])
                        return
                elif kind is not Kind.DATE and key in value_keys(kind, value):
                    if self._is_meant(start, end, kind, value, key, is_own):
                        yield Mention(start, end, kind, rows)
                    return

    def _phone(self, start: int, end: int, value: str) -> tuple[int, int] | None:
        text, known = self._text, phone_digits(value)
        written = phone_digits(text[start:end])
        opening = _PHONE_OPENING.search(text, max(0, start - 3), start)
        if len(known) < PHONE_KEY_DIGITS:
            is_same = written == known and self._is_cued(start)
        elif len(written) <= len(known):
            code_before = _CODE_BEFORE.search(text, max(0, start - 5), start)
            is_ending = known.endswith(written) and len(known) - len(written) <= 4
            is_same = written == known or (is_ending and not code_before)
        else:
            code = written.removesuffix(known)
            is_code = code == "1" or text.startswith("00", start) or (opening and "+" in opening[0])
            is_same = len(code) <= _COUNTRY_CODE_DIGITS and bool(is_code)
        if not is_same or _DATE.fullmatch(text, start, end) or self._is_quantity(end):
            return None
        if opening and ("+" in opening[0] or ")" in text[start:end]):
            start = opening.start() + (opening[0][0] == "(" and ")" not in text[start:end])
        return start, end

    def _is_meant(
        self, start: int, end: int, kind: Kind, value: str, key: str, is_own: bool
    ) -> bool:
        written = self._text[start:end]
        if kind in NAMES:
            return bool(UNSPACED.match(written))
        if kind in NUMBERS or kind is Kind.POSTCODE:
            return self._is_number(start, end, value, is_own)
        if kind is Kind.EMAIL:
            return "@" in written
        if written.isalpha() and not UNSPACED.match(written):
            is_ordinary = is_ordinary_word(written.lower(), self._language)
            return len(key) >= SHORTEST and (written.istitle() or not is_ordinary)
        return not key.isdigit() or written == value

    def _is_number(self, start: int, end: int, value: str, is_own: bool) -> bool:
        text = self._text
        written = text[start:end]
        size = sum(map(str.isalnum, written))
        if size < SHORTEST or self._is_quantity(end) or written.startswith("0 "):
            return False
        if self._is_cued(start):
            return True
        if text[start - 1 : start].isalpha() and not UNSPACED.match(text, start - 1):
            return False
        if any(map(str.isalpha, written)):
            is_apart = len(written.split()) > len(value.split())
            return size > SHORTEST and (not is_apart or len(digits_of(written)) > 4)
        if size >= DIGITS_WITH_ANY_SEPARATOR:
            return written == value or not _DATE.fullmatch(written)
        around = (text[max(0, start - 2) : start + 1], text[end - 1 : end + 2])
        if size < DIGITS_WITHOUT_CUE or any(map(_DECIMAL.fullmatch, around)):
            return False
        if written.isdigit():
            return is_own or not written.endswith("000")
        return written == value or (is_own and not regex.search(r"[/.,:]", written))

    def _is_cued(self, start: int) -> bool:
        before = _WORD_BEFORE.search(self._text, max(0, start - 30), start)
        return before is not None and ("#" in before[0] or fold(before[1]) in NUMBER_CUES)

    def _is_quantity(self, end: int) -> bool:
        after = _WORD_AFTER.match(self._text, end)
        return after is not None and (after[1] == "%" or fold(after[1]) in UNITS)
