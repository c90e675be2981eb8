"""Read a date as it is written, and write another in the same way."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

import regex
from babel import Locale

from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.surrogates.languages import Language, cased_like

_PIECE = regex.compile(r"(?<=\d)(?:st|nd|rd|th|er|[ºo°e])(?!\p{L})|[\p{L}\p{M}]+|[0-9]+|.", regex.S)
_COMPACT = regex.compile(r"((?:19|20)\d\d)([01]\d)(\d\d)|(\d\d)(\d\d)((?:19|20)\d\d)")
_RANGE = regex.compile(
    r"(\s+(?:[-–—]|a|al|y|to|and|until|tot|en|bis|und|au|à|et)\s+|(?<=\d{4})[-–/](?=\d{4}$))"
)
_ORDINALS = ("st", "nd", "rd", "th", "er", "º", "o", "°", "e")
_ALSO = {"es": {"setiembre": "septiembre"}, "en": {"sept": "sep"}}
_LONGEST = 80
# A two-digit year up to this is of the present century. It matters only to leap days.
_PIVOT = 50


class _Name(NamedTuple):
    field: str
    number: int
    # All the months or weekdays, in the same spelling.
    spelling: dict[int, str]


@cache
def _names(code: str) -> dict[str, _Name]:
    locale, names = Locale(code), dict[str, _Name]()
    for field, widths in (("weekday", locale.days), ("month", locale.months)):
        short, full = (
            {n: w.rstrip(".") for n, w in widths["format"][one].items()}
            for one in ("abbreviated", "wide")
        )
        shortest = {number: word[:3] for number, word in short.items()}
        for spelling in (shortest, short, full):
            # French "jui" could be June or July.
            if len(set(spelling.values())) == len(spelling):
                names |= {fold(word): _Name(field, n, spelling) for n, word in spelling.items()}
    return names | {other: names[usual] for other, usual in _ALSO.get(code, {}).items()}


@dataclass(frozen=True, slots=True)
class WrittenDate:
    """A date, with the words and punctuation in which it was written."""

    pieces: list[str]
    # The place among the pieces of the day, month, year and weekday, as far as it has them.
    places: dict[str, int]
    # One that lacks a day stands for the middle of its month or year.
    day: date
    code: str

    def spelt(self, day: date) -> str:
        """Write another day in the same way."""
        pieces = list(self.pieces)
        for field, place in self.places.items():
            old, value = pieces[place], day.weekday() if field == "weekday" else getattr(day, field)
            if not old.isdigit():
                pieces[place] = cased_like(old, _names(self.code)[fold(old)].spelling[value])
            elif field == "year":
                pieces[place] = f"{value:04}"[-len(old) :]
            else:
                pieces[place] = f"{value:0{1 + self._pads(field)}}"
        if (after := self.places.get("day", len(pieces)) + 1) < len(pieces):
            pieces[after] = _ordinal(pieces[after], day.day)
        return "".join(pieces)

    def _pads(self, field: str) -> bool:
        """Whether to write a leading zero. 12/12/2016 doesn't say, but most such dates do."""
        both = [self.pieces[self.places[one]] for one in ("day", "month") if one in self.places]
        own = self.pieces[self.places[field]]
        if len(own) == 1 or own[0] == "0":
            return len(own) == 2
        return all(piece.isdigit() and len(piece) == 2 for piece in both)


def _ordinal(suffix: str, day: int) -> str:
    if suffix in _ORDINALS[:4]:
        return "th" if 11 <= day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    # These are used of the first of the month alone.
    return "" if suffix in ("er", "º", "o", "°") and day > 1 else suffix


