"""Parse JSON, and read typed values out of it, with errors that never quote the text."""

import json
from collections.abc import Mapping
from typing import Any

from goldspan.corpus.document import Document, normalise_name
from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import message
from goldspan.formats.fields import cell_text, find_fields
from goldspan.formats.records import Columns

MAX_NESTING = 100


def parse_json(text: str, place: str, first_line: int = 1) -> Any:
    """Parse JSON within a limit on nesting. Errors count lines from `first_line`."""
    try:
        value = json.loads(text)
        if text.count("[") + text.count("{") > MAX_NESTING:
            _check_nesting(value)
        if "\\ud" in text or "\\uD" in text:
            json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        line, cause = error.lineno - 1, message("not_json", cause=error.msg, column=error.colno)
        if error.msg == "Extra data":
            cause = message("several_json_objects", column=error.colno)
    except RecursionError:
        line, cause = 0, message("json_too_deep", limit=MAX_NESTING)
    except UnicodeEncodeError:
        line, cause = 0, message("json_lone_surrogate")
    except ValueError:
        line, cause = 0, message("json_number_too_long")
    else:
        return value
    raise InputError(cause).at(f"{place}:{first_line + line}")


def _check_nesting(value: Any) -> None:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
            if isinstance(child, dict | list)
        ]
        if not level:
            return
    raise RecursionError


def offset(value: object) -> int:
    """Read an offset, which may be written 12, 12.0 or "12"."""
    if type(value) is int and value >= 0:
        return value
    digits = cell_text(value).strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 12):
        raise InputError.coded("bad_json_offsets")
    return int(digits)


def a_list(value: object, name: str) -> list[Any]:
    """Return the value, which must be a list. None counts as an empty one."""
    if value is not None and not isinstance(value, list):
        raise InputError.coded("not_a_list", name=name)
    return value or []


def an_object(value: object, what: str) -> dict[str, Any]:
    """Return the value, which must be a JSON object."""
    if not isinstance(value, dict):
        raise InputError.coded("not_an_object", what=what)
    return value


def document_from(values: Mapping[str, Any], columns: Columns, default_id: str) -> Document:
    """Take the text, id and so on from their keys. The other keys become metadata."""
    names = list(values)
    keys = {field: names[index] for field, index in find_fields(names, columns).items()}
    text = values.get(keys.get("text", "text"))
    if not isinstance(text, str):
        raise InputError.coded("no_text_key")
    known = {
        field: normalise_name(cell_text(values[key])) or None
        for field, key in keys.items()
        if field != "text" and values[key] is not None
    }
    metadata = {name: value for name, value in values.items() if name not in keys.values()}
    return Document(known.pop("id", None) or default_id, text, **known, metadata=metadata)


def document_fields(document: Document) -> dict[str, str]:
    """Return the optional fields that the document has, under their usual names."""
    names = ("subject", "encounter", "language", "split")
    return {name: value for name in names if (value := getattr(document, name))}


def flat_details(document: Document) -> dict[str, Any]:
    """Return all but the text in one object, with the id where no tool will overwrite it."""
    return {**document.metadata, **document_fields(document), "doc_id": document.id}
