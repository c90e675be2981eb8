"""Tell how large a regular expression would be once compiled, without compiling it."""

from importlib import import_module
from typing import Any

import regex

# Only the library's own parser reads comments, sets and verbose patterns as its compiler will.
_parser = import_module("regex._regex_core")
# With full case folding, a set gets a branch for each letter that folds to several, such as ß.
_FOLDED_SET = 100


def compiled_size(pattern: str) -> int:
    """Count a pattern's parts. The compiler copies a repeated part as often as it must match.

    >>> [compiled_size(pattern) for pattern in ("a{0,1000}", "a{1000}", "(?:a{1000}){1000}")]
    [3, 1003, 1004005]
    """
    flags = 0
    while True:
        source = _parser.Source(pattern)
        info = _parser.Info(flags, source.char_type, {})
        info.guess_encoding, source.ignore_space = regex.UNICODE, bool(info.flags & regex.VERBOSE)
        try:
            return _size(_parser._parse_pattern(source, info))
        except _parser._UnscopedFlagSet:  # A flag, such as (?V1), applies from the start.
            flags = info.global_flags


def _size(node: Any) -> int:
    if isinstance(node, list | tuple):
        return sum(map(_size, node))
    if not isinstance(node, _parser.RegexBase):
        return 0
    is_set = isinstance(node, _parser.SetBase | _parser.Range)
    own = _FOLDED_SET if is_set and node.case_flags == _parser.FULLIGNORECASE else 1
    parts = [part for name, part in vars(node).items() if name != "_key"]
    return own + (1 + int(getattr(node, "min_count", 0))) * _size(parts)
