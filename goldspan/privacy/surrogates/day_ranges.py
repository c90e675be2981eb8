"""Read two days that share a month which is written once, as in "3 to 15 April"."""

from datetime import date, timedelta
from typing import NamedTuple

import regex

from goldspan.corpus.span import Span
from goldspan.privacy.surrogates.languages import Language
from goldspan.privacy.surrogates.written_dates import RANGE_WORD, WrittenDate, read_date

_DAY = r"(?<!\d)\d\d?(?:st|nd|rd|th|er|[ºo°])?"
_LINK = rf"\s+{RANGE_WORD}(?:\s+(?:the|le|el|zum))?\s+|[-–]|(?<=\.)/"
# German writes a full stop after a day.
_TWO_DAYS = regex.compile(rf"(?s)(\D{{0,30}})({_DAY}\.?)({_LINK})({_DAY})(?!:?\d)(.{{0,40}})")
_BETWEEN_SPANS = regex.compile(rf"\.?(?:{_LINK})")


class DayRange(NamedTuple):
    """Both days, each as a whole date, and the words that stand for the first and between them."""

    first: WrittenDate
    last: WrittenDate
    first_day: str
    link: str

    @property
    def has_short_year(self) -> bool:
        return self.first.has_short_year

    def days(self, is_birth: bool) -> list[date]:
        return self.first.days(is_birth) + self.last.days(is_birth)

    def year(self, *, keeps_year: bool) -> str | None:
        return self.last.year(keeps_year=keeps_year)

    def shifted(self, days: int, near: date | None) -> str:
        return self.link.join(self.shifted_ends(days, near))

    def shifted_ends(self, days: int, near: date | None) -> tuple[str, str]:
        """Return what stands before the link, and after it.

        Days that no longer share a month each get their own.

        >>> from goldspan.privacy.surrogates.languages import language
        >>> both = read_days("du 3 au 15 avril", language("fr"))
        >>> both.shifted_ends(-2, None), both.shifted_ends(-4, None)
        (('du 1', '13 avril'), ('du 30 mars', '11 avril'))
        """
        first, last = self.first, self.last
        start, end = (one.day_near(near) + timedelta(days) for one in (first, last))
        opening, closing = first.spelt_pieces(start, days), last.spelt_pieces(end, days)
        if (start.year, start.month) != (end.year, end.month):
            return "".join(opening), "".join(closing[min(last.places.values()) :])
        place = first.places["day"]
        suffix = opening[place + 1] if self.first_day[-1].isalpha() else ""
        dot = "." if self.first_day.endswith(".") else ""
        before = "".join(opening[: place + 1]) + suffix + dot
        return before, "".join(closing[last.places["day"] :])


def read_days(text: str, language: Language) -> DayRange | None:
    """Return None unless the text is such a range. "3-4-05" is one date."""
    if read_date(text, language) or not (match := _TWO_DAYS.fullmatch(text)):
        return None
    before, first_day, link, last_day, after = match.groups()
    days = first_day.removesuffix("."), last_day
    first, last = (read_date(before + day + after, language) for day in days)
    if not (first and last and first.day < last.day and first.day.month == last.day.month):
        return None
    if any(one.places.keys() - {"year"} != {"day", "month"} for one in (first, last)):
        return None
    return DayRange(first, last, first_day, link)


class RangeEnd(NamedTuple):
    """One end of such a range, where each has a span of its own."""

    both: DayRange
    is_last: bool
    # The full stop after a day may be outside its span.
    leaves_dot: bool = False

    @property
    def has_short_year(self) -> bool:
        return self.both.has_short_year

    def days(self, is_birth: bool) -> list[date]:
        return self.both.days(is_birth)

    def year(self, *, keeps_year: bool) -> str | None:
        return self.both.year(keeps_year=keeps_year)

    def shifted(self, days: int, near: date | None) -> str:
        own = self.both.shifted_ends(days, near)[self.is_last]
        return own.removesuffix(".") if self.leaves_dot else own


def read_ends(
    first: Span, last: Span, text: str, language: Language
) -> tuple[RangeEnd, RangeEnd] | None:
    """Return None unless two spans, with what stands between them, are such a range."""
    if not _BETWEEN_SPANS.fullmatch(text, first.end, last.start):
        return None
    both = read_days(text[first.start : last.end].strip(), language)
    return both and (RangeEnd(both, False, text[first.end] == "."), RangeEnd(both, True))
