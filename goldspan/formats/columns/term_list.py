"""Read a list of terms from a text file, a CSV file or a spreadsheet."""

import codecs
import io
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from goldspan.corpus.errors import InputError
from goldspan.formats.columns.text_table import (
    SEPARATORS,
    NumberedRows,
    csv_rows,
    sheet_rows,
    split_line,
)
from goldspan.formats.files.source import Source
from goldspan.guidelines.labels.kind_words import split_name
from goldspan.guidelines.labels.kinds import Kind, guess_kind
from goldspan.guidelines.lists.term_files import SPREADSHEET_SUFFIXES, TEXT_SUFFIXES

LONGEST_TERM = 1000

_TERM_COLUMNS = (
    "term phrase word entry synonym alias allow begriff wort termino palabra terme mot woord termo "
    "palavra termine"
)
# These hold the terms only if no other column does.
_VAGUE_COLUMNS = "name text value nombre nom naam nome"


def read_terms(content: bytes, place: str, label: str = "", kind: Kind = Kind.OTHER) -> list[str]:
    """Return the terms in a file's content.

    A table's terms are in the columns named `term` or the like, or after the label or its kind.

    >>> read_terms(b"id;Name\\n1;Ana Ruiz\\n", "names.csv")
    ['Ana Ruiz']
    """
    source = _source(content, place)
    if source.suffix in TEXT_SUFFIXES:
        lines = enumerate(_decoded(content, place).splitlines(), 1)
        return [term for n, line in lines if (term := _term(line, place, n)) and term[:2] != "# "]
    tables = read_tables(content, place)
    # The header of drugs.csv may well be "drug", but that of foley.csv is not "Foley".
    plural = source.stem if source.stem.endswith("s") else ""
    own = {_singular(label), _singular(plural)} - {"", "name"}
    return [term for where, rows in tables for term in _table_terms(rows, where, own, kind)]


def read_tables(content: bytes, place: str, lines: int = 1) -> list[tuple[str, NumberedRows]]:
    """Return a CSV file's rows, or each sheet's. The first `lines` show the separator."""
    if (source := _source(content, place)).suffix in SPREADSHEET_SUFFIXES:
        return [(f"{place}[{name}]", rows) for name, rows in sheet_rows(source)]
    return [(place, _csv_table(_decoded(content, place), place, lines))]


def _source(content: bytes, place: str) -> Source:
    return Source(place, place.replace("\\", "/").rpartition("/")[2], partial(io.BytesIO, content))


def _decoded(content: bytes, place: str) -> str:
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if is_wide else "utf-8-sig")
        if "\0" not in text:
            return text
        line = text.count("\n", 0, text.index("\0")) + 1
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
    raise InputError.coded("terms_not_utf8", place=place, line=line)


def _csv_table(text: str, place: str, lines: int) -> NumberedRows:
    first = text.lstrip()[: lines * LONGEST_TERM].splitlines()[:lines]

    def fit(separator: str) -> tuple[int, int]:
        widths = [len(split_line(line, separator)) for line in first]
        return sum(width > 1 for width in widths), sum(widths)

    # With one column, the comma of "SURNAME, GIVEN" is not a separator.
    separator = max(f"\t{SEPARATORS}", key=fit)
    return csv_rows(io.StringIO(text, newline=""), 0, separator, True, place)


def _table_terms(rows: NumberedRows, place: str, own: set[str], kind: Kind) -> Iterator[str]:
    for line, first in rows:
        if not any(map(str.strip, first)):
            continue
        columns = _named_columns(first, own, kind)
        if not columns:
            columns = [index for index, cell in enumerate(first) if cell.strip()]
            if len(columns) > 1:
                raise InputError.coded("no_term_column", place=place, line=line, count=len(columns))
            rows = chain([(line, first)], rows)
        for number, cells in rows:
            for index in columns:
                if index < len(cells) and (term := _term(cells[index], place, number)):
                    yield term
        return


def _named_columns(header: Sequence[str], own: set[str], kind: Kind) -> list[int]:
    """Return the columns that hold terms, or none if the row is not a header.

    Only whole names count: "Mercy Hospital" is a term.
    """
    named = {f"{name}{ending}" for name in own for ending in ("", "name")}
    named.update(_TERM_COLUMNS.split())
    cells = list(enumerate(header))
    return [
        i for i, cell in cells if _singular(cell) in named or _suits(guess_kind(cell), kind)
    ] or [
        i
        for i, cell in cells
        if _singular(cell) in _VAGUE_COLUMNS.split() or cell.lower().endswith(("_name", "_term"))
    ]


def _suits(column: Kind, label: Kind) -> bool:
    if label in (Kind.PATIENT, Kind.PROFESSIONAL) and column in (Kind.FIRST_NAME, Kind.LAST_NAME):
        return True
    return label is not Kind.OTHER and label in (column, column.broad)


def _singular(name: str) -> str:
    return "".join(split_name(name)).removesuffix("s")


def _term(cell: str, place: str, line: int) -> str:
    if len(cell) > LONGEST_TERM:
        raise InputError.coded("term_too_long", place=place, line=line, limit=LONGEST_TERM)
    return cell.strip()
