"""Read documents without importing them, such as a background corpus or a table."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError
from goldspan.formats.readers import find_files
from goldspan.formats.records import Columns, ReadOptions


def read_documents(paths: Sequence[Path], text_column: str | None = None) -> Iterator[Document]:
    """Yield the documents under the paths. Any markup in a text file stays in its text."""
    options = ReadOptions(columns=Columns(text_column), is_label=lambda _: False, texts_only=True)
    count = 0
    for file in find_files(paths, options):
        for record in [file] if isinstance(file, InputError) else file.read():
            if isinstance(record, InputError):
                raise record
            count += 1
            yield record.document
    if not count:
        raise InputError.coded("no_background_texts", names=", ".join(map(str, paths)))
