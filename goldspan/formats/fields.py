"""Find a document's text, id and so on among the columns of a table or the keys of an object."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from goldspan.corpus.document import normalise_name
from goldspan.corpus.errors import InputError
from goldspan.formats.records import Columns

HEADER_WITHIN_ROWS = 30
_USUAL_NAMES = {
    "text": ("text",),
    "id": ("doc_id", "document_id", "id"),
    "subject": ("subject", "subject_id"),
    "encounter": ("encounter", "encounter_id"),
    "language": ("language",),
    "split": ("split",),
}


@lru_cache(maxsize=1024)
def _loosely(name: str) -> str:
    return re.sub(r"[\s_-]+", "", normalise_name(name).casefold())


def column_named(names: Sequence[str], wanted: Iterable[str]) -> int | None:
    """Return the index of the first wanted name that is there, whatever its case and spacing."""
    loose = [_loosely(name) for name in names]
    return next((loose.index(one) for one in map(_loosely, wanted) if one and one in loose), None)


def names_text(names: Sequence[str], columns: Columns) -> bool:
    """Whether one of the names is that of the text column."""
    return _loosely(columns.text or "text") in map(_loosely, names)


def find_fields(names: Sequence[str], columns: Columns) -> dict[str, int]:
    """Return the index of each field that is there. Case and word separators don't matter.

    >>> find_fields(["Doc ID", "Nota"], Columns(text="nota"))
    {'text': 1, 'id': 0}
    """
    loose = [_loosely(name) for name in names]
    found = {}
    for field, usual in _USUAL_NAMES.items():
        chosen = getattr(columns, field, None)
        wanted = next((n for n in ([chosen] if chosen else usual) if _loosely(n) in loose), None)
        if wanted is None:
            if chosen:
                raise InputError.coded("no_such_column", name=chosen, field=field)
        elif loose.count(_loosely(wanted)) == 1:
            found[field] = loose.index(_loosely(wanted))
        elif names.count(wanted) == 1:
            found[field] = names.index(wanted)
        else:
            raise InputError.coded("column_twice", wanted=wanted)
    return found


def cell_text(value: object) -> str:
    """Spell a value as a spreadsheet shows it, so that the id 12 is not read as "12.0"."""
    if isinstance(value, str):
        return value
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
