"""Read numbers under 1,000 that are written in words."""

import re
from collections.abc import Sequence

from text_to_num import text2num

from goldspan.corpus.cache import word_cache

# As in "quatre-vingt-dix-neuf" and "one hundred and two".
MOST_NUMBER_WORDS = 4
_SHORT_21 = re.compile(r"veinti[uú]n\b")


def value_of(words: Sequence[str], language: str) -> int | None:
    """Return the number that these words spell together. None if they don't, in that language.

    >>> value_of(["Ninety", "two"], "en"), value_of(["two", "years"], "en")
    (92, None)
    >>> value_of(["hundred", "and"], "en"), value_of(["and", "two"], "en")
    (None, None)
    """
    # text2num would pass over an "and" at either end.
    if None in (_read(words[0], language), _read(words[-1], language)):
        return None
    return _read(" ".join(words), language)


@word_cache
def _read(words: str, language: str) -> int | None:
    try:
        # text2num lacks the form that Spanish uses before a noun.
        value: int = text2num(_SHORT_21.sub("veintiuno", words.lower()), language)
    except ValueError:
        return None
    return value if value < 1000 else None
