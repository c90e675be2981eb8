"""CoNLL columns: a token and its tag on each line, and an empty line after each sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.document import Document, normalise_name
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.token_tags import OUTSIDE, Scheme, spans_to_tags, tags_to_runs
from goldspan.corpus.overlaps import longest_first, split_fragments, without_overlaps
from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import tokenize_lines, tokens_within
from goldspan.formats.files.file_names import file_stem, write_new
from goldspan.formats.files.source import Source
from goldspan.formats.records import Annotated, ReadOptions, Record, Records, note_losses

_TAG = re.compile(r"O|[BILUES]-\S+", re.IGNORECASE)
_COLUMN = re.compile(r"[^ \t\r\n]+")
_NEW_DOCUMENT = re.compile(r"-DOCSTART-(?: \((?P<a>.+)\))?|# newdoc(?: id = (?P<b>.+))?")


@dataclass
class _Block:
    """The rows of one document."""

    line: int
    id: str | None = None
    sentences: list[list[tuple[str, str]]] = field(default_factory=lambda: [[]])


def looks_like_conll(opening: str) -> bool:
    """Whether a file's first rows all end in a tag.

    A few rows that end in O are not enough, as that may be a blood group.
    """
    tags = []
    for line in opening.removeprefix("\ufeff").split("\n")[:-1]:
        if line.strip() and not line.startswith(("#", "-DOCSTART-")):
            columns = _COLUMN.findall(line)
            if len(columns) < 2 or not _TAG.fullmatch(columns[-1]):
                return False
            tags.append(columns[-1])
    is_marked = "-DOCSTART-" in opening or any(tag[0] in "BIUS" for tag in tags)
    return len(tags) > (1 if is_marked else 20)


def read_conll(source: Source, options: ReadOptions) -> Records:
    blocks = _blocks(source, options)
    block, following = next(blocks, None), next(blocks, None)
    if not block:
        raise InputError.coded("conll_empty", place=source.place)
    number = 1
    while block:
        alone = number == 1 and following is None
        place = f"{source.place}:{block.line}"
        text, spans = _join(block)
        with located(place):
            document = Document(block.id or source.stem + ("" if alone else f"-{number}"), text)
        yield Record(place, document, Annotation(spans))
        block, following, number = following, next(blocks, None), number + 1


def _blocks(source: Source, options: ReadOptions) -> Iterator[_Block]:
    block = _Block(1)
    for number, line in enumerate(source.lines(options.encoding), 1):
        columns = _COLUMN.findall(line)
        if start := _NEW_DOCUMENT.match(line):
            if block.id or block.sentences[0]:
                yield block
            block = _Block(number, normalise_name(start["a"] or start["b"] or "") or None)
        elif len(columns) > 1 and _TAG.fullmatch(tag := columns[-1]):
            token = line.split("\t")[0].strip(" ") if "\t" in line.strip() else columns[0]
            block.sentences[-1].append((token or columns[0], tag[0].upper() + tag[1:]))
        elif not line.strip():
            if block.sentences[-1]:
                block.sentences.append([])
        elif not line.startswith("#"):
            raise InputError.coded("bad_conll_line", place=source.place, number=number)
    if block.id or block.sentences[0]:
        yield block


def _join(block: _Block) -> tuple[str, tuple[Span, ...]]:
    """Put a space between tokens and a line feed between sentences."""
    sentences = [sentence for sentence in block.sentences if sentence]
    spans, position = [], 0
    for sentence in sentences:
        tokens = []
        for token, _ in sentence:
            tokens.append((position, position + len(token)))
            position += len(token) + 1
        for run, label in tags_to_runs([tag for _, tag in sentence]):
            spans.append(Span(tokens[run[0]][0], tokens[run[-1]][1], label))
    text = "\n".join(" ".join(token for token, _ in sentence) for sentence in sentences)
    return text, tuple(spans)


def write_conll(
    documents: Annotated, path: Path, notes: Notes, scheme: Scheme, single: bool
) -> None:
    """Write a file for each document into `path` or, if `single`, them all into one file."""
    if not single:
        for document, annotation in documents:
            rows = "".join(_rows(document, annotation, notes, scheme))
            content = rows if rows.strip() else _heading(document)
            write_new(path, f"{file_stem(document.id, notes)}.conll", content)
        return
    with path.open("w", encoding="utf-8", newline="") as stream:
        for document, annotation in documents:
            stream.write(_heading(document))
            stream.writelines(_rows(document, annotation, notes, scheme))


def _heading(document: Document) -> str:
    return f"-DOCSTART- ({document.id})\t{OUTSIDE}\n\n"


def _rows(
    document: Document, annotation: Annotation, notes: Notes, scheme: Scheme
) -> Iterator[str]:
    note_losses(annotation, notes)
    every = split_fragments(annotation.spans)
    spans = without_overlaps(longest_first(every))
    notes.add("overlap_left_out", len(every) - len(spans))
    tokens: list[Range] = []
    line_starts = set()
    for line in tokenize_lines(document.text, spans):
        line_starts.add(len(tokens))
        tokens += line
    for span in spans:
        if not (inside := tokens_within(tokens, span)):
            notes.add("blank_span")
        elif (tokens[inside[0]][0], tokens[inside[-1]][1]) != (span.start, span.end):
            notes.add("span_trimmed")
    tags = spans_to_tags(tokens, spans, scheme)
    for index, ((start, end), tag) in enumerate(zip(tokens, tags, strict=True)):
        # A span that crosses a line break keeps its lines in one sentence.
        if index and index in line_starts and tag[0] not in "IL":
            yield "\n"
        yield f"{document.text[start:end]}\t{tag}\n"
    yield "\n"
