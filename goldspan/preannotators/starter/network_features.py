"""Describe each token to the starter's network, whatever the guideline.

The shipped weights and every saved ensemble depend on these: a change needs new weights, under a
new name.
"""

from bisect import bisect_left
from itertools import repeat

import numpy as np
import regex

from goldspan.corpus.cache import word_cache
from goldspan.corpus.tokens import lines
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.lists.word_lists import (
    LANGUAGES,
    Frequency,
    Listed,
    frequency_of,
    listings,
    lists_of,
)
from goldspan.preannotators.features.feature_codes import (
    MIX,
    Codes,
    code,
    codes_of,
    packed_codes,
    unpacked_codes,
)
from goldspan.preannotators.features.layout_features import GAPS
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.features.word_features import shape_of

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
    "person": (Listed.FIRST_NAME | Listed.LAST_NAME).value,
    "place": (Listed.TOWN | Listed.LARGE_TOWN | Listed.REGION).value,
    "listed": (Listed.COUNTRY | Listed.MONTH | Listed.OCCUPATION).value,
}
_OF_WORD = ("word", "prefix", "suffix", "ending", "length", "value", "case", "frequency", *_LISTS)
_NAME_CODES = codes_of(list(DROPOUT))
# By the gap before a token, and the one after it.
_GAPS_AROUND = np.array([codes_of([f"{a}|{b}" for b in (*GAPS, "end")]) for a in GAPS])
_VALUE_BOUNDS = (0, 5, 10, 12, 24, 31, 59, 105, 1899, 2040)
_SMALL, _CAPITAL = regex.compile(r"\p{Ll}"), regex.compile(r"\p{Lu}")


def features(doc: TokenizedDocument, language: str | None) -> Codes:
    """Return the hashed features as [token, feature]. The document must have a token."""
    words = map(_word_codes, doc.written, _line_cases(doc), repeat(language))
    facts, gaps = doc.layout.facts | unpacked_codes(_OF_WORD, words), doc.layout.gaps
    facts["shape"] = doc.word_facts["shape"]
    facts["gaps"] = _GAPS_AROUND[gaps, np.append(gaps[1:], len(GAPS))]
    facts |= {name: facts[name].copy() for name in _LISTS}
    # The longest run comes last, and so has the last word.
    for run, listed in listings(doc.words, shortest=2):
        for name, lists in _LISTS.items():
            for index in run if (found := listed.value & lists) else ():
                frequency = _frequency(doc.words[index], language)
                facts[name][index] = code(_listing(found, str(index == run.start), frequency))
    return np.stack([facts[name] for name in DROPOUT], 1) * MIX + _NAME_CODES


@word_cache
def _word_codes(written: str, case_of_line: str, language: str | None) -> bytes:
    word, shape = fold(written), shape_of(written)
    letters = "" if word.isdigit() else word
    # German capitalises every noun.
    case = f"{shape[:2]} {case_of_line} {language == 'de'}"
    frequency, listed = _frequency(word, language), lists_of(word)
    return packed_codes(
        *(letters, letters[:4], letters[-4:], letters[-2:]),
        *(f"{shape[0]} {min(len(word), 9)}", _value(word), case, f"{frequency} {case}"),
        *[
            _listing(listed & one, "only", frequency) if listed & one else ""
            for one in _LISTS.values()
        ],
    )


def _frequency(word: str, language: str | None) -> int | None:
    return frequency_of(word, language) if language in LANGUAGES else None


def _listing(lists: int, place: str, frequency: int | None) -> str:
    """`place` is "only" for a listed word by itself, or else whether it is its entry's first."""
    return f"{lists} {place} {None if frequency is None else frequency >= Frequency.COMMON}"


def _line_cases(doc: TokenizedDocument) -> list[str]:
    """Return the case of each token's line: a capital says nothing if all or none have one."""
    if len(_CAPITAL.findall(doc.text)) < len(doc.text) / 300:
        return ["lower"] * len(doc.tokens)
    cases = ["mixed"] * len(doc.tokens)
    for start, end in lines(doc.text):
        if not _SMALL.search(doc.text, start, end):
            run = doc.run_between(start, end)
            cases[run.start : run.stop] = ["upper"] * len(run)
    return cases


def _value(word: str) -> str:
    if not (word.isdecimal() and len(word) <= 4):
        return ""
    return f"{bisect_left(_VALUE_BOUNDS, int(word))} {len(word)} {word[0] == '0'}"
