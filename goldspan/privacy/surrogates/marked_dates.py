"""Read a document's marked dates, each with what its context says of it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import regex

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold_text
from goldspan.privacy.surrogates.date_forms import DateForm, read_form
from goldspan.privacy.surrogates.day_ranges import ranges_of_spans
from goldspan.privacy.surrogates.languages import Language

_BIRTH = regex.compile(
    r"(?:\bd\.?o\.?b\b|birth|\bborn\b|nacim|\bnaci[do]|\bf\.? ?nac|\bgeb(?:\b|[ou])"
    r"|naissance|\bnee?\b)[^\d\n.;]{0,20}\.?[\s:]*$"
)
_BIRTH_AFTER = regex.compile(
    r"\s*[(\[](?:d\.?o\.?b\b|(?:date of )?birth|born\b|geb(?:\b|[ou]))\D*?[)\]]"
)
_LABEL_OF_BIRTH = regex.compile(r"birth|dob|nacim|geb[ou]|naiss")
_CUE_CHARACTERS = 40


class MarkedDate(NamedTuple):
    """A span's date. The later days of a range have the `start` and `is_birth` of the first."""

    form: DateForm
    start: int
    is_birth: bool

    @property
    def days(self) -> list[date]:
        """Those that it names with a year."""
        return self.form.days(self.is_birth)


def marked_dates(
    text: str, spans: Sequence[Span], language: Language, every: Sequence[Span] = ()
) -> dict[Span, MarkedDate]:
    """Read the spans, which are in reading order. Any that isn't understood is left out.

    `every` has the dates as they were marked, since a span may be a part or a union of those.
    """
    births = [one for one in (*spans, *every) if _LABEL_OF_BIRTH.search(one.label.lower())]
    labelled = {spans[place] for place, _ in overlapping_pairs(spans, births)}

    def marked(form: DateForm, span: Span) -> MarkedDate:
        return MarkedDate(form, span.start, span in labelled or _has_cue_of_birth(text, span))

    found = dict[Span, MarkedDate]()
    for days in ranges_of_spans(spans, text, language):
        for span, day in days.items():
            found.setdefault(span, marked(day, next(iter(days))))
    for span in spans:
        if span not in found and (form := read_form(span.quote(text).strip(), language)):
            found[span] = marked(form, span)
    return found


def _has_cue_of_birth(text: str, span: Span) -> bool:
    before = fold_text(text[max(0, span.start - _CUE_CHARACTERS) : span.start])
    after = fold_text(text[span.end : span.end + _CUE_CHARACTERS])
    return bool(_BIRTH.search(before) or _BIRTH_AFTER.match(after))
