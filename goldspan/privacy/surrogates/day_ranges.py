"""Read days that share a month which is written once, as in "3 to 15 April" or "3, 4 and 9 May"."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

import regex

from goldspan.corpus.span import Span
from goldspan.privacy.surrogates.languages import Language
from goldspan.privacy.surrogates.written_dates import RANGE_WORD, WrittenDate, read_date

_MOST_DAYS = 10
_DAY = r"(?<!\d)\d\d?(?:st|nd|rd|th|er|[ºo°])?"
_LINK = rf",?\s+{RANGE_WORD}(?:\s+(?:the|le|el|zum))?\s+|[-–]|(?<=\.)/"
_COMMA = r",\s+"
# German writes a full stop after a day. No comma is the last link, since "May 3, 19" is one date.
_DAYS = regex.compile(
    rf"(?s)(?P<before>\D{{0,30}})(?:(?P<day>{_DAY}\.?)(?P<link>{_COMMA})){{0,{_MOST_DAYS - 2}}}"
    rf"(?P<day>{_DAY}\.?)(?P<link>{_LINK})(?P<day>{_DAY})(?!:?\d)(?P<after>.{{0,40}})"
)
_BETWEEN_SPANS = regex.compile(rf"\.?(?:(?P<last>{_LINK})|{_COMMA})")


class DayRange(NamedTuple):
    """A range or a list: its days as whole dates, and the words for them and between them."""

    dates: Sequence[WrittenDate]
    written: Sequence[str]
    links: Sequence[str]

    @property
    def has_short_year(self) -> bool:
        return self.dates[0].has_short_year

    def days(self, is_birth: bool) -> list[date]:
        return [day for one in self.dates for day in one.days(is_birth)]

    def year(self, *, keeps_year: bool) -> str | None:
        return self.dates[-1].year(keeps_year=keeps_year)

    def shifted(self, days: int, near: date | None) -> str:
        pairs = zip(self.shifted_days(days, near), [*self.links, ""], strict=True)
        return "".join(day + link for day, link in pairs)

    def shifted_days(self, days: int, near: date | None) -> Iterator[str]:
        """Yield what stands between the links. Days that no longer share a month get their own.

        >>> from goldspan.privacy.surrogates.languages import language
        >>> both = read_days("du 3 au 15 avril", language("fr"))
        >>> list(both.shifted_days(-2, None)), list(both.shifted_days(-4, None))
        (['du 1', '13 avril'], ['du 30 mars', '11 avril'])
        """
        moved = [one.day_near(near) + timedelta(days) for one in self.dates]
        shares_month = [False, *(a.month == b.month for a, b in pairwise(moved)), False]
        for at, (old, written) in enumerate(zip(self.dates, self.written, strict=True)):
            pieces, day = old.spelt_pieces(moved[at], days), old.places["day"]
            # Words before the first date, such as "from", are not repeated.
            start = min(old.places.values()) if at else 0
            if shares_month[at + 1]:
                suffix = pieces[day + 1] if written[-1].isalpha() else ""
                pieces = [*pieces[: day + 1], suffix, "." * written.endswith(".")]
            yield "".join(pieces[day if shares_month[at] else start :])


def read_days(text: str, language: Language) -> DayRange | None:
    """Return None unless the text is such a range or list. "3-4-05" is one date."""
    if read_date(text, language) or not (match := _DAYS.fullmatch(text)):
        return None
    written = match.captures("day")
    wholes = (match["before"] + day.removesuffix(".") + match["after"] for day in written)
    dates = [one for whole in wholes if (one := read_date(whole, language))]
    if len(dates) < len(written):
        return None
    if any(one.places.keys() - {"year"} != {"day", "month"} for one in dates):
        return None
    if any(a.day >= b.day or a.day.month != b.day.month for a, b in pairwise(dates)):
        return None
    return DayRange(dates, written, match.captures("link"))


class DayOfRange(NamedTuple):
    """One day of such a range, where each has a span of its own."""

    whole: DayRange
    place: int
    # The full stop after a day may be outside its span.
    leaves_dot: bool

    @property
    def has_short_year(self) -> bool:
        return self.whole.has_short_year

    def days(self, is_birth: bool) -> list[date]:
        return self.whole.days(is_birth)

    def year(self, *, keeps_year: bool) -> str | None:
        return self.whole.year(keeps_year=keeps_year)

    def shifted(self, days: int, near: date | None) -> str:
        own = list(self.whole.shifted_days(days, near))[self.place]
        return own.removesuffix(".") if self.leaves_dot else own


def ranges_of_spans(
    spans: Sequence[Span], text: str, language: Language
) -> Iterator[dict[Span, DayOfRange]]:
    """Yield each run of the spans that, with what stands between them, is such a range."""
    first = 0
    for last, (before, span) in enumerate(pairwise(spans), 1):
        between = _BETWEEN_SPANS.fullmatch(text, before.end, span.start)
        if between and between["last"]:
            # A comma may also part the range from a date before it.
            starts = range(max(first, last + 1 - _MOST_DAYS), last)
            runs = (_as_range(spans[start : last + 1], text, language) for start in starts)
            if found := next(filter(None, runs), None):
                yield found
        if not between or between["last"]:
            first = last


def _as_range(spans: Sequence[Span], text: str, language: Language) -> dict[Span, DayOfRange]:
    whole = read_days(text[spans[0].start : spans[-1].end].strip(), language)
    if not whole or len(whole.dates) != len(spans):
        return {}
    return {
        span: DayOfRange(whole, place, span is not spans[-1] and text[span.end] == ".")
        for place, span in enumerate(spans)
    }
