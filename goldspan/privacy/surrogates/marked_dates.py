"""A marked date in any of its forms: one date, a range, or one end of a range of days."""

from collections.abc import Sequence
from datetime import date

from goldspan.corpus.span import Span
from goldspan.privacy.surrogates.day_ranges import range_with, read_days
from goldspan.privacy.surrogates.languages import Language
from goldspan.privacy.surrogates.written_dates import days_in, shift_date, year_of


class MarkedDate:
    """A span's date. The document's other `dates`, in order, may hold the rest of its range."""

    def __init__(self, text: str, span: Span, dates: Sequence[Span], language: Language) -> None:
        self._text, self._span, self._language = text, span, language
        self._words = span.quote(text).strip()
        found = range_with(span, dates, text, language)
        # `opening` is the first span of its range, or else its own.
        self.opening, self._closing, self._range = found or (
            span,
            span,
            read_days(self._words, language),
        )

    def days(self, is_birth: bool) -> list[date]:
        """Return the days that it names with a year."""
        if not self._range:
            return days_in(self._words, self._language, is_birth)
        ends = self._range.first, self._range.last
        return [one.day_as(is_birth) for one in ends if "year" in one.places]

    def shifted(self, days: int, near: date | None) -> str | None:
        if not self._range:
            return shift_date(self._words, days, self._language, near)
        before, after = self._range.shifted(days, near)
        if self.opening is self._closing:
            return before + self._range.link + after
        if self._span is self._closing:
            return after
        # The full stop after a day may be outside its span.
        return before.removesuffix(".") if self._text[self._span.end] == "." else before

    def year(self, *, keeps_year: bool) -> str | None:
        """Generalise it as `year_of` does."""
        words = "".join(self._range.last.pieces) if self._range else self._words
        return year_of(words, self._language, keeps_year=keeps_year)
