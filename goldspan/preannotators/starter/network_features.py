"""Describe each token to the starter's network, whatever the guideline.

The shipped weights and every saved ensemble depend on these: a change needs new weights, under a
new name.
"""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import regex

from goldspan.corpus.span import Span
from goldspan.corpus.tokens import lines, tokens_within
from goldspan.preannotators.features.layout_features import Facts, surroundings
from goldspan.preannotators.features.token_features import MIX, code, codes_of
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.taggers.convolution import Codes
from goldspan.preannotators.word_lists import LANGUAGES, Frequency, Listed, frequencies, listings

# Each feature, and how often training hides it. Invented text has few words, and its names come
# from the lists, so the network must learn to do without both.
DROPOUT = {
    "word": 0.25,
    "prefix": 0.3,
    "suffix": 0.3,
    "ending": 0.3,
    "shape": 0.03,
    "length": 0.05,
    "value": 0.03,
    "gaps": 0.15,
    "chunk": 0.15,
    "case": 0.05,
    "frequency": 0.2,
    "person": 0.3,
    "place": 0.3,
    "listed": 0.1,
    "also_lower": 0.3,
    "field": 0.4,
    "head": 0.5,
    "bracket": 0.3,
}

_LISTS = {
    "person": Listed.FIRST_NAME | Listed.LAST_NAME,
    "place": Listed.TOWN | Listed.LARGE_TOWN | Listed.REGION,
    "listed": Listed.COUNTRY | Listed.MONTH | Listed.OCCUPATION,
}
_SMALL, _CAPITAL = regex.compile(r"\p{Ll}"), regex.compile(r"\p{Lu}")


def features(doc: TokenizedDocument, language: str | None) -> Codes:
    """Return the hashed features as [token, feature]. The document must have a token."""
    around, shapes = surroundings(doc), doc.shapes
    # German capitalises every noun.
    cases = [
        f"{shape[:2]} {of_line} {language == 'de'}"
        for shape, of_line in zip(shapes, _line_cases(doc), strict=True)
    ]
    known = frequencies(doc.words, language).tolist() if language in LANGUAGES else None
    commonness = [
        f"{f} {case}" for f, case in zip(known or [None] * len(cases), cases, strict=True)
    ]
    letters = ["" if word.isdigit() else word for word in doc.words]
    gaps = around["gap"]
    facts = around | _listings(doc, known)
    facts |= {
        "word": letters,
        "prefix": [word[:4] for word in letters],
        "suffix": [word[-4:] for word in letters],
        "ending": [word[-2:] for word in letters],
        "shape": shapes,
        "length": [
            f"{shape[0]} {min(len(w), 9)}" for shape, w in zip(shapes, doc.words, strict=True)
        ],
        "value": list(map(_value, doc.words)),
        "gaps": [f"{a}|{b}" for a, b in zip(gaps, [*gaps[1:], "end"], strict=True)],
        "case": cases,
        "frequency": commonness,
    }
    return np.stack([codes_of(facts[name]) * MIX + np.uint64(code(name)) for name in DROPOUT], 1)


def _line_cases(doc: TokenizedDocument) -> Iterator[str]:
    """Yield the case of each token's line: a capital says nothing if all or none have one."""
    capitals = len(_CAPITAL.findall(doc.text))
    for start, end in lines(doc.text):
        case = "mixed" if _SMALL.search(doc.text, start, end) else "upper"
        if capitals < len(doc.text) / 300:
            case = "lower"
        yield from [case] * len(tokens_within(doc.tokens, Span(start, end, "line")))


def _value(word: str) -> str:
    if not (word.isdecimal() and len(word) <= 4):
        return ""
    bounds = (0, 5, 10, 12, 24, 31, 59, 105, 1899, 2040)
    return f"{sum(int(word) > bound for bound in bounds)} {len(word)} {word[0] == '0'}"


def _listings(doc: TokenizedDocument, commonness: Sequence[int] | None) -> Facts:
    facts = {name: [""] * len(doc.words) for name in _LISTS}
    # The runs come shortest first, so that the longest has the last word.
    for run, listed in listings(doc.words):
        for name, found in _lists_among(listed):
            for index in run:
                place = "only" if len(run) == 1 else index == run.start
                is_common = commonness and commonness[index] >= Frequency.COMMON
                facts[name][index] = f"{found} {place} {is_common}"
    return facts


@cache
def _lists_among(listed: Listed) -> list[tuple[str, int]]:
    return [(name, (listed & lists).value) for name, lists in _LISTS.items() if listed & lists]
