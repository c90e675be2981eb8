"""Read numbers under 1,000 that are written in words."""

from collections.abc import Sequence

from text_to_num import text2num

# As in "quatre-vingt-dix-neuf" and "one hundred and two".
MOST_NUMBER_WORDS = 4


def value_of(words: Sequence[str], language: str) -> int | None:
    """Return the number that these words spell together. None if they don't, in that language.

    >>> value_of(["Ninety", "two"], "en"), value_of(["two", "years"], "en")
    (92, None)
    """
    try:
        value: int = text2num(" ".join(words).lower(), language)
    except ValueError:
        return None
    return value if value < 1000 else None
