"""Read a file as rows of cells, and write the same file with some cells changed."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby, islice
from typing import IO, Any, Protocol

from goldspan.corpus.errors import InputError, located
from goldspan.formats.columns.text_table import (
    csv_header,
    csv_rows,
    find_header,
    no_header,
    sheet_values,
    uses_quotes,
)
from goldspan.formats.fields import HEADER_WITHIN_ROWS, cell_text
from goldspan.formats.files.source import MAX_LINE_CHARACTERS, Source
from goldspan.formats.json.jsonl import dump_line
from goldspan.formats.json.typed_values import an_object, parse_json
from goldspan.formats.records import ReadOptions, Record

# The `part` of a row that is a whole text, and of one that is a line of JSON.
TEXT, JSON_LINE = object(), object()
_PARQUET_ROWS = 1024


@dataclass(slots=True)
class Row:
    """One row. Without `names` it is a header, and is copied. A title above that is left out."""

    cells: list[Any]
    names: Sequence[str] = ()
    place: str = ""
    # Its sheet.
    part: Any = None


class Table(Protocol):
    """A file's rows. There is always at least one, and `write` gets them all back in order."""

    def rows(self) -> Iterator[Row]: ...

    def write(self, rows: Iterable[Row], stream: IO[bytes]) -> None: ...


def table_for(source: Source, options: ReadOptions) -> tuple[Table, str] | None:
    """Return a file's table and the suffix that it is written with, or None if it is unknown."""
    suffix = f".{options.format.lower()}" if options.format else source.suffix
    kinds: dict[tuple[str, ...], tuple[Any, str]] = {
        ("", ".txt", ".text", ".md"): (_PlainText, source.suffix),
        (".pdf", ".docx"): (_OfficeText, f"{source.suffix}.txt"),
        (".csv", ".tsv"): (_Csv, source.suffix),
        (".jsonl", ".ndjson"): (_JsonLines, source.suffix),
        (".xlsx", ".xlsm", ".xls", ".ods", ".excel"): (_Workbook, ".xlsx"),
        (".parquet",): (_Parquet, source.suffix),
    }
    found = next((kind for suffixes, kind in kinds.items() if suffix in suffixes), None)
    return found and (found[0](source, options), found[1])


@dataclass(eq=False)
class _File:
    source: Source
    options: ReadOptions


class _PlainText(_File):
    def rows(self) -> Iterator[Row]:
        yield Row([self.source.read_text(self.options.encoding)], ["text"], self.source.place, TEXT)

    def write(self, rows: Iterable[Row], stream: IO[bytes]) -> None:
        for row in rows:
            stream.write(row.cells[0].encode(self.options.encoding, "replace"))


class _OfficeText(_PlainText):
    def rows(self) -> Iterator[Row]:
        from goldspan.formats import office

        read = office.read_pdf if self.source.suffix == ".pdf" else office.read_docx
        for record in read(self.source, self.options):
            if not isinstance(record, Record):
                raise record
            yield Row([record.document.text], ["text"], self.source.place, TEXT)


class _Csv(_File):
    def rows(self) -> Iterator[Row]:
        csv.field_size_limit(MAX_LINE_CHARACTERS)
        source, lines = self.source, self.source.lines(self.options.encoding)
        opening = list(islice(lines, HEADER_WITHIN_ROWS))
        at, self._separator, padded = csv_header(opening, source, self.options)
        self._line_end = "\r\n" if opening[at].endswith("\r\n") else "\n"
        again = partial(source.lines, self.options.encoding) if source.can_reopen else opening.copy
        self._is_quoted = self._separator != "\t" or uses_quotes(again, at, self.options.notes)
        every = chain(opening[at:], lines)
        rows = csv_rows(every, at, self._separator, padded, source.place, self._is_quoted)
        yield Row(header := next(rows)[1])
        for line, cells in rows:
            yield _under(header, cells, f"{source.place}:{line}")

    def write(self, rows: Iterable[Row], stream: IO[bytes]) -> None:
        text = io.TextIOWrapper(stream, self.options.encoding, "replace", newline="")
        text.write("\ufeff" * self.source.has_byte_order_mark)
        quote = '"' if self._is_quoted else None
        writer = csv.writer(
            text, delimiter=self._separator, quotechar=quote, lineterminator=self._line_end
        )
        writer.writerows(row.cells for row in rows)
        text.detach()


