"""Mend edges that people would never draw: inside a number, or after a comma or a verb."""

from collections import defaultdict
from collections.abc import Iterable

import regex

from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import Kind
from goldspan.preannotators.rules.proper_names import end_before_verb

_BEFORE, _AFTER = regex.compile(r"(?r)[0-9A-Z]{0,20}"), regex.compile(r"[0-9A-Z]{0,20}")
_INSIDE_NUMBER = regex.compile(r"(?<=\d[./])\d|(?<=\d)[./]\d")


def with_mended_edges(
    spans: Iterable[Span], text: str, guideline: Guideline, language: str | None
) -> list[Span]:
    """Widen an identifying number to its whole code. Drop what has no letter or digit, and any
    other span that is cut out of a longer number."""
    chances = defaultdict[tuple[int, int, str], float](float)
    for span in spans:
        start, end = span.start, span.start + len(span.quote(text).rstrip(",;: "))
        if not any(map(str.isalnum, text[start:end])):
            continue
        kind = guideline.kind_of(span.label).broad
        if kind is Kind.NAME and language == "en":
            end = end_before_verb(text, start, end)
        if kind is Kind.NUMBER:
            start -= len(_run(_BEFORE.match(text, 0, start))) * text[start].isalnum()
            end += len(_run(_AFTER.match(text, end))) * text[end - 1].isalnum()
        elif _INSIDE_NUMBER.match(text, start) or _INSIDE_NUMBER.match(text, end):
            continue
        chances[start, end, span.label] += span.confidence or 0
    return [Span(*key, confidence=min(chance, 1)) for key, chance in chances.items()]


def _run(match: regex.Match[str] | None) -> str:
    return match[0] if match else ""
