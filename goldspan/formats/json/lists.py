"""A JSON file that is a list of Label Studio's tasks or rows, or of objects such as JSONL has."""

from collections.abc import Sequence
from typing import Any

from goldspan.corpus.errors import InputError, located
from goldspan.formats.files.source import Source
from goldspan.formats.json.json_documents import read_object
from goldspan.formats.json.label_studio_export import is_row, read_task, row_to_task, with_text_key
from goldspan.formats.json.label_studio_tasks import is_task
from goldspan.formats.json.typed_values import parse_json
from goldspan.formats.records import ReadOptions, Records


def read_json(source: Source, options: ReadOptions) -> Records:
    value = parse_json(source.read_text(options.encoding).removeprefix("\ufeff"), source.place)
    if isinstance(value, dict) and "%FEATURE_STRUCTURES" in value:
        from goldspan.formats.uima.document_files import read_cas_json

        return read_cas_json(source, options)
    if isinstance(value, dict) and isinstance(value.get("tasks"), list):
        value = value["tasks"]
    if isinstance(value, list):
        return read_items(value, source, options)
    return read_items([value], source, options, source.stem)


def read_items(
    items: Sequence[Any], source: Source, options: ReadOptions, only_id: str | None = None
) -> Records:
    """Read a list of tasks, rows or plain objects. `only_id` is the default id of a lone one."""
    items = [row_to_task(i) if isinstance(i, dict) and is_row(i) else i for i in items]
    with located(source.place):
        options = with_text_key(filter(is_task, items), options)
    for number, item in enumerate(items, 1):
        place, default_id = f"{source.place}: item {number}", only_id or f"{source.stem}-{number}"
        try:
            if is_task(item):
                yield from read_task(item, place, default_id, options)
            else:
                yield from read_object(item, place, default_id, options, source.stem)
        except InputError as error:
            yield error
