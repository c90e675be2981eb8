"""Find the terms of a guideline's lists, which may be very long, in a text."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import compress, count

import regex

from goldspan.corpus.cache import word_cache
from goldspan.corpus.span import Range
from goldspan.corpus.tokens import tokenize
from goldspan.formats.columns.term_list import read_terms
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.lists.term_files import names_a_file

_APOSTROPHES = re.compile("[\u2018\u2019\u201b\u02bb\u02bc\u2032`\u00b4]")
_DASHES = re.compile("[\u2010-\u2015\u2212\ufe58\ufe63]")
_OTHER_WIDTH = re.compile("[\uff00-\uffef]+")
# Accents, and Hebrew and Arabic vowel points. A Thai or Japanese mark makes another word.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f]")
_BLANKS = re.compile(r"[^\S\n]+")
# Thai, Lao, Myanmar and Khmer, whose tokens are whole clauses.
_RUN_TOGETHER = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
# A consonant with the vowels that are written before and after it.
_SYLLABLE_PART = regex.compile(r"[\u0e40-\u0e44\u0ec0-\u0ec4]?\X[\u0e30\u0e32\u0e45\u0eb0\u0eb2]*")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\u30fc\p{Line_Break=SA}]")


def plain(text: str) -> str:
    """Drop case, accents, and the style of apostrophes and dashes.

    >>> plain("O\u2019Néill\u2013Ruiz")
    "o'neill-ruiz"
    """
    if text.isascii():
        return text.lower().replace("`", "'")
    text = _OTHER_WIDTH.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    text = _DASHES.sub("-", _APOSTROPHES.sub("'", text))
    return _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", text.casefold()))


_plain_word = word_cache(plain)


class Words:
    """A text in the pieces that a term can start and end at."""

    def __init__(self, text: str, tokens: Sequence[Range] | None = None) -> None:
        tokens = tokenize(text) if tokens is None else tokens
        if _RUN_TOGETHER.search(text):
            tokens = [piece for token in tokens for piece in _pieces(text, *token)]
        self.text, self.ranges = text, tokens
        self.plain = [_plain_word(text[start:end]) for start, end in tokens]


class Terms:
    """A list of terms, sorted for fast lookup.

    Terms match as whole words. One in lower case matches in any case, one that starts with a
    capital needs that capital unless `any_case`, and one in capitals needs them all.

    >>> list(Terms(["St. Mary's", "東京"]).find(Words("At ST. MARY\u2019S, 東京都")))
    [(3, 13), (15, 17)]
    """

    def __init__(self, terms: Sequence[str], *, any_case: bool = False) -> None:
        # Folding them in one string, and sorting, is several times as fast as building a trie.
        joined = "\n".join(term.replace("\n", " ") for term in terms)
        keys = _BLANKS.sub("", plain(joined)).split("\n") if terms else []
        order = sorted(range(len(keys)), key=keys.__getitem__)
        self._keys, self._terms = [keys[i] for i in order], [terms[i] for i in order]
        self._any_case = any_case

    def find(self, words: Words) -> Iterator[Range]:
        keys, size = self._keys, len(self._keys)
        opening = {word for word in set(words.plain) if _opens(keys, word)}
        for first in compress(count(), map(opening.__contains__, words.plain)):
            key, at, start = "", 0, words.ranges[first][0]
            for last in range(first, len(words.plain)):
                key += words.plain[last]
                at = bisect_left(keys, key, at)
                if not key or at == size or not keys[at].startswith(key):
                    break
                end = words.ranges[last][1]
                if keys[at] == key and self._matches(at, words.text, start, end):
                    yield start, end

    def _matches(self, at: int, text: str, start: int, end: int) -> bool:
        if _joins_digits(text[start], text[start - 1 : start]):
            return False
        if _joins_digits(text[end - 1], text[end : end + 1]):
            return False
        quote, key = text[start:end], self._keys[at]
        while at < len(self._keys) and self._keys[at] == key:
            term = self._terms[at]
            if self._has_case_of(term, quote) and _has_words_of(term, quote):
                return True
            at += 1
        return False

    def _has_case_of(self, term: str, quote: str) -> bool:
        if term.isupper():
            return quote.isupper()
        return self._any_case or quote[0].isupper() or not term[0].isupper()


def _opens(keys: Sequence[str], word: str) -> bool:
    at = bisect_left(keys, word)
    return at < len(keys) and keys[at].startswith(word)


def load_terms(
    entries: Sequence[str], guideline: Guideline, label: str = "", *, any_case: bool = False
) -> list[Terms]:
    """Return the phrases among `entries`, and the terms of each file among them."""
    cache, key = guideline.term_cache, (label, any_case)
    phrases, files = cache.get(key, entries, partial(_split, entries, any_case))
    kind = guideline.kind_of(label) if label else Kind.OTHER
    lists = [phrases] if phrases else []
    for name in files:
        folder = guideline.term_files
        read = partial(_read, folder.read(name), str(folder.path(name)), label, kind, any_case)
        lists.append(cache.get((*key, name), read.args, read))
    return lists


def _split(entries: Sequence[str], any_case: bool) -> tuple[Terms | None, list[str]]:
    phrases = [entry.strip() for entry in entries if not names_a_file(entry)]
    files = list(filter(names_a_file, entries))
    return Terms(phrases, any_case=any_case) if phrases else None, files


def _read(content: bytes, place: str, label: str, kind: Kind, any_case: bool) -> Terms:
    terms = read_terms(content, place, label, kind)
    # Registers often hold every name in capitals, which then say nothing about the text's.
    if kind.broad in (Kind.NAME, Kind.PLACE, Kind.ORGANISATION) and "".join(terms).isupper():
        terms = [term.capitalize() if len(term) > 2 else term for term in terms]
    return Terms(terms, any_case=any_case)


def _pieces(text: str, start: int, end: int) -> Iterable[Range]:
    if not _RUN_TOGETHER.search(text, start, end):
        return [(start, end)]
    return (match.span() for match in _SYLLABLE_PART.finditer(text, start, end))


def _joins_digits(edge: str, neighbour: str) -> bool:
    return neighbour.isdigit() and not _UNSPACED.match(edge)


def _has_words_of(term: str, quote: str) -> bool:
    """Spaces may differ only where a word ends anyway: "Al an" is not "Alan"."""
    if plain(term).split() == plain(quote).split():
        return True
    return Words(term).plain == Words(quote).plain
