"""Turn a pattern's match into ranges, as its named groups require."""

from functools import cache

import regex

from goldspan.corpus.span import Range
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.lists.lexicons import LEXICONS, lexicon
from goldspan.guidelines.patterns import SPAN_GROUP
from goldspan.preannotators.rules.checksums import CHECKSUMS, valid_length
from goldspan.preannotators.rules.proper_names import full_name, person_name, place_name


def needs_overlapping_search(pattern: regex.Pattern[str]) -> bool:
    """Whether it uses a lexicon, whose rejected match must not hide one that starts inside it."""
    return any(name in LEXICONS for name in pattern.groupindex)


def ranges_of(match: regex.Match[str], language: str | None) -> list[Range]:
    """Return the ranges that a match marks: none, if a lexicon or a check rejects it."""
    groups = {name: words for name, words in match.groupdict().items() if words is not None}
    for name, words in groups.items():
        if name in LEXICONS and words and fold(words) not in folded_lexicon(name, language):
            return []
    ranges = match.spans(SPAN_GROUP) if SPAN_GROUP in groups else [match.span()]
    for name in sorted(groups.keys() - {SPAN_GROUP, *LEXICONS}):
        for group in match.spans(name):
            # What is in a lexicon needs no other proof of being a name.
            if any(group in match.spans(listed) for listed in groups.keys() & LEXICONS.keys()):
                continue
            if name in CHECKSUMS or any(_overlap(group, one) for one in ranges):
                if not (kept := _checked(name, match, group, language)):
                    return []
                ranges = [_trimmed(one, group, kept) for one in ranges]
    return [(start, end) for start, end in ranges if start < end]


def _checked(
    name: str, match: regex.Match[str], group: Range, language: str | None
) -> Range | None:
    text, (start, end) = match.string, group
    if name in CHECKSUMS:
        length = valid_length(name, text[start:end])
        return (start, start + length) if length else None
    if name == "full_name":
        return full_name(text, start, end, language)
    # What makes the words a name follows them, as "MD" or a ZIP code does.
    from_the_end = start == match.start() and end < match.end()
    narrow = person_name if name == "person_name" else place_name
    return narrow(text, start, end, language, from_the_end=from_the_end)


def _trimmed(whole: Range, group: Range, kept: Range) -> Range:
    """Move the edges that `whole` shares with the group."""
    return (
        kept[0] if whole[0] == group[0] else whole[0],
        kept[1] if whole[1] == group[1] else whole[1],
    )


def _overlap(one: Range, other: Range) -> bool:
    return one[0] < other[1] and other[0] < one[1]


@cache
def folded_lexicon(name: str, language: str | None) -> frozenset[str]:
    """Return a lexicon's entries without case and accents."""
    return frozenset(map(fold, lexicon(name, language)))
