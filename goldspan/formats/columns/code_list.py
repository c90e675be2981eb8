"""Read a code system's codes and their names from a CSV file or a spreadsheet."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from goldspan.corpus.errors import InputError
from goldspan.formats.columns.term_list import read_tables
from goldspan.formats.columns.text_table import NumberedRows
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kind_words import split_name

_CODE_WORDS = {"code", "id", "cui", "codigo", "kode"}
_NAME_WORDS = {"name", "term", "title", "label", "description", "display", "nombre", "naam", "nom"}
_MOST_TITLE_ROWS = 10


def code_list(guideline: Guideline, system: str) -> dict[str, str] | None:
    """Return the name of each code of a system, or None if the guideline has no list of them."""
    if not (name := next((one.file for one in guideline.codes if one.name == system), None)):
        return None
    files = guideline.term_files
    content = files.read(name)
    return guideline.term_cache.get(
        ("codes", name), hash(content), lambda: read_codes(content, str(files.path(name)))
    )


def read_codes(content: bytes, place: str) -> dict[str, str]:
    """Without a header, the first column has the codes and the second their names.

    >>> read_codes(b"Description;ICD code\\nHeadache;R51\\n", "icd.csv")
    {'R51': 'Headache'}
    """
    codes: dict[str, str] = {}
    for _, rows in read_tables(content, place, _MOST_TITLE_ROWS):
        for code, name in _entries(rows):
            codes.setdefault(code, name)
    if not codes:
        raise InputError.coded("no_codes", place=place)
    return codes


def _entries(numbered: NumberedRows) -> Iterator[tuple[str, str]]:
    rows = (cells for _, cells in numbered if any(map(str.strip, cells)))
    top, code_at, name_at = list(islice(rows, _MOST_TITLE_ROWS)), 0, 1
    widest = max(map(_filled, top), default=0)
    # A title has fewer cells than the rows below it.
    while top and _filled(top[0]) < min(widest, 2):
        top.pop(0)
    if top and (found := _column(top[0], _CODE_WORDS)) is not None:
        header, code_at = top.pop(0), found
        named = _column([*header[:found], "", *header[found + 1 :]], _NAME_WORDS)
        name_at = int(not found) if named is None else named
    for cells in chain(top, rows):
        code, name = (cells[at].strip() if at < len(cells) else "" for at in (code_at, name_at))
        if code:
            yield code, name


def _filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _column(header: Sequence[str], words: set[str]) -> int | None:
    named = (at for at, cell in enumerate(header) if words.intersection(split_name(cell)[-1:]))
    return next(named, None)
