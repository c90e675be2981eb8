"""Compile a guideline's regular expressions, in which `(?&name)` stands for a named piece."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import regex
from ruamel.yaml import YAML

from goldspan.corpus.errors import GuidelineError
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.lexicons import check_lexicon

SPAN_GROUP = "span"
MAX_PATTERN_CHARACTERS = 100_000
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


def compile_pattern(pattern: str, guideline: Guideline) -> regex.Pattern[str]:
    """Compile a pattern with its pieces expanded.

    Any named group but `span` names a check, or the lexicon that must hold what it matches.
    """
    pieces = _pieces(guideline)
    if _NUMBERED_REFERENCE.search(pattern):  # A piece's groups would shift the pattern's own.
        pieces = {name: _CHECK.sub("(?:", piece) for name, piece in pieces.items()}
    return _compile(_expand(pattern, pieces, ()), guideline)


def check_pattern(pattern: str, guideline: Guideline) -> None:
    """Raise what `compile_pattern` would. Every command does this, so it skips built-in pieces."""
    expanded = _expand(pattern, _pieces(guideline), ())
    _compile(expanded if guideline.pieces else _REFERENCE.sub("(?:x)", pattern), guideline)


def _pieces(guideline: Guideline) -> dict[str, str]:
    builtin = _builtin_pieces()
    return {**builtin["any"], **builtin.get(guideline.language or "", {}), **guideline.pieces}


def _compile(pattern: str, guideline: Guideline) -> regex.Pattern[str]:
    try:
        compiled = regex.compile(pattern, regex.MULTILINE)
    except regex.error as error:
        cause = str(error).partition(" at position")[0]
        raise GuidelineError.coded("bad_pattern", cause=cause) from None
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