def read_date(text: str, language: Language) -> WrittenDate | None:
    """Parse a date. Return None unless every word and number in it is understood."""
    if len(text) > _LONGEST or any(word.strip().isalpha() for word in _RANGE.findall(text)):
        return None
    compact = _COMPACT.fullmatch(text)
    pieces = list(filter(None, compact.groups())) if compact else _PIECE.findall(text)
    named, numbers, names = {}, [], _names(language.code)
    for place, piece in enumerate(pieces):
        if piece.isascii() and piece.isdigit():
            numbers.append(place)
        elif (name := names.get(fold(piece))) and name.field not in named:
            named[name.field] = place
        elif piece.isalnum() and fold(piece) not in language.small and piece not in _ORDINALS:
            return None
    for fields in _orders(pieces, numbers, named.get("month"), language):
        places = named | dict(zip(fields, numbers, strict=True))
        if places and (day := _day_of(pieces, places, names)):
            return WrittenDate(pieces, places, day, language.code)
    return None


def _orders(
    pieces: list[str], numbers: list[int], month: int | None, language: Language
) -> Iterator[tuple[str, ...]]:
    """Yield what the numbers may be, the likeliest first."""
    d, m, y = "day", "month", "year"
    usual = [(d, m), (m, d)] if language.day_first else [(m, d), (d, m)]
    if month is None:
        if len(numbers) == 1 and len(pieces[numbers[0]]) != 4:
            return
        whole = [*((*two, y) for two in usual), (y, m, d)]
        options = [(), (y,), usual[0], (m, y), usual[1], (y, m), *whole]
    else:
        is_marked = any(len(pieces[at]) == 4 or pieces[at - 1] in "'’" for at in numbers)
        if len(numbers) == 2 and not (is_marked or numbers[0] < month < numbers[1]):
            return  # As in "March 10-12".
        is_year = numbers and numbers[0] > month and (language.day_first or is_marked)
        options = [(), *([(y,)] if is_year else []), (d,), (y,), (d, y), (y, d)]
    yield from (fields for fields in options if len(fields) == len(numbers))


def _day_of(pieces: list[str], places: dict[str, int], names: dict[str, _Name]) -> date | None:
    values = {}
    for field, place in places.items():
        if not (piece := pieces[place]).isdigit():
            values[field] = names[fold(piece)].number
        elif len(piece) not in ((2, 4) if field == "year" else (1, 2)):
            return None
        elif field == "year" and len(piece) == 2:
            values[field] = int(piece) + (2000 if int(piece) <= _PIVOT else 1900)
        else:
            values[field] = int(piece)
    middle = 15 if "month" in values else 2
    try:
        day = date(values.get("year", 2000), values.get("month", 7), values.get("day", middle))
    except ValueError:
        return None
    if values.keys() == {"weekday"}:
        return day + timedelta(values["weekday"] - day.weekday())
    # Without its year or day, no weekday could be worked out for the new date.
    is_whole = "weekday" not in values or {"day", "month", "year"} <= values.keys()
    return day if is_whole and 1000 <= day.year <= 2999 else None


def shift_date(text: str, days: int, language: Language, year: int | None = None) -> str | None:
    """Shift a date or a range of two dates by `days`. Return None if it can't be read.

    `year` is for a date that has none, since leap days decide where it lands.

    >>> from goldspan.privacy.surrogates.languages import language
    >>> shift_date("3 de marzo de 2019", -400, language("es"))
    '27 de enero de 2018'
    """
    if written := read_date(text, language):
        day = written.day
        if year and "month" in written.places and "year" not in written.places:
            with suppress(ValueError):
                day = day.replace(year=year)
        return written.spelt(day + timedelta(days))
    if len(text) > 2 * _LONGEST or len(parts := _RANGE.split(text)) != 3:
        return None
    first, last = (shift_date(part, days, language, year) for part in parts[::2])
    return first and last and first + parts[1] + last


def year_of(text: str, language: Language) -> str | None:
    """Generalise a date to its year, and a year alone to its decade."""
    if not (written := read_date(text, language)) or "year" not in written.places:
        return None
    year = written.pieces[written.places["year"]]
    if len(written.places) == 1:
        return f"{year[:-1]}0-{year[:-1]}9"
    return year if len(year) == 4 else f"'{year}"
