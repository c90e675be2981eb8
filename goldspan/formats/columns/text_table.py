"""CSV and spreadsheet tables: one text a row, under a header that may have a title above it."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice, zip_longest
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook

from goldspan.corpus.document import Document, normalise_name
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.messages.message import Notes
from goldspan.formats.fields import HEADER_WITHIN_ROWS, cell_text, find_fields, names_text
from goldspan.formats.files.source import MAX_LINE_CHARACTERS, Source, check_expansion
from goldspan.formats.json.label_studio_export import ROW_KEYS, is_row, row_key
from goldspan.formats.json.lists import read_items
from goldspan.formats.json.typed_values import parse_json
from goldspan.formats.records import Columns, ReadOptions, Record, Records

SEPARATORS = ",;\t|"
NumberedRows = Iterator[tuple[int, list[str]]]


def read_csv(source: Source, options: ReadOptions) -> Records:
    csv.field_size_limit(MAX_LINE_CHARACTERS)
    lines = source.lines(options.encoding)
    opening = list(islice(lines, HEADER_WITHIN_ROWS))
    at, separator, padded = csv_header(opening, source, options)
    again = partial(source.lines, options.encoding)
    is_quoted = separator != "\t" or uses_quotes(again, at, options.notes)
    rows = csv_rows(chain(opening[at:], lines), at, separator, padded, source.place, is_quoted)
    if is_row(split_line(opening[at], separator)):
        return _label_studio_rows(rows, source, options)
    return _records(rows, source.place, source.stem, options)


def csv_header(
    opening: Sequence[str], source: Source, options: ReadOptions
) -> tuple[int, str, bool]:
    """Return which of the first lines is the header, its separator, and whether it is padded."""
    separators = [_separator(line, source, options.columns) for line in opening]
    at = find_header(list(map(split_line, opening, separators)), options)
    if at is None:
        raise no_header(source, options.columns)
    # Leading spaces belong to the text, unless the header shows them to be layout.
    return at, separators[at], f"{separators[at]} " in opening[at]


def uses_quotes(lines: Callable[[], Iterable[str]], header: int, notes: Notes) -> bool:
    """Whether the quotation marks that start cells of a TSV are not part of the texts.

    A database writes a row on each line and quotes nothing, so its marks need not pair up.
    """
    with suppress(csv.Error):
        rows = csv.reader(islice(lines(), header, None), delimiter="\t", strict=True)
        notes.add("cell_like_rows", sum("\t" in c and "\n" in c for row in rows for c in row))
        return True
    tabs = {line.count("\t") for line in islice(lines(), header, None) if line.strip()}
    return len(tabs) > 1 or tabs == {0}


def _label_studio_rows(rows: NumberedRows, source: Source, options: ReadOptions) -> Records:
    """Read Label Studio's CSV, which is its JSON-MIN with each list of spans as JSON in a cell."""
    header = list(map(row_key, next(rows)[1]))
    table = [
        (line, dict(zip_longest(header, cells[: len(header)], fillvalue="")))
        for line, cells in rows
        if any(map(str.strip, cells))
    ]
    controls = {name for _, row in table for name in row if re.match(r'\[\{.*"start":', row[name])}
    items = []
    for line, row in table:
        item: dict[str, object] = {n: cell for n, cell in row.items() if cell or n in ROW_KEYS}
        for name in controls.intersection(item):
            item[name] = parse_json(row[name], source.place, line)
        with suppress(KeyError, ValueError):
            item["lead_time"] = float(row["lead_time"].replace(",", "."))
        items.append(item)
    return read_items(items, source, options)


def split_line(line: str, separator: str) -> list[str]:
    """Split one line of CSV into cells."""
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _separator(line: str, source: Source, columns: Columns) -> str:
    """Return the separator that best makes a header of the line."""

    def score(separator: str) -> tuple[bool, int, bool]:
        cells = split_line(line, separator)
        is_header = names_text(cells, columns) or is_row(cells)
        return is_header, len(cells), separator + source.suffix == "\t.tsv"

    return max(SEPARATORS, key=score)


