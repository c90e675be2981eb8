"""Mend edges that people would never draw: inside a number, or after a comma or a verb."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

import regex

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Range, Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.edge_words import widened
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.number_words import MOST_NUMBER_WORDS, value_of
from goldspan.guidelines.patterns import builtin_piece
from goldspan.guidelines.violations import misplaced
from goldspan.preannotators.rules.proper_names import end_before_verb

_BEFORE = regex.compile(r"(?r)[0-9A-Z]{0,20}")
_AFTER = regex.compile(r"(?:[0-9]|[A-Z](?!\p{Ll})){0,20}")
_NO_TITLE_BEFORE = r"(?<!\b(?i:dre?|pr|prof|m|mme|mlle|me|docteur|madame|monsieur)\.? )"
# Titles that look like initials, by language. If that is unknown, a whole name must follow.
_TITLES = {
    "de": regex.compile(r"[FH]r\. (?=\p{Lu}\p{L})"),
    "fr": regex.compile(rf"{_NO_TITLE_BEFORE}M(?: ?\.)? (?=\p{{Lu}}\p{{L}})"),
    None: regex.compile(rf"{_NO_TITLE_BEFORE}M\. (?=\p{{Lu}}\p{{L}}+ \p{{Lu}}\p{{L}})"),
}
# A small letter that starts a line is an item's mark far more often than a signature.
_LONE_LETTER = regex.compile(r"(?m)^\p{Ll}")
# No dictionary has these, so the network may take them for names.
_UNIT_OF_TIME = regex.compile(r"(?i)(?<=\b(?:last|next|this|every|\d+) )(?:wk|mo|mth|yr|hr)s?")
_WORD = regex.compile(r"\p{L}+")
_JOINED_WORDS = regex.compile(rf"\m(\p{{L}}+)(?:[ -](\p{{L}}+)){{1,{MOST_NUMBER_WORDS - 1}}}")
_SEVERAL_YEARS = "year_range", "decade"
_INSIDE_NUMBER = regex.compile(r"[./](?<=\d.)(?=\d)")


def with_mended_edges(
    spans: Iterable[Span], text: str, guideline: Guideline, language: str | None
) -> list[Span]:
    """Widen an identifying number to its whole code, a year to its range or decade, and an age in
    words to its whole number. Drop what has no letter or digit, and any other piece of a number."""
    chances = defaultdict[tuple[int, int, str], float](float)
    marks = [match.start() for match in _INSIDE_NUMBER.finditer(text)]
    inside_numbers = {*marks, *(mark + 1 for mark in marks)}
    ranges = [one.span() for name in _SEVERAL_YEARS for one in builtin_piece(name).finditer(text)]
    year_ranges = {at: whole for whole in ranges for at in range(*whole)}
    kinds = cache(lambda label: guideline.kind_of(label).broad)
    for span in spans:
        (start, end), kind = _trimmed(text, span), kinds(span.label)
        if kind is Kind.NAME and language in _TITLES:
            start += len(_run(_TITLES[language].match(text, start)))
        if not any(map(str.isalnum, text[start:end])):
            continue
        if kind is Kind.NAME and end - start == 1 and _LONE_LETTER.match(text, start):
            continue
        if kind is Kind.NAME and language == "en":
            if _UNIT_OF_TIME.fullmatch(text, pos=start, endpos=end):
                continue
            end = end_before_verb(text, start, end)
        if kind is Kind.DATE:
            start = year_ranges.get(start, (start, end))[0]
            end = year_ranges.get(end - 1, (start, end))[1]
        if kind is Kind.AGE and language and text[start].isalpha():
            start, end = _with_whole_numbers(text, start, end, language)
        if kind is Kind.NUMBER:
            start -= len(_run(_BEFORE.match(text, 0, start))) * text[start].isalnum()
            end += len(_run(_AFTER.match(text, end))) * text[end - 1].isalnum()
        elif start in inside_numbers or end in inside_numbers:
            continue
        chances[start, end, span.label] += span.confidence or 0
    return [Span(*key, confidence=min(chance, 1)) for key, chance in chances.items()]


def with_included_words(
    spans: Sequence[Span], text: str, guideline: Guideline, language: str | None
) -> list[Span]:
    """Widen each span over what its label `includes`, unless that would break the guideline."""
    wide = []
    for span in spans:
        start, end = widened(
            text, (span.start, span.end), guideline.by_name[span.label].includes, language
        )
        wide.append(replace(span, start=start, end=end))
    for one, _ in set(overlapping_pairs(wide, spans)) - set(overlapping_pairs(spans, spans)):
        wide[one] = spans[one]
    outside = {violation.span for violation in misplaced(wide, guideline)}
    return [old if new in outside else new for old, new in zip(spans, wide, strict=True)]


def _trimmed(text: str, span: Span) -> Range:
    """Leave out punctuation at either end, and make a bracket at the start match."""
    end = span.start + len(words := span.quote(text).rstrip("-,;:( "))
    start = end - len(words := words.lstrip("-,;:) "))
    if words.startswith("(") and ")" not in words:
        return start + 1, end
    return start - (text[start - 1 : start] == "(" and ")" in words.partition("(")[0]), end


def _with_whole_numbers(text: str, start: int, end: int, language: str) -> Range:
    """The network may mark only "two" of "one hundred and two"."""
    first, last = start, end
    if not any(value_of([word], language) for word in _WORD.findall(text, start, end)):
        return first, last
    for match in _JOINED_WORDS.finditer(text, max(start - 40, 0), end + 40, overlapped=True):
        words = [match[1], *match.captures(2)]
        for size, stop in enumerate(match.ends(2), 2):
            if match.start() < end and start < stop and value_of(words[:size], language):
                first, last = min(first, match.start()), max(last, stop)
    return first, last


def _run(match: regex.Match[str] | None) -> str:
    return match[0] if match else ""