def _under(header: Sequence[Any], cells: list[Any], place: str, part: object = None) -> Row:
    """A cell beyond the header may be the rest of a text, which must not pass unmasked."""
    if any(cell_text(cell).strip() for cell in cells[len(header) :]):
        raise InputError.coded("row_length", count=len(cells), columns=len(header)).at(place)
    return Row(cells, list(map(cell_text, header)), place, part)


class _JsonLines(_File):
    def rows(self) -> Iterator[Row]:
        yield Row([], part=TEXT)
        for number, line in enumerate(self.source.lines(self.options.encoding), 1):
            if line.strip():
                item, place = (
                    parse_json(line, self.source.place, number),
                    f"{self.source.place}:{number}",
                )
                with located(place):
                    values = an_object(item, "each line")
                yield Row(list(values.values()), list(values), place, JSON_LINE)

    def write(self, rows: Iterable[Row], stream: IO[bytes]) -> None:
        for row in (one for one in rows if one.part != TEXT):
            stream.write(f"{dump_line(dict(zip(row.names, row.cells, strict=True)))}\n".encode())


class _Workbook(_File):
    """Only values are copied: formulas and comments can hold what the cells no longer do."""

    def rows(self) -> Iterator[Row]:
        has_text = False
        for name, values in sheet_values(self.source):
            opening = list(islice(values, HEADER_WITHIN_ROWS))
            at = find_header([list(map(cell_text, row)) for row in opening], self.options)
            if at is None:
                self.options.notes.add("sheet_left_out", name=name)
                continue
            has_text = True
            self.options.notes.add("sheet_name_kept")
            yield Row(opening[at], part=name)
            for line, cells in enumerate(chain(opening[at + 1 :], values), at + 2):
                yield _under(opening[at], cells, f"{self.source.place}[{name}]:{line}", name)
        if not has_text:
            raise no_header(self.source, self.options.columns)

    def write(self, rows: Iterable[Row], stream: IO[bytes]) -> None:
        from openpyxl import Workbook
        from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

        # Its write-only mode would keep the rows in a temporary file.
        (book := Workbook()).remove(book.active)
        for name, own in groupby(rows, lambda row: row.part):
            sheet = book.create_sheet(name)
            for line, row in enumerate(own, 1):
                for column, value in enumerate(row.cells, 1):
                    if isinstance(value, str) and value:
                        sheet.cell(
                            line, column, ILLEGAL_CHARACTERS_RE.sub(" ", value)
                        ).data_type = "s"
                    elif value != "":
                        sheet.cell(line, column, value)
        book.save(stream)


class _Parquet(_File):
    def rows(self) -> Iterator[Row]:
        import pyarrow
        from pyarrow import parquet

        with self.source.open() as stream:
            try:
                file = parquet.ParquetFile(stream)
                self._schema, number = file.schema_arrow, 0
                yield Row([])
                for batch in file.iter_batches(_PARQUET_ROWS):
                    for cells in zip(*(one.to_pylist() for one in batch.columns), strict=True):
                        number += 1
                        yield Row(list(cells), self._schema.names, f"{self.source.place}:{number}")
            except pyarrow.ArrowException:
                raise InputError.coded("bad_parquet", place=self.source.place) from None

    def write(self, rows: Iterable[Row], stream: IO[bytes]) -> None:
        import pyarrow
        from pyarrow import parquet

        cells = (row.cells for row in rows if row.names)
        with parquet.ParquetWriter(stream, self._schema) as writer:
            while batch := list(islice(cells, _PARQUET_ROWS)):
                columns = zip(zip(*batch, strict=True), self._schema.types, strict=True)
                arrays = [pyarrow.array(values, kind) for values, kind in columns]
                writer.write_batch(pyarrow.record_batch(arrays, schema=self._schema))