def find_header(rows: Sequence[Sequence[str]], options: ReadOptions) -> int | None:
    filled = [index for index, cells in enumerate(rows) if any(map(str.strip, cells))]
    naming = {i for i in filled if names_text(rows[i], options.columns) or is_row(rows[i])}
    for above, (index, following) in enumerate(zip_longest(filled, filled[1:])):
        # A title can be the very word that names the text column.
        is_title = following in naming and sum(map(bool, rows[index])) == 1
        if index in naming and not is_title:
            options.notes.add("row_above_header", above)
            return index
    return None


def csv_rows(
    lines: Iterable[str],
    skipped: int,
    separator: str,
    padded: bool,
    place: str,
    is_quoted: bool = True,
) -> NumberedRows:
    """Yield each row's line number and cells. `skipped` lines came before `lines`."""
    quote = '"' if is_quoted else None
    reader = csv.reader(
        lines, delimiter=separator, quotechar=quote, skipinitialspace=padded, strict=True
    )
    line = skipped + 1
    try:
        for cells in reader:
            yield line, cells
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise InputError.coded("unpaired_quotes", place=place, line=line, cause=error) from None


def sheet_rows(source: Source) -> Iterator[tuple[str, NumberedRows]]:
    """Yield the name and rows of each sheet that isn't empty, as text."""
    for name, rows in sheet_values(source):
        yield name, enumerate((list(map(cell_text, row)) for row in rows), 1)


def sheet_values(source: Source) -> Iterator[tuple[str, Iterator[list[Any]]]]:
    content = source.read_bytes()
    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            check_expansion(zipfile.ZipFile(io.BytesIO(content)), source.place, len(content))
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [
            workbook.get_sheet_by_name(name, load_merged_cells=False)
            for name in workbook.sheet_names
        ]
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError.coded("bad_spreadsheet", place=source.place, cause=error) from None
    for sheet in (sheet for sheet in sheets if sheet.height):
        yield sheet.name, iter(sheet.iter_rows())


def read_spreadsheet(source: Source, options: ReadOptions) -> Records:
    """Read every sheet that has the text column."""
    tables = 0
    for name, rows in sheet_rows(source):
        opening = list(islice(rows, HEADER_WITHIN_ROWS))
        at = find_header([cells for _, cells in opening], options)
        if at is None:
            options.notes.add("sheet_without_text")
            continue
        tables += 1
        stem = source.stem if tables == 1 else f"{source.stem}-{normalise_name(name)}"
        place = f"{source.place}[{name}]"
        if is_row(opening[at][1]):
            yield from _label_studio_rows(chain(opening[at:], rows), source, options)
        else:
            yield from _records(chain(opening[at:], rows), place, stem, options)
    if not tables:
        raise no_header(source, options.columns)


def no_header(source: Source, columns: Columns) -> InputError:
    return InputError.coded(
        "no_text_column", place=source.place, column=columns.text or "text", rows=HEADER_WITHIN_ROWS
    )


def _records(rows: NumberedRows, place: str, stem: str, options: ReadOptions) -> Records:
    line, header = next(rows)
    header = [normalise_name(name) for name in header]
    with located(f"{place}:{line}"):
        fields = find_fields(header, options.columns)
    if "id" not in fields:
        options.notes.add("no_id_column")
    filled = ((line, cells) for line, cells in rows if any(map(str.strip, cells)))
    for number, (line, cells) in enumerate(filled, 1):
        try:
            yield Record(f"{place}:{line}", _document(cells, header, fields, f"{stem}-{number}"))
        except InputError as error:
            yield error.at(f"{place}:{line}")


def _document(
    cells: list[str], header: list[str], fields: dict[str, int], default_id: str
) -> Document:
    if any(map(str.strip, cells[len(header) :])):
        raise InputError.coded("row_length", count=len(cells), columns=len(header))
    cells = cells + [""] * (len(header) - len(cells))
    text = cells[fields["text"]]
    known = {
        name: normalise_name(cells[index]) or None
        for name, index in fields.items()
        if name != "text"
    }
    document_id = known.pop("id", default_id)
    if not text.strip() or not document_id:
        raise InputError.coded("empty_cell", missing="id" if text.strip() else "text")
    metadata: dict[str, str] = {}
    for index, (name, cell) in enumerate(zip(header, cells, strict=False)):
        if cell.strip() and index not in fields.values():
            metadata[name if name and name not in metadata else f"column {index + 1}"] = cell
    return Document(document_id, text, **known, metadata=metadata)
