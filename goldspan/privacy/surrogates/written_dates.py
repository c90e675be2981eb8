"""Read one date as it is written, and write another in the same way."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

import regex
from babel import Locale

from goldspan.corpus.cache import word_cache
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.surrogates.languages import Language, cased_like

_PIECE = regex.compile(r"(?<=\d)(?:st|nd|rd|th|er|[ºo°e])(?!\p{L})|[\p{L}\p{M}]+|[0-9]+|.", regex.S)
_COMPACT = regex.compile(r"((?:19|20)\d\d)([01]\d)(\d\d)|(\d\d)(\d\d)((?:19|20)\d\d)")
RANGE_WORD = (
    "(?i:[-–—]|to|until|through|thru|and|or|a|al|hasta|y|o|tot en met|tot|t/m|en|bis|und|oder"
    "|au|à|et|ou|até|e)"
)
RANGE = regex.compile(rf"(\s+{RANGE_WORD}\s+|(?<=\d{{4}})[-–/](?=\d{{4}}$)|(?<=\d\.)[-–](?=\d))")
# These part the numbers of a list, a time or a range, and never those of one date in figures.
_NOT_ONE_DATE = regex.compile(r"\d\s*(?:[,:]|\.[-–/])\s*\d")
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,:]\d+)?)?"
_ZONE = r"[+-](?:0\d|1[0-4])(?::?(?:00|30|45))?"
# The rest of a timestamp, after its date.
JOINED_TIME = regex.compile(rf"T{_CLOCK}(?:Z|{_ZONE}(?![\d:]))?")
# As in T10:15:00Z, ", 9:30 p.m. EST" and " um 10:15 Uhr". Words that follow it, such as a zone that
# isn't listed here, could be a name, and are dropped.
_TIME_OF_DAY = regex.compile(
    rf"(?<=\d)((?:T|,? +(?:(?:at|[@–-]|a las?|um|om|às?) )?){_CLOCK}"
    r"(?: ?(?:(?:(?i:[ap]\.?m)|hrs?|h|Uhr|uur|Z|UTC|GMT|BST|[ECMP][SD]?T|[CEW]ES?T)\b\.?"
    rf"|{_ZONE}))*)\D*$"
)
_ORDINALS = ("st", "nd", "rd", "th", "er", "º", "o", "°", "e")
_ALSO = {
    "es": {"setiembre": "septiembre"},
    "en": {"sept": "sep", "tues": "tue", "weds": "wed", "thur": "thu", "thurs": "thu"},
}
_ROMAN = dict(enumerate("I II III IV V VI VII VIII IX X XI XII".split(), 1))  # noqa: SIM905
LONGEST = 80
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
    names |= {fold(word): _Name("month", n, _ROMAN) for n, word in _ROMAN.items()}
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

    @property
    def has_short_year(self) -> bool:
        return "year" in self.places and len(self.pieces[self.places["year"]]) == 2

    def days(self, is_birth: bool) -> list[date]:
        """Nobody is born in the future, so the year of a birth '31 is 1931."""
        if "year" not in self.places:
            return []
        is_earlier = is_birth and self.has_short_year and self.day > date.today()
        return [self.day.replace(self.day.year - 100) if is_earlier else self.day]

    def shifted(self, days: int, near: date | None) -> str:
        return "".join(self.spelt_pieces(self.day_near(near) + timedelta(days), days))

    def year(self, *, keeps_year: bool) -> str | None:
        if "year" not in self.places:
            return None
        year = self.pieces[self.places["year"]]
        if len(self.places) == 1 and not keeps_year:
            return f"{year[:-1]}0-{year[:-1]}9"
        return year if len(year) == 4 else f"'{year}"

    def day_near(self, near: date | None) -> date:
        """Return the day. `near` lends its year and month to a date that lacks them."""
        if near and "year" not in self.places:
            month = self.day.month if "month" in self.places else near.month
            with suppress(ValueError):
                return self.day.replace(near.year, month)
        return self.day

    def spelt_pieces(self, day: date, days: int) -> list[str]:
        """Write another day, which is so many `days` later, in the same way."""
        pieces = list(self.pieces)
        for field, place in self.places.items():
            old = pieces[place]
            # The date may lack the year from which its weekday could be worked out.
            weekday = _names(self.code)[fold(old)].number + days if field == "weekday" else 0
            value = weekday % 7 if field == "weekday" else getattr(day, field)
            if not old.isdigit():
                pieces[place] = cased_like(old, _names(self.code)[fold(old)].spelling[value])
            elif field == "year":
                pieces[place] = f"{value:04}"[-len(old) :]
            else:
                pieces[place] = f"{value:0{1 + self._pads(field)}}"
        if (after := self.places.get("day", len(pieces)) + 1) < len(pieces):
            pieces[after] = _ordinal(pieces[after], day.day)
        return pieces

    def _pads(self, field: str) -> bool:
        """Whether to write a leading zero. 12/12/2016 doesn't say, but most such dates do."""
        both = [self.pieces[self.places[one]] for one in ("day", "month") if one in self.places]
        own = self.pieces[self.places[field]]
        if len(own) == 1 or own[0] == "0":
            return len(own) == 2
        is_ordinal = any(piece in _ORDINALS[:4] for piece in self.pieces)
        return not is_ordinal and all(piece.isdigit() and len(piece) == 2 for piece in both)


def _ordinal(suffix: str, day: int) -> str:
    if suffix in _ORDINALS[:4]:
        return "th" if 11 <= day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    # These are used of the first of the month alone.
    return "" if suffix in ("er", "º", "o", "°") and day > 1 else suffix


@word_cache
def read_date(text: str, language: Language) -> WrittenDate | None:
    """Parse a date, which a time of day may follow. Return None unless all of it is understood."""
    if len(text) > LONGEST:
        return None
    time = _TIME_OF_DAY.search(text)
    text, time_of_day = (text[: time.start()], time[1]) if time else (text, "")
    if any(word.strip().isalpha() for word in RANGE.findall(text)):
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
    if "month" not in named and _NOT_ONE_DATE.search(text):
        return None
    for fields in _orders(pieces, numbers, named.get("month"), language):
        places = named | dict(zip(fields, numbers, strict=True))
        if places and (day := _day_of(pieces, places, names)):
            return WrittenDate([*pieces, time_of_day], places, day, language.code)
    return None


def _orders(
    pieces: list[str], numbers: list[int], month: int | None, language: Language
) -> Iterator[tuple[str, ...]]:
    """Yield what the numbers may be, the likeliest first."""
    d, m, y = "day", "month", "year"
    usual = [(d, m), (m, d)] if language.day_first else [(m, d), (d, m)]
    if month is None:
        if len(numbers) == 1 and len(pieces[numbers[0]]) != 4:
            yield from [(d,)] * ("".join(pieces[numbers[0] + 1 :][:1]) in _ORDINALS[:5])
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
    return day if 1000 <= day.year <= 2999 else None
