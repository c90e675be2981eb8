"""Read a document's marked dates, each with what its context says of it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import regex

from goldspan.corpus.cache import word_cache
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold_text
from goldspan.privacy.surrogates.date_forms import DateForm, read_form
from goldspan.privacy.surrogates.day_ranges import ranges_of_spans
from goldspan.privacy.surrogates.languages import Language

# Not a mother's "gave birth", nor "birth control", "connaissance", "nacional" or "gebucht".
_GERMANIC = r"geb(?:ur|oo?r|dat)"
_BIRTH = (
    r"(?<!\b(?:g[ai]ve[ns]?|giving) )birth(?! control)|\bborn\b|(?<!con|\bre)naiss"
    rf"|nacim|\bnaci(?:d|o\b)|\bf\.? ?nac|de nascim|\bnasc(?:id|eu)|\b{_GERMANIC}"
    r"|\b(?:d\.?o\.?b|nac|nasc|geb|ddn)\b\.?"
)
# DN also stands for diseases, and Nascimento is a surname, so the date must follow these at once.
_BIRTH_BEFORE = regex.compile(
    rf"(?:(?:{_BIRTH}|\bnee?\b)[^\d\n.;]{{0,20}}|\b[df]\.?n|nascimento(?: em)?)\.?[\s:]*$"
)
_BIRTH_AFTER = regex.compile(rf"\s*[(\[](?:\p{{L}}+ ){{0,2}}?(?:{_BIRTH}|nascim)\D*?[)\]]")
# The words of a name may be run together.
_BIRTH_IN_NAME = regex.compile(rf"{_BIRTH}|{_GERMANIC}|dob(?!l?e\b)|born|nasc|nac\b|\b[df]n\b")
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
    text: str, spans: Sequence[Span], language: Language, as_marked: Sequence[Span] = ()
) -> dict[Span, MarkedDate]:
    """Read the spans, which are in reading order. Any that isn't understood is left out.

    `as_marked` has the dates with their own labels, since a span may be a part or a union of those.
    """
    births = [one for one in (*spans, *as_marked) if names_a_birth(one.label)]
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


@word_cache
def names_a_birth(name: str) -> bool:
    """Whether a label, a column or a placeholder is that of a birth date."""
    return bool(_BIRTH_IN_NAME.search(fold_text(name).replace("_", " ")))


def _has_cue_of_birth(text: str, span: Span) -> bool:
    before = fold_text(text[max(0, span.start - _CUE_CHARACTERS) : span.start])
    after = fold_text(text[span.end : span.end + _CUE_CHARACTERS])
    return bool(_BIRTH_BEFORE.search(before) or _BIRTH_AFTER.match(after))
