"""The characters that some formats can't hold, and replace with spaces to keep the offsets."""

import regex

# White space, what INCEpTION trims as if it were, and what XML forbids.
BLANK = r"[\s\p{Cc}\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufffe\uffff]"
FORBIDDEN_IN_XML = regex.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

_BLANK = regex.compile(BLANK)


def with_plain_spaces(text: str) -> str:
    """Return the text with spaces for all such characters, to compare copies by.

    If two copies give the same result, a span's offsets hold for both.

    >>> with_plain_spaces("p1\\fAna\\r\\n") == with_plain_spaces("p1 Ana")
    True
    """
    return _BLANK.sub(" ", text).rstrip(" ")
