"""Find the abbreviations that a text defines."""

from collections import Counter
from collections.abc import Iterator

import regex

_IN_BRACKETS = regex.compile(r" \( ?(?=[\w-]{0,9}\p{Lu})(\p{L}[\w-]{1,9}) ?[),;]")
_WORDS_BEFORE = regex.compile(r"(?r)[\w'’ -]{1,120}")
_LONGEST_LINK = 3


def abbreviations(text: str) -> Iterator[tuple[str, str]]:
    """Yield each long form and its short one, whose letters may come in any order.

    >>> list(abbreviations("as in myotonic dystrophy (DM), and gout (HPRT)"))
    [('myotonic dystrophy', 'DM')]
    """
    for short in _IN_BRACKETS.finditer(text):
        letters, start = Counter(short[1].lower()), None
        before = _WORDS_BEFORE.match(text, 0, short.start())
        for word in (
            reversed(list(regex.compile(r"\S+").finditer(text, *before.span()))) if before else ()
        ):
            # A short word, such as "of", may have no letter of its own.
            is_link = len(word[0]) <= _LONGEST_LINK and word[0].islower()
            if letters[initial := word[0][0].lower()] and (not is_link or initial == short[1][0]):
                letters[initial] -= 1
                start = word.start()
            elif not is_link:
                break
        long = "" if start is None else text[start : short.start()]
        if long and all(one in long.lower() for one in short[1].lower() if one.isalpha()):
            yield long, short[1]
