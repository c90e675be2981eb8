"""Choose the writer for a format."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from goldspan.corpus.errors import InputError
from goldspan.formats.brat import write_brat
from goldspan.formats.conll import write_conll
from goldspan.formats.inline import write_inline
from goldspan.formats.jsonl import write_jsonl
from goldspan.formats.label_studio import write_tasks
from goldspan.formats.records import Annotated, Notes
from goldspan.formats.standoff_xml import write_xml
from goldspan.guidelines.model import Guideline

Writer = Callable[[Annotated, Path, Notes], None]


def choose_writer(format: str, out: Path, name: str, guideline: Guideline) -> tuple[Writer, Path]:
    """Return the writer and the file or folder that it makes.

    A format that is a single file goes into `out` under `name`, if `out` is a folder.
    """
    single = bool(out.suffix) and not out.is_dir()
    writers: dict[str, tuple[Writer, str | None]] = {
        "brat": (partial(write_brat, guideline=guideline, split_lines=False), None),
        "brat-editor": (partial(write_brat, guideline=guideline, split_lines=True), None),
        "xml": (partial(write_xml, guideline=guideline), None),
        "inline": (write_inline, None),
        "conll": (partial(write_conll, scheme="iob2", single=single), None),
        "conll-bilou": (partial(write_conll, scheme="bilou", single=single), None),
        "jsonl": (partial(write_jsonl, spelling="jsonl"), ".jsonl"),
        "prodigy": (partial(write_jsonl, spelling="prodigy"), ".jsonl"),
        "doccano": (partial(write_jsonl, spelling="doccano"), ".jsonl"),
        "label-studio": (partial(write_tasks, guideline=guideline), ".json"),
    }
    if format.lower() not in writers:
        raise InputError(
            f"{format} is not a format that can be written. There are: {', '.join(writers)}."
        )
    writer, suffix = writers[format.lower()]
    return writer, out / f"{name}{suffix}" if suffix and out.is_dir() else out
