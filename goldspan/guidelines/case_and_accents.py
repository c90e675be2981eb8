"""Compare words whatever their case and accents."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> str:
    """Return the word in lower case and without accents, for comparing.

    >>> fold("Núñez")
    'nunez'
    """
    return without_accents(word.casefold())


def without_accents(words: str) -> str:
    if words.isascii():
        return words
    decomposed = unicodedata.normalize("NFD", words)
    return "".join(char for char in decomposed if not unicodedata.combining(char))
