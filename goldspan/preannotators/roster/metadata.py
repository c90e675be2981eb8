"""Read a document's subject, encounter and metadata as a row of a roster."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from goldspan.corpus.document import Document
from goldspan.formats.fields import cell_text
from goldspan.formats.roster.roster_columns import Layout, clean_value
from goldspan.formats.roster.roster_file import LONGEST_CELL
from goldspan.formats.roster.roster_row import Identifier, RosterRow
from goldspan.guidelines.labels.kinds import Kind

_layout = lru_cache(maxsize=256)(Layout)


def row_of(document: Document) -> RosterRow:
    """Return the identifiers in a document's subject, encounter and metadata.

    One of the kind NAME may not be a person's: the column `name` may hold the note's title.
    """
    identifiers = list(_identifiers(document.metadata, ""))
    for kind, given in ((Kind.RECORD, document.subject), (Kind.NUMBER, document.encounter)):
        value = clean_value(given or "")
        if any(map(str.isdigit, value)):
            identifiers.append((kind, value))
        elif value and kind is Kind.RECORD:
            identifiers.append((Kind.NAME, value))
    return RosterRow(document.subject, tuple(identifiers))


def _identifiers(metadata: Mapping[str, Any], owner: str) -> Iterator[Identifier]:
    cells = {}
    for key, value in metadata.items():
        header = f"{owner} {key}"
        for item in value if isinstance(value, list | tuple) else [value]:
            if isinstance(item, Mapping):
                yield from _identifiers(item, "" if key in ("meta", "metadata") else key)
            elif type(item) not in (str, int, float) or len(cell := cell_text(item)) > LONGEST_CELL:
                continue
            elif item is value:
                cells[header] = cell
            else:
                yield from _layout((header,)).identifiers([cell])
    if cells:
        yield from _layout(tuple(cells)).identifiers(list(cells.values()))
