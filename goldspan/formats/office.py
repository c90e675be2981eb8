"""The text of PDF and Word files, without their layout."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any

from goldspan.corpus.document import MAX_TEXT_CHARACTERS
from goldspan.corpus.errors import InputError
from goldspan.formats.files.source import UNREADABLE, Source, check_expansion
from goldspan.formats.plain_text import document_of
from goldspan.formats.records import ReadOptions, Record, Records

# Word keeps a second copy of each text box for old readers, and of moved text for tracking.
_NOT_A_COPY = "not(ancestor::*[local-name() = 'Fallback' or local-name() = 'moveFrom'])"


def read_pdf(source: Source, options: ReadOptions) -> Records:
    import pypdfium2

    pages, length = [], 0
    try:
        with pypdfium2.PdfDocument(source.read_bytes()) as pdf:
            for page in pdf:
                pages.append(page.get_textpage().get_text_bounded())
                if (length := length + len(pages[-1])) > MAX_TEXT_CHARACTERS:
                    break  # The document is refused below.
    except pypdfium2.PdfiumError as error:
        raise InputError.coded("bad_pdf", place=source.place, cause=error) from None
    if not (filled := [page for page in pages if page.strip()]):
        raise InputError.coded("pdf_has_no_text", place=source.place)
    options.notes.add("pdf_without_text", len(pages) - len(filled))
    # PDFium ends lines as Windows does, and gives a hyphen that ends one as a control character.
    text = "\n\n".join(filled).replace("\r\n", "\n").replace("\x02", "-\n")
    yield Record(source.place, document_of(source, text))


def read_docx(source: Source, options: ReadOptions) -> Records:
    """Read a Word file, with its headers, footers and notes, which often hold names."""
    import docx
    from docx.oxml import parse_xml
    from lxml.etree import XMLSyntaxError

    content = source.read_bytes()
    try:
        check_expansion(zipfile.ZipFile(io.BytesIO(content)), source.place, len(content))
        document = docx.Document(io.BytesIO(content))
        ahead, behind = (
            [
                parse_xml(link.target_part.blob)
                for link in document.part.rels.values()
                if link.reltype.endswith(kinds) and not link.is_external
            ]
            for kinds in (("/header",), ("/footnotes", "/endnotes", "/footer"))
        )
    except (*UNREADABLE, KeyError, ValueError, XMLSyntaxError):
        raise InputError.coded("bad_word_file", place=source.place) from None
    parts = ["\n".join(_paragraphs(part)) for part in (*ahead, document.element, *behind)]
    if not (filled := [part for part in dict.fromkeys(parts) if part.strip()]):
        raise InputError.coded("word_file_has_no_text", place=source.place)
    yield Record(source.place, document_of(source, "\n\n".join(filled)))


def _paragraphs(part: Any) -> Iterator[str]:
    """Yield each paragraph's text.

    Unlike python-docx's own list, this has tables, forms, text boxes and tracked insertions.
    """
    for paragraph in part.iter("{*}p"):
        if type(paragraph).__name__ == "CT_P" and paragraph.xpath(_NOT_A_COPY):
            runs = paragraph.xpath(f".//w:r[{_NOT_A_COPY}]")
            yield "".join(run.text for run in runs if next(run.iterancestors("{*}p")) is paragraph)
