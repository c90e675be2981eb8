"""Inline-tagged text: one document a file, with `<LABEL>…</LABEL>` around each span."""

from pathlib import Path

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.markup import markup_to_spans, nestable, spans_to_markup
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.overlaps import split_fragments
from goldspan.formats.files.file_names import file_stem, write_new
from goldspan.formats.files.source import Source
from goldspan.formats.plain_text import document_of
from goldspan.formats.records import Annotated, ReadOptions, Record, Records, note_losses


def read_inline(source: Source, options: ReadOptions) -> Records:
    text, spans = markup_to_spans(source.read_text(options.encoding), source.place)
    yield Record(source.place, document_of(source, text), Annotation(spans))


def write_inline(documents: Annotated, folder: Path, notes: Notes) -> None:
    for document, annotation in documents:
        note_losses(annotation, notes)
        spans = split_fragments(annotation.spans)
        written = nestable(spans)
        notes.add("crossing_span", len(spans) - len(written))
        marked = spans_to_markup(document.text, written)
        write_new(folder, f"{file_stem(document.id, notes)}.txt", marked)
