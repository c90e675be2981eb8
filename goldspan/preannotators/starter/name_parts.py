"""Cut a person's name in two, for guidelines that mark given names and surnames apart."""

import regex

from goldspan.corpus.span import Range, Span
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.lists.word_lists import Listed, listings

_WORD = regex.compile(r"[^\s,]+")


def name_parts(text: str, span: Span) -> tuple[Range | None, Range | None]:
    """Return the given names and the surnames.

    >>> name_parts("Ana María Quiroga Paz", Span(0, 21, "PER"))
    ((0, 9), (10, 21))
    >>> name_parts("OKAFOR, JUNE", Span(0, 12, "PER"))
    ((8, 12), (0, 6))
    """
    words = list(_WORD.finditer(text, span.start, span.end))
    if (comma := text.find(",", span.start, span.end)) >= 0:
        cut = sum(word.start() < comma for word in words)
        return _extent(words[cut:]), _extent(words[:cut])
    if len(words) == 1:
        cut = int(_is_given(words[0][0]))
    else:
        cut = next((n for n, word in enumerate(words[1:-1], 1) if not _is_given(word[0])), -1)
    return _extent(words[:cut]), _extent(words[cut:])


def _is_given(word: str) -> bool:
    lists = (listed for _, listed in listings([fold(word)]))
    return word.endswith(".") or any(Listed.FIRST_NAME in listed for listed in lists)


def _extent(words: list[regex.Match[str]]) -> Range | None:
    return (words[0].start(), words[-1].end()) if words else None
