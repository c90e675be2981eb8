"""Read a roster from a CSV file or a spreadsheet. Messages name places and columns, never cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from goldspan.corpus.document import normalise_name
from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import Notes, message
from goldspan.formats.columns.text_table import (
    SEPARATORS,
    NumberedRows,
    csv_rows,
    sheet_rows,
    split_line,
)
from goldspan.formats.fields import HEADER_WITHIN_ROWS
from goldspan.formats.files.source import Source
from goldspan.formats.roster.roster_columns import Layout, Part, column_of, is_role, role_of
from goldspan.formats.roster.roster_row import RosterRow
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.lists.term_files import SPREADSHEET_SUFFIXES

LONGEST_CELL = 300

_TEXTS = (".csv", ".tsv", ".txt", "")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_TOTAL = re.compile(r"\s*(grand )?(total|totaal|gesamt|summe|count)\b[^\d@]{0,20}\d", re.IGNORECASE)
_SURELY_A_VALUE = re.compile(r"\d{3}|\w@\w")


@dataclass(slots=True)
class RosterFile:
    """The rows read from a roster, and how its columns were understood."""

    rows: list[RosterRow] = field(default_factory=list)
    # Each column that was used, with what it was taken for.
    used: dict[str, str] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)
    notes: Notes = field(default_factory=Notes)


def read_roster(source: Source, encoding: str = "utf-8") -> RosterFile:
    if source.suffix not in (*SPREADSHEET_SUFFIXES, *_TEXTS):
        raise InputError.coded("roster_not_a_table", place=source.place)
    read = RosterFile()
    if source.suffix in SPREADSHEET_SUFFIXES:
        tables = list(_sheets(source, read.notes))
    else:
        try:
            tables = list(_csv_table(source, encoding))
        except InputError as error:
            if error.message.code != "wrong_encoding":
                raise
            # Only the roster's own command takes an encoding.
            raise InputError.coded("roster_encoding", **error.message.values) from None
    if not tables:
        raise InputError.coded("roster_without_header", place=source.place, rows=HEADER_WITHIN_ROWS)
    for place, role, rows in tables:
        _read_table(place, role, rows, read)
    if not read.rows:
        raise InputError.coded("roster_empty", place=source.place)
    return read


_Table = tuple[str, Kind | None, NumberedRows]


def _sheets(source: Source, notes: Notes) -> Iterator[_Table]:
    for name, rows in sheet_rows(source):
        opening = list(islice(rows, HEADER_WITHIN_ROWS))
        at = _find_header([cells for _, cells in opening])
        if at is None:
            notes.add("sheet_without_identifiers")
        else:
            role = role_of(name) or role_of(source.stem)
            yield f"{source.place}[{name}]", role, chain(opening[at:], rows)


def _csv_table(source: Source, encoding: str) -> Iterator[_Table]:
    lines = source.lines(encoding)
    opening = list(islice(lines, HEADER_WITHIN_ROWS))
    separators = [max(SEPARATORS, key=lambda one: _fit(line, one)) for line in opening]
    at = _find_header(list(map(split_line, opening, separators)))
    if at is not None:
        # In a list with one column, the comma of "SURNAME, GIVEN" is not a separator.
        separator = separators[at] if len(split_line(opening[at], separators[at])) > 1 else "\t"
        rows = csv_rows(chain(opening[at:], lines), at, separator, True, source.place)
        yield source.place, role_of(source.stem), rows


def _fit(line: str, separator: str) -> tuple[int, int]:
    cells = split_line(line, separator)
    return _known_columns(cells), len(cells)


def _known_columns(cells: Sequence[str]) -> int:
    if any(len(cell) > LONGEST_CELL or _SURELY_A_VALUE.search(cell) for cell in cells):
        return 0
    return sum(column_of(cell) is not None for cell in cells)


def _find_header(rows: Sequence[Sequence[str]]) -> int | None:
    """Take the first row that names the most columns, since a title may name one too."""
    filled = [index for index, cells in enumerate(rows) if any(map(str.strip, cells))]
    scores = {}
    for index, following in zip(filled, [*filled[1:], None], strict=False):
        cells, below = rows[index], rows[following] if following else ()
        known = _known_columns(cells)
        # In a file with no header, "Ana Ruiz,doctor" must not be taken for one, and be shown.
        has_roles = any(
            is_role(one) and is_role(two) for one, two in zip(cells, below, strict=False)
        )
        is_last = following is None and len(filled) > 1
        is_title = sum(map(bool, cells)) == 1 and _names_people(below)
        if known and not (has_roles or is_last or is_title) and _is_plain(cells):
            scores[index] = known
    return max(scores, key=scores.__getitem__, default=None)


def _names_people(cells: Sequence[str]) -> bool:
    return any(column and column.kind.broad is Kind.NAME for column in map(column_of, cells))


def _is_plain(cells: Sequence[str]) -> bool:
    """Whether it can be trusted as a header, when a cell such as "Mercy Hospital" names a kind."""
    vague = (Kind.PLACE, Kind.ORGANISATION)
    kinds = [column.kind.broad for column in map(column_of, cells) if column]
    return Layout(cells).has_identifiers and any(kind not in vague for kind in kinds)


def _read_table(place: str, role: Kind | None, rows: NumberedRows, read: RosterFile) -> None:
    _, cells = next(rows)
    header = list(map(normalise_name, cells))
    layout = Layout(header, role)
    for name, column in zip(header, layout.columns, strict=True):
        if column:
            read.used[name] = str(column)
        elif name and name not in read.ignored:
            read.ignored.append(name)
    used = [i for i, one in enumerate(layout.columns) if one and one.part is not Part.ROLE]
    for line, cells in rows:
        if not any(map(str.strip, cells)) or list(map(str.strip, cells)) == header:
            continue
        if _TOTAL.match(" ".join(cells)) and sum(map(bool, cells)) <= 2:
            read.notes.add("row_of_totals")
            continue
        if any(map(str.strip, cells[len(header) :])):
            raise InputError.coded(
                "roster_row_length", place=place, line=line, count=len(cells), columns=len(header)
            )
        cells = list(map(normalise_name, cells)) + [""] * (len(header) - len(cells))
        for index in used:
            if fault := _fault(cells[index]):
                raise InputError.coded(
                    "bad_roster_cell", place=place, line=line, column=header[index], fault=fault
                )
        if identifiers := layout.identifiers(cells):
            read.rows.append(RosterRow(layout.subject(cells), identifiers))
            dates = [value for kind, value in identifiers if kind is Kind.DATE]
            read.notes.add("date_is_number", sum(len(d) <= 5 and d.isdigit() for d in dates))
        else:
            read.notes.add("row_without_identifier")


def _fault(cell: str) -> str | None:
    if len(cell) > LONGEST_CELL:
        return message("roster_cell_too_long", limit=LONGEST_CELL)
    if "+" in cell and _ROUNDED.fullmatch(cell):
        return message("roster_cell_rounded")
    return None
