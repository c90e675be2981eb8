"""Compile a guideline's regular expressions, in which `(?&name)` stands for a named piece."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import regex
from ruamel.yaml import YAML

from goldspan.corpus.errors import GuidelineError
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.lists.lexicons import check_lexicon
from goldspan.guidelines.pattern_size import compiled_size

SPAN_GROUP = "span"
MAX_PATTERN_CHARACTERS = 100_000
# About 50 MB, once compiled.
MAX_PATTERN_PARTS = 200_000
# Groups that the rules pre-annotator checks, or trims to the name in them.
CHECK_GROUPS = (
    *("valid_dea", "valid_gtin", "valid_iban", "valid_ipv6", "valid_luhn", "valid_npi"),
    *("valid_phone", "valid_vin", "full_name", "person_name", "place_name"),
)

_CHECK = regex.compile(r"\(\?P<\L<names>>", names=CHECK_GROUPS)
_NUMBERED_REFERENCE = regex.compile(r"\\(?:[1-9]|g<\d)|\(\?\(?\d")
_REFERENCE = regex.compile(r"\(\?&(\w+)\)")


@cache
def _builtin_pieces() -> dict[str, dict[str, str]]:
    return dict(YAML(typ="safe").load(Path(__file__).parent / "pieces.yaml"))


@cache
def builtin_piece(name: str) -> regex.Pattern[str]:
    """Compile a piece that all languages have, whatever a guideline calls by that name."""
    return regex.compile(_expand(f"(?&{name})", _builtin_pieces()["any"], ()), regex.MULTILINE)


def compile_pattern(pattern: str, guideline: Guideline) -> regex.Pattern[str]:
    """Compile a pattern with its pieces expanded.

    Any named group but `span` names a check, or the lexicon that must hold what it matches.
    """
    _check_size(pattern, guideline)
    pieces = _pieces(guideline)
    if _NUMBERED_REFERENCE.search(pattern):  # A piece's groups would shift the pattern's own.
        pieces = {name: _CHECK.sub("(?:", piece) for name, piece in pieces.items()}
    return _compile(_expand(pattern, pieces, ()), guideline)


def check_pattern(pattern: str, guideline: Guideline) -> None:
    """Raise what `compile_pattern` would. Every command does this, so it skips built-in pieces."""
    _check_size(pattern, guideline)
    expanded = _expand(pattern, _pieces(guideline), ())
    _compile(expanded if guideline.pieces else _REFERENCE.sub("(?:x)", pattern), guideline)


def _check_size(pattern: str, guideline: Guideline) -> None:
    """A built-in piece is slow to parse, and has about as many parts as characters."""

    def stand_in(reference: regex.Match[str]) -> str:
        expanded = _expand(reference[0], _pieces(guideline), ())
        return expanded if guideline.pieces else f"(?:x{{{len(expanded)}}})"

    _expand(pattern, _pieces(guideline), ())  # It refuses one that is too long to parse.
    with _as_bad_pattern():
        size = compiled_size(_REFERENCE.sub(stand_in, pattern))
    if size > MAX_PATTERN_PARTS:
        raise GuidelineError.coded("pattern_repeats_too_much")


@contextmanager
def _as_bad_pattern() -> Iterator[None]:
    try:
        yield
    except (regex.error, ValueError) as error:
        cause = str(error).partition(" at position")[0]
        raise GuidelineError.coded("bad_pattern", cause=cause) from None
    except RecursionError:
        raise GuidelineError.coded("pattern_too_deep") from None


def _pieces(guideline: Guideline) -> dict[str, str]:
    builtin = _builtin_pieces()
    return {**builtin["any"], **builtin.get(guideline.language or "", {}), **guideline.pieces}


def _compile(pattern: str, guideline: Guideline) -> regex.Pattern[str]:
    with _as_bad_pattern():
        compiled = regex.compile(pattern, regex.MULTILINE)
    for group in compiled.groupindex.keys() - {SPAN_GROUP, *CHECK_GROUPS}:
        check_lexicon(group, guideline)
    return compiled


def _expand(pattern: str, pieces: Mapping[str, str], within: tuple[str, ...]) -> str:
    def piece(reference: regex.Match[str]) -> str:
        name = reference[1]
        if name not in pieces:
            raise GuidelineError.coded("unknown_piece", name=name)
        if name in within:
            raise GuidelineError.coded("piece_contains_itself", name=name)
        return f"(?:{_expand(pieces[name], pieces, (*within, name))})"

    expanded = _REFERENCE.sub(piece, pattern)
    if len(expanded) > MAX_PATTERN_CHARACTERS:
        raise GuidelineError.coded("pattern_too_long", limit=MAX_PATTERN_CHARACTERS)
    return expanded
