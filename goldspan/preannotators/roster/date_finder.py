"""Find a known date, such as a date of birth, in whichever way a text writes it."""

from collections.abc import Iterable, Iterator
from functools import cache

import regex

from goldspan.corpus.span import Range
from goldspan.guidelines.case_and_accents import fold

_DAY = r"\d{1,2}(?:st|nd|rd|th|er|º)?"
_MONTH = r"\p{L}{3,10}\.?"
_GAP = r"(?:[-./,]? (?:of |del? )?|[-./]?)"
_DATE = regex.compile(
    r"(?<![\d\p{L}])(?:\d{1,4}(?<mark>[-./ ]) ?\d{1,2}\g<mark> ?(?:\d{4}|\d{1,2})|\d{8}|"
    rf"(?:{_DAY}{_GAP}{_MONTH}|{_MONTH}{_GAP}{_DAY}(?!\d)){_GAP}(?:\d{{4}}|'?\d\d))(?!\d)",
    regex.IGNORECASE,
)
_PIECE = regex.compile(r"\d+|\p{L}{3,}")

# The year of the century, the month and the day.
_Day = tuple[int, int, int]


@cache
def _months() -> dict[str, int]:
    from babel import Locale

    names = {"sept": 9}
    for code in ("en", "de", "es", "fr", "nl", "pt"):
        for width in ("abbreviated", "wide"):
            months = Locale(code).months["format"][width]
            names |= {fold(name).rstrip("."): number for number, name in months.items()}
    return names


def _readings(written: str) -> set[_Day]:
    """Return each day that it may mean: 03/04/1952 may be in March or April, so both count."""
    pieces = _PIECE.findall(written)
    numbers = [piece for piece in pieces if piece.isdigit()]
    if len(numbers) == 1:
        digits = numbers[0]
        first, last = (digits[:4], digits[4:6], digits[6:]), (digits[:2], digits[2:4], digits[4:])
        return _readings("-".join(first)) | _readings("-".join(last))
    if len(numbers) == 2:
        months = (_months().get(fold(piece)) for piece in pieces)
        return {(int(numbers[1]) % 100, month, int(numbers[0])) for month in months if month}
    one, two, three = map(int, numbers)
    if len(numbers[0]) == 4:
        return {(one % 100, two, three)}
    return {(three % 100, one, two), (three % 100, two, one)}


def find_dates(text: str, known: Iterable[str]) -> Iterator[Range]:
    """Yield the range of each date in the text that may be one of the `known` dates.

    >>> list(find_dates("On 4 Mar 1952, not 3/5/52.", ["1952-03-04 00:00:00"]))
    [(3, 13)]
    """
    wanted = {day for one in known if (m := _DATE.search(one)) for day in _readings(m[0])}
    if wanted:
        for match in _DATE.finditer(text, overlapped=True):
            if not wanted.isdisjoint(_readings(match[0])):
                yield match.span()
