"""Read a document's marked dates, each with what its context says of it."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

import regex

from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold_text
from goldspan.privacy.surrogates.date_forms import DateForm, read_form
from goldspan.privacy.surrogates.day_ranges import read_ends
from goldspan.privacy.surrogates.languages import Language

_BIRTH = regex.compile(
    r"(?:\bd\.?o\.?b\b|birth|\bborn\b|nacim|\bnaci[do]|\bf\.? ?nac|\bgeb(?:\b|[ou])"
    r"|naissance|\bnee?\b)[^\d\n.;]{0,20}\.?[\s:]*$"
)
_BIRTH_AFTER = regex.compile(
    r"\s*[(\[](?:d\.?o\.?b\b|(?:date of )?birth|born\b|geb(?:\b|[ou]))\D*?[)\]]"
)
LABEL_OF_BIRTH = regex.compile(r"birth|dob|nacim|geb[ou]|naiss")
_CUE_CHARACTERS = 40


class MarkedDate(NamedTuple):
    """A span's date. The last day of a range has the `start` and `is_birth` of the first."""

    form: DateForm
    start: int
    is_birth: bool

    @property
    def days(self) -> list[date]:
        """Those that it names with a year."""
        return self.form.days(self.is_birth)


def marked_dates(text: str, spans: Sequence[Span], language: Language) -> dict[Span, MarkedDate]:
    """Read the spans, which are in reading order. Any that isn't understood is left out."""
    found = dict[Span, MarkedDate]()
    for first, last in pairwise(spans):
        if ends := read_ends(first, last, text, language):
            is_birth = _is_birth(text, first)
            found.setdefault(first, MarkedDate(ends[0], first.start, is_birth))
            found[last] = MarkedDate(ends[1], first.start, is_birth)
    for span in spans:
        if span not in found and (form := read_form(span.quote(text).strip(), language)):
            found[span] = MarkedDate(form, span.start, _is_birth(text, span))
    return found


def _is_birth(text: str, span: Span) -> bool:
    """Whether the label, or the words around a date, call it one of birth."""
    before = fold_text(text[max(0, span.start - _CUE_CHARACTERS) : span.start])
    after = fold_text(text[span.end : span.end + _CUE_CHARACTERS])
    is_cued = _BIRTH.search(before) or _BIRTH_AFTER.match(after)
    return bool(is_cued or LABEL_OF_BIRTH.search(span.label.lower()))
