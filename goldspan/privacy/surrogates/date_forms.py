"""Read a date in any of its forms: one day, two years, a decade or a range."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Protocol

import regex

from goldspan.corpus.cache import word_cache
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.surrogates.day_ranges import read_days
from goldspan.privacy.surrogates.languages import WORD, Language
from goldspan.privacy.surrogates.written_dates import LONGEST, RANGE, WrittenDate, read_date

_TWO_YEARS = regex.compile(r"((?:19|20)\d\d)([-–/])(\d\d)")
_DECADE = regex.compile(r"(\D*)((?:19|20)?\d0)(['’]?s)")


class DateForm(Protocol):
    """What masking asks of a date, however it is written."""

    @property
    def has_short_year(self) -> bool:
        """Whether its first day has a year of two digits, which may be of either century."""

    def days(self, is_birth: bool) -> list[date]:
        """Return the days that it names with a year."""

    def shifted(self, days: int, near: date | None) -> str:
        """Write it so many days later, in the same way.

        `near` lends its year and month to a date that lacks them, since they decide where it lands.
        """

    def year(self, *, keeps_year: bool) -> str | None:
        """Generalise it to its one year and, unless it `keeps_year`, a year alone to its decade."""


class _ManyYears:
    @property
    def has_short_year(self) -> bool:
        return False

    def year(self, *, keeps_year: bool) -> None:
        return None


@dataclass(frozen=True, slots=True)
class _TwoYears(_ManyYears):
    """As in 1974-75."""

    first: int
    link: str
    last: int

    def days(self, is_birth: bool) -> list[date]:
        return [_mid_year(self.first), _mid_year(self.last)]

    def shifted(self, days: int, near: date | None) -> str:
        first, last = _shifted_year(self.first, days), _shifted_year(self.last, days)
        return f"{first}{self.link}{last % 100:02}"


@dataclass(frozen=True, slots=True)
class _Decade(_ManyYears):
    """As in 1990s and the '80s."""

    before: str
    digits: str
    after: str

    @property
    def first(self) -> int:
        # "The 00s" are more often this century's.
        return int(f"{20 if self.digits == '00' else 19}{self.digits}"[-4:])

    def days(self, is_birth: bool) -> list[date]:
        """Its first year may show the oldest age."""
        return [_mid_year(self.first)]

    def shifted(self, days: int, near: date | None) -> str:
        new = str(_shifted_year(self.first + 5, days) // 10 * 10)
        return self.before + new[-len(self.digits) :] + self.after


@dataclass(frozen=True, slots=True)
class _Range(_ManyYears):
    """Two dates that can each be read alone."""

    first: DateForm
    link: str
    last: DateForm

    @property
    def has_short_year(self) -> bool:
        return self.first.has_short_year

    def days(self, is_birth: bool) -> list[date]:
        return self.first.days(is_birth) + self.last.days(is_birth)

    def shifted(self, days: int, near: date | None) -> str:
        return self.first.shifted(days, near) + self.link + self.last.shifted(days, near)


@word_cache
def read_form(text: str, language: Language) -> DateForm | None:
    """Return None unless all of the text is understood.

    >>> from goldspan.privacy.surrogates.languages import language
    >>> read_form("3 de marzo de 2019", language("es")).shifted(-400, None)
    '27 de enero de 2018'
    """
    if found := read_date(text, language) or read_days(text, language):
        return found
    if years := _TWO_YEARS.fullmatch(text):
        first, last = int(years[1]), int(years[1][:2] + years[3])
        return _TwoYears(first, years[2], last) if first < last else None
    if decade := _DECADE.fullmatch(text):
        # Its words stay, so they must be ones that name nobody.
        is_plain = language.small.issuperset(map(fold, WORD.findall(decade[1])))
        return _Decade(*decade.groups()) if is_plain else None
    if len(text) > 2 * LONGEST or len(parts := RANGE.split(text)) != 3:
        return None
    start, end = read_form(parts[0], language), read_form(parts[2], language)
    return start and end and _Range(start, parts[1], end)


def is_vague(form: DateForm) -> bool:
    """Whether a date is only a weekday or a decade."""
    is_weekday = isinstance(form, WrittenDate) and form.places.keys() == {"weekday"}
    return is_weekday or isinstance(form, _Decade)


def _mid_year(year: int) -> date:
    return date(year, 7, 2)


def _shifted_year(year: int, days: int) -> int:
    return (_mid_year(year) + timedelta(days)).year
