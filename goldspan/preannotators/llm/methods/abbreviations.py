"""Find the abbreviations that a text defines."""

from collections import Counter
from collections.abc import Iterator

import regex

_IN_BRACKETS = regex.compile(r" \( ?(?=[\w-]{0,9}\p{Lu})(\p{L}[\w-]{1,9}) ?[),;]")
_WORDS_BEFORE = regex.compile(r"(?r)[\w'’ -]{1,120}")
_WORD, _INITIAL = regex.compile(r"\S+"), regex.compile(r"(?<!\w|['’])\w")
# A word as short as "der" may have no letter of its own.
_LONGEST_LINK = 3


def abbreviations(text: str) -> Iterator[tuple[str, str]]:
    """Yield each long form and its short one, whose letters may come in any order.

    >>> list(abbreviations("as in myotonic dystrophy (DM), and gout (HPRT)"))
    [('myotonic dystrophy', 'DM')]
    """
    for short in _IN_BRACKETS.finditer(text):
        letters, left = short[1].lower(), Counter(short[1].lower())
        before = _WORDS_BEFORE.match(text, 0, short.start())
        for word in reversed(list(_WORD.finditer(text, *before.span()))) if before else ():
            initials, long = (
                Counter(_INITIAL.findall(word[0].lower())),
                text[word.start() : short.start()],
            )
            if not left & initials and len(word[0]) > _LONGEST_LINK:
                break
            left -= initials
            has_all = all(one in long.lower() for one in letters if one.isalpha())
            if has_all and not left[letters[0]]:
                yield long, short[1]
                break
