"""The characters that some formats can't hold, and fill with spaces so that offsets stay put."""

import regex

# White space, what INCEpTION trims as if it were, and what XML forbids.
BLANK = r"[\s\p{Cc}\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufffe\uffff]"
FORBIDDEN_IN_XML = regex.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

_BLANK = regex.compile(BLANK)


def blurred(text: str) -> str:
    """Return what two copies of a text share, if a span's offsets hold for both.

    >>> blurred("p1\\fAna\\r\\n") == blurred("p1 Ana")
    True
    """
    return _BLANK.sub(" ", text).rstrip(" ")
