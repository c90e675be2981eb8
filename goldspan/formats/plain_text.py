"""Plain text: one document a file."""

from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, located
from goldspan.formats.files.source import Source
from goldspan.formats.records import ReadOptions, Record, Records


def read_text(source: Source, options: ReadOptions) -> Records:
    text = source.read_text(options.encoding)
    # A stray NUL is text. As many as this are a binary file, or UTF-16 read as UTF-8.
    if text.count("\0") > max(1, len(text) // 10):
        raise InputError.coded("nul_characters", place=source.place, encoding=options.encoding)
    yield Record(source.place, document_of(source, text))


def document_of(source: Source, text: str) -> Document:
    """Return a document whose id is the file's name without its suffix."""
    with located(source.place):
        return Document(source.stem, text)
