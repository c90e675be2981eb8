"""Compile a guideline's regular expressions, in which `(?&name)` stands for a named piece."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import regex
from ruamel.yaml import YAML

from goldspan.corpus.errors import GuidelineError
from goldspan.guidelines.lexicons import check_lexicon
from goldspan.guidelines.model import Guideline

SPAN_GROUP = "span"
MAX_PATTERN_CHARACTERS = 100_000

_REFERENCE = regex.compile(r"\(\?&(\w+)\)")


@cache
def _builtin_pieces() -> dict[str, dict[str, str]]:
    pieces: dict[str, dict[str, str]] = YAML(typ="safe").load(Path(__file__).parent / "pieces.yaml")
    return pieces


def compile_pattern(pattern: str, guideline: Guideline) -> regex.Pattern[str]:
    """Any named group but `span` names the lexicon that must hold what the group matches."""
    builtin = _builtin_pieces()
    pieces = {**builtin["any"], **builtin.get(guideline.language or "", {}), **guideline.pieces}
    try:
        compiled = regex.compile(_expand(pattern, pieces, ()), regex.MULTILINE)
    except regex.error as error:
        raise GuidelineError(
            f"this is not a valid regular expression: {str(error).partition(' at position')[0]}."
        ) from None
    for group in compiled.groupindex.keys() - {SPAN_GROUP}:
        check_lexicon(group, guideline)
    return compiled


def _expand(pattern: str, pieces: Mapping[str, str], within: tuple[str, ...]) -> str:
    def piece(reference: regex.Match[str]) -> str:
        name = reference[1]
        if name not in pieces:
            raise GuidelineError(f"there is no piece named {name}. Add it under `pieces`.")
        if name in within:
            raise GuidelineError(f"the piece {name} contains itself.")
        return f"(?:{_expand(pieces[name], pieces, (*within, name))})"

    expanded = _REFERENCE.sub(piece, pattern)
    if len(expanded) > MAX_PATTERN_CHARACTERS:
        raise GuidelineError(
            f"with its pieces, the pattern is over {MAX_PATTERN_CHARACTERS:,} characters long. "
            "Put lists of words in a dictionary."
        )
    return expanded
