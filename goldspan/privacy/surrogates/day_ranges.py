"""Shift two days that share a month which is written once, as in "3 to 15 April"."""

from datetime import date, timedelta

import regex

from goldspan.privacy.surrogates.languages import Language
from goldspan.privacy.surrogates.written_dates import RANGE_WORD, read_date

_DAY = r"(?<!\d)\d\d?(?:st|nd|rd|th|er|[ºo°])?"
LINK = regex.compile(rf"\s+{RANGE_WORD}(?:\s+(?:the|le|el|zum))?\s+|[-–]")
# German writes a full stop after a day.
_TWO_DAYS = regex.compile(
    rf"(?s)(\D{{0,30}})({_DAY})(\.?)({LINK.pattern})({_DAY})(?!\d)(.{{0,40}})"
)


def shift_days(
    text: str, days: int, language: Language, near: date | None = None
) -> tuple[str, str, str] | None:
    """Return the shifted range's first day, its link and its last day, with the words of each.

    Days that no longer share a month each get their own. None if the text is no such range.

    >>> from goldspan.privacy.surrogates.languages import language
    >>> shift_days("du 3 au 15 avril", -2, language("fr"))
    ('du 1', ' au ', '13 avril')
    >>> shift_days("du 3 au 15 avril", -4, language("fr"))
    ('du 30 mars', ' au ', '11 avril')
    """
    if read_date(text, language) or not (match := _TWO_DAYS.fullmatch(text)):
        return None
    before, first_day, dot, link, last_day, after = match.groups()
    first, last = (read_date(before + day + after, language) for day in (first_day, last_day))
    if not (first and last and first.day < last.day and first.day.month == last.day.month):
        return None
    if any(one.places.keys() - {"year"} != {"day", "month"} for one in (first, last)):
        return None
    start, end = (one.day_near(near) + timedelta(days) for one in (first, last))
    opening, closing = first.spelt_pieces(start, days), last.spelt_pieces(end, days)
    if (start.year, start.month) == (end.year, end.month):
        opening = opening[: first.places["day"] + 1 + (not first_day.isdecimal())]
        return "".join(opening) + dot, link, "".join(closing[last.places["day"] :])
    return "".join(opening), link, "".join(closing[min(last.places.values()) :])
