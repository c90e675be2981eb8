"""Reduce names and numbers to keys that ignore how they were typed."""

import re
from typing import NamedTuple

import regex

from goldspan.corpus.cache import word_cache
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.labels.kinds import Kind
from goldspan.preannotators.roster.context_words import NOT_NAMES

UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Hangul}]")
# "O'Brien" is one word, and the "s" of "Ana's" is not part of one.
WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*(?:['’`´]\p{L}[\p{L}\p{M}]+)*")
PHONE_KEY_DIGITS = 7

# Unicode doesn't take these letters apart.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", **dict.fromkeys("'’ʼ`´", "")}
)
_WRITTEN_OUT = regex.compile(r"[äöüøå]|[aou]\u0308")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_NOT_DIGITS = re.compile(r"\D+")
_EXTENSION = re.compile(r"(?<=\d)\s*(?:x|ext)\.?\s*\d+$|\(0\)", re.IGNORECASE)


@word_cache
def word_keys(word: str) -> tuple[str, ...]:
    """Return a word's keys: without case and accents, and also with umlauts written out.

    >>> word_keys("O'Brien"), word_keys("MÜLLER")
    (('obrien',), ('muller', 'mueller'))
    """
    if word.isascii() and word.isalpha():
        return (word.lower(),)
    lower = word.casefold()
    longer = _WRITTEN_OUT.sub(lambda m: "aa" if m[0] == "å" else f"{m[0]}e", lower)
    return tuple(dict.fromkeys(fold(one.translate(_PLAIN)) for one in (lower, longer)))


def compact(value: str) -> str:
    """Keep only the letters and digits, without case and accents."""
    if value.isdigit():
        return value
    return _NOT_ALPHANUMERIC.sub("", value.lower() if value.isascii() else fold(value))


def number_key(value: str) -> str:
    """Return a number's key. It has no leading zeros, since spreadsheets drop them.

    >>> number_key("00-447 19/02"), number_key("AB-012")
    ('4471902', 'ab012')
    """
    return compact(value).lstrip("0")


def subject_key(subject: str) -> str:
    """Return a subject's key, which ignores case and what spreadsheets do to numbers.

    >>> subject_key("007") == subject_key("7.0"), subject_key("P-7") == subject_key("p-7")
    (True, True)
    """
    number = subject.removesuffix(".0")
    return number.lstrip("0") or "0" if number.isdigit() else subject.casefold()


def digits_of(value: str) -> str:
    """Return the digits, without leading zeros."""
    return _NOT_DIGITS.sub("", value).lstrip("0")


def phone_digits(value: str) -> str:
    """Return a phone number's digits, without an extension or a "(0)".

    >>> phone_digits("+49 (0)30 1234567 ext. 12")
    '49301234567'
    """
    has_more = "x" in value or "X" in value or "(0)" in value
    return digits_of(_EXTENSION.sub("", value) if has_more else value)


class Name(NamedTuple):
    """The keys of one person's words."""

    kind: Kind
    given: frozenset[str]
    surnames: frozenset[str]

    @property
    def words(self) -> frozenset[str]:
        return self.given | self.surnames


@word_cache
def parse_name(kind: Kind, spelling: str) -> Name:
    """Split a name into given names and surnames, leaving out titles and credentials.

    >>> parse_name(Kind.NAME, "Dr. June Okafor, MD") == parse_name(Kind.NAME, "OKAFOR, JUNE")
    True
    """
    before, comma, after = spelling.partition(",")
    first, second = (
        [word for word in WORD.findall(one) if word_keys(word)[0] not in NOT_NAMES]
        for one in (before, after)
    )
    is_reversed = second or (comma and not after)
    given, surnames = (second, first) if is_reversed else (first[:-1], first[-1:])
    return Name(kind, _keys(given), _keys(surnames))


def _keys(words: list[str]) -> frozenset[str]:
    return frozenset(key for word in words for key in word_keys(word))
