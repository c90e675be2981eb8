"""CoNLL columns: a token and its tags on each line, and an empty line after each sentence."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.document import Document, normalise_name
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.token_tags import OUTSIDE, Scheme, spans_to_tags
from goldspan.corpus.overlaps import longest_first, split_fragments, without_overlaps
from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import tokenize_lines, tokens_within
from goldspan.formats.columns.conll_layout import (
    NEW_DOCUMENT,
    TOKEN_NUMBER,
    ConllLayout,
    find_layout,
    split_cells,
)
from goldspan.formats.columns.tagged_tokens import (
    Tag,
    TaggedToken,
    joined,
    read_tags,
    tagged_spans,
    token_ranges,
)
from goldspan.formats.files.file_names import file_stem, write_new
from goldspan.formats.files.source import Source
from goldspan.formats.records import Annotated, ReadOptions, Record, Records, note_losses

_LINES_FOR_LAYOUT = 5_000
_SENTENCE_TEXT = re.compile(r"#\s*text\s*=(.*)", re.IGNORECASE)


@dataclass
class _Sentence:
    # As its `# text` line gives it.
    text: str | None = None
    tokens: list[TaggedToken] = field(default_factory=list)
    # The last of the token numbers that the latest word stands for, as `del` does for `de el`.
    covered_until: int = 0

    def add(self, token: TaggedToken, number: re.Match[str] | None) -> None:
        if number and number[2] == ".":
            return
        if number and int(number[1]) <= self.covered_until:
            word = self.tokens.pop()
            labels = {tag[1:] for tag in word.tags}
            more = [tag for tag in token.tags if tag[1:] not in labels]
            token = word._replace(tags=[*word.tags, *more])
        elif number and number[2]:
            self.covered_until = int(number[3])
        self.tokens.append(token)


@dataclass
class _Block:
    """The rows of one document."""

    line: int
    id: str | None = None
    is_id_published: bool = False
    sentences: list[_Sentence] = field(default_factory=lambda: [_Sentence()])

    def __bool__(self) -> bool:
        return bool(self.id or self.sentences[0].tokens)


def read_conll(source: Source, options: ReadOptions) -> Records:
    lines = source.lines(options.encoding)
    opening = list(islice(lines, _LINES_FOR_LAYOUT))
    with located(source.place):
        layout = find_layout(opening, options.columns)
    options.notes.add("other_tag_column", layout.tags_left_out)
    above = opening[: max(0, layout.header_lines - 1)]
    options.notes.add("row_above_header", sum(bool(line.strip()) for line in above))
    rows = islice(enumerate(chain(opening, lines), 1), layout.header_lines, None)
    blocks = filter(None, _blocks(rows, layout, source.place))
    block, following = next(blocks, None), next(blocks, None)
    if not block:
        raise InputError.coded("conll_empty", place=source.place)
    number = 1
    while block:
        alone = number == 1 and following is None
        place = f"{source.place}:{block.line}"
        text, spans = _join(block, options.notes)
        with located(place):
            document = Document(block.id or source.stem + ("" if alone else f"-{number}"), text)
        spare_id = f"{source.stem}-{block.id}" if block.is_id_published else None
        yield Record(place, document, Annotation(spans), spare_id=spare_id)
        block, following, number = following, next(blocks, None), number + 1


def _blocks(rows: Iterable[tuple[int, str]], layout: ConllLayout, place: str) -> Iterator[_Block]:
    block = _Block(1)
    for number, line in rows:
        cells, sentence = split_cells(line, layout.separator), block.sentences[-1]
        if start := NEW_DOCUMENT.match(line):
            yield block
            name = normalise_name(start["given"] or start["published"] or "") or None
            block = _Block(number, name, bool(start["published"]))
            block.sentences[0].text = None if sentence.tokens else sentence.text
        elif not cells:
            block.sentences += [_Sentence()] * bool(sentence.tokens)
        elif given := _SENTENCE_TEXT.match(line):
            block.sentences += [_Sentence()] * bool(sentence.tokens)
            block.sentences[-1].text = given[1].strip()
        elif token := _token(line, cells, layout):
            if token.word:
                sentence.add(
                    token, TOKEN_NUMBER.fullmatch(cells[0]) if layout.is_numbered else None
                )
        elif not line.startswith("#"):
            if not layout.tags:
                raise InputError.coded("conll_without_tags", place=place)
            token_at, tag_at = layout.token + 1, layout.tags[-1] + 1
            raise InputError.coded(
                "bad_conll_line", place=place, number=number, token=token_at, tag=tag_at
            )
    yield block


def _token(line: str, cells: list[str], layout: ConllLayout) -> TaggedToken | None:
    """Return a row's token, or None if the line is not a row."""
    at, extra, columns = layout.token, len(cells) - layout.width, list(layout.tags)
    is_spaced = not layout.separator and "\t" not in line
    if line.startswith("#") and (at or (extra and cells[0] == "#")):
        return None
    if extra > 0 and is_spaced:
        cells = [*cells[:at], " ".join(cells[at : at + extra + 1]), *cells[at + extra + 1 :]]
    elif extra > 0 and layout.width - 1 in columns:
        columns += range(layout.width, len(cells))
    elif cells == [OUTSIDE] and line[0].isspace():
        return TaggedToken("", ())
    if not columns or len(cells) <= max(at, columns[-1]):
        return None
    tags: list[Tag] = []
    for column in columns:
        # Where the first lines have no span, they don't show whether labels have prefixes.
        found = read_tags(cells[column], column)
        if found is None and layout.is_bare and not (is_spaced and cells[0] == "#"):
            found = read_tags(cells[column], column, is_bare=True)
        if found is None:
            return None
        tags += found
    return TaggedToken(cells[at], tags, "SpaceAfter=No" not in cells[-1])


def _join(block: _Block, notes: Notes) -> tuple[str, tuple[Span, ...]]:
    """Give each sentence a line: its `# text`, or else its tokens with spaces between."""
    lines, placed, position = [], [], 0
    for sentence in (one for one in block.sentences if one.tokens):
        text = sentence.text or joined(sentence.tokens)
        if not (ranges := token_ranges(text, sentence.tokens, position)):
            notes.add("sentence_text_differs")
            ranges = token_ranges(text := joined(sentence.tokens), sentence.tokens, position)
        placed.append(zip(ranges or (), sentence.tokens, strict=True))
        lines.append(text)
        position += len(text) + 1
    return "\n".join(lines), tagged_spans(placed)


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
