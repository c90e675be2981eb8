"""Turn document ids into file names that stay inside the export folder on any system."""

import re
from pathlib import Path

from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import Notes

# Separators, what Windows forbids, and the first character of what a reader would pass over.
_UNSAFE = re.compile(r'[/\\:*?"<>|]|^\.|^~(?=\$)|^(?i:(?=(?:con|prn|aux|nul|com\d|lpt\d)$).)')


def file_stem(document_id: str, notes: Notes) -> str:
    """Return the id, with `%XX` for each character that a file name can't safely hold.

    >>> file_stem("../a", Notes())
    '%2E.%2Fa'
    """
    stem = _UNSAFE.sub(lambda match: f"%{ord(match[0]):02X}", document_id)
    if stem != document_id:
        notes.add("escaped_id")
    return stem


def write_new(folder: Path, name: str, content: str) -> None:
    """Write a UTF-8 file, and refuse to replace one that exists."""
    folder.mkdir(exist_ok=True)
    try:
        with (folder / name).open("x", encoding="utf-8", newline="") as stream:
            stream.write(content)
    except FileExistsError:
        raise InputError.coded("file_name_twice", name=name) from None
