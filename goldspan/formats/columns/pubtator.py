"""PubTator: a title, an abstract, and a line for each mention."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.span import Code, Span
from goldspan.formats.files.source import Source
from goldspan.formats.records import ReadOptions, Record, Records

STARTS_PUBTATOR = re.compile(r"\ufeff?\s*([^|\s]+)\|t\|.*[\r\n]+\1\|a\|")
_PASSAGE = re.compile(r"[^|\s]+\|[ta]\|(.*)", re.DOTALL)
_MENTION = re.compile(r"\S+\t(\d{1,12})\t(\d{1,12})\t([^\t]*)\t([^\t]+)(?:\t([^\t]*).*)?")
_RELATION = re.compile(r"\S+\t[A-Za-z][^\t]*\t[^\t]+\t.+")


def read_pubtator(source: Source, options: ReadOptions) -> Records:
    numbered = enumerate(source.lines(options.encoding), 1)
    lines = ((f"{source.place}:{n}", line.rstrip("\r\n")) for n, line in numbered if line.strip())
    titles = 0

    def document_of(entry: tuple[str, str]) -> tuple[str, int]:
        nonlocal titles
        name = re.split(r"[|\s]", entry[1], maxsplit=1)[0]
        titles += entry[1].startswith(f"{name}|t|")
        return name, titles

    for (name, _), own in groupby(lines, document_of):
        try:
            yield _record(name, list(own), options)
        except InputError as error:
            yield error


def _record(name: str, lines: Sequence[tuple[str, str]], options: ReadOptions) -> Record:
    passages, spans, quotes, places = [], [], [], []
    for place, line in lines:
        with located(place):
            if passage := _PASSAGE.fullmatch(line):
                passages.append(passage[1])
            elif passages and (mention := _MENTION.fullmatch(line)):
                start, end, quote, label, concepts = mention.groups("")
                spans.append(Span(int(start), int(end), label.strip(), codes=_codes(concepts)))
                quotes.append(quote or None)
                places.append(place)
            elif passages and _RELATION.fullmatch(line):
                options.notes.add("pubtator_relation")
            else:
                raise InputError.coded("bad_pubtator_line")
    with located(lines[0][0]):
        document = Document(name, " ".join(passages))
    placed = options.offsets.placed(document.text, spans, quotes, places.__getitem__)
    return Record(lines[0][0], document, Annotation(tuple(placed)))


def _codes(concepts: str) -> Iterable[Code]:
    """A concept is `MESH:D006261` or a bare id, and -1 stands for none."""
    for concept in re.findall(r"[^|+,;\s]+", concepts):
        system, _, value = concept.rpartition(":")
        if value not in ("", "-", "-1"):
            yield Code(system or "concept", value)
