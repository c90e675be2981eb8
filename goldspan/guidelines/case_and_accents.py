"""Compare words whatever their case and accents."""

import unicodedata
from itertools import filterfalse

from goldspan.corpus.cache import word_cache


@word_cache
def fold(word: str) -> str:
    """Return the word in lower case and without accents, for comparing.

    >>> fold("Núñez")
    'nunez'
    """
    return fold_text(word)


def fold_text(text: str) -> str:
    """As `fold`, for more than a word, which is not worth caching."""
    return without_accents(text.casefold())


def without_accents(words: str) -> str:
    if words.isascii():
        return words
    decomposed = unicodedata.normalize("NFD", words)
    return "".join(filterfalse(unicodedata.combining, decomposed))
