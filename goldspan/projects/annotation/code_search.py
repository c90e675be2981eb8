"""Find codes as an annotator types."""

from collections.abc import Sequence
from heapq import nsmallest

from goldspan.corpus.span import Code
from goldspan.formats.columns.code_list import code_list
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.guideline import Guideline

_MOST_CODES = 20


def find_codes(guideline: Guideline, systems: Sequence[str], query: str, words: str) -> list[Code]:
    """Return the codes that begin with the query, and those whose names have all its words.

    Until something is typed, the span's own `words` are the query. A system that has no list
    takes any code that is typed.
    """
    found, typed = [], fold(query.strip() or words)
    for system in (one.name for one in guideline.codes if one.name in systems):
        if (codes := code_list(guideline, system)) is None:
            found += [(0, 0, Code(system, query.strip()))] if len(query.split()) == 1 else []
            continue
        for code, key, name in _folded(guideline, system, codes):
            if key.startswith(typed):
                found.append((key != typed, len(key), Code(system, code, codes[code])))
            elif all(word in name for word in typed.split()):
                found.append((2, len(name), Code(system, code, codes[code])))
    return [code for *_, code in nsmallest(_MOST_CODES, found, key=lambda one: one[:2])]


def _folded(guideline: Guideline, system: str, codes: dict[str, str]) -> list[tuple[str, str, str]]:
    def make() -> list[tuple[str, str, str]]:
        return [(code, fold(code), fold(name)) for code, name in codes.items()]

    return guideline.term_cache.get(("folded codes", system), codes, make)
