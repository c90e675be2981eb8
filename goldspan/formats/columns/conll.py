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
    ConllLayout,
    find_layout,
    split_cells,
)
from goldspan.formats.columns.tagged_tokens import (
    Tag,
    TaggedToken,
    is_tag,
    joined,
    read_tags,
    tagged_spans,
    token_ranges,
)
from goldspan.formats.files.file_names import file_stem, write_new
from goldspan.formats.files.source import Source
from goldspan.formats.records import Annotated, ReadOptions, Record, Records, note_losses

_LINES_FOR_LAYOUT = 5_000
# CoNLL-U has 3-4 for a word of two tokens, and 3.1 for a token that isn't written.
_TOKEN_NUMBER = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")
_CONLLU_WIDTH = 10
# It may stand where a token's number should, and starts no comment.
_SPREADSHEET_ERROR = re.compile(r"#N/A|#[A-Z/0]+[!?]")
_SENTENCE_TEXT = re.compile(r"#\s*text\s*=(.*)", re.IGNORECASE)


@dataclass
class _Sentence:
    # As its `# text` line gives it.
    text: str | None = None
    tokens: list[TaggedToken] = field(default_factory=list)
    # The numbers of the tokens that the latest word stands for, as `del` does for `de el`.
    covered: range = range(0)

    def add(self, token: TaggedToken, cells: list[str]) -> None:
        number = _TOKEN_NUMBER.fullmatch(cells[0]) if len(cells) > 2 else None
        if number and number[2] and (len(cells) == _CONLLU_WIDTH or cells[-1] == "_"):
            if number[2] == ".":
                return
            self.covered = range(int(number[1]), int(number[3]) + 1)
        elif number and not number[2] and int(number[1]) in self.covered:
            word = self.tokens.pop()
            labels = {tag[1:] for tag in word.tags}
            more = [tag for tag in token.tags if tag[1:] not in labels]
            token = word._replace(tags=[*word.tags, *more])
        self.tokens.append(token)


@dataclass
class _Block:
    """The rows of one document."""

    line: int
    id: str | None = None
    is_id_published: bool = False
    annotator: str | None = None
    sentences: list[_Sentence] = field(default_factory=lambda: [_Sentence()])

    def __bool__(self) -> bool:
        return bool(self.id or self.sentences[0].tokens)

    def end_sentence(self) -> None:
        if self.sentences[-1].tokens:
            self.sentences.append(_Sentence())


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
        alone = block.annotator or (number == 1 and following is None)
        place = f"{source.place}:{block.line}"
        text, spans = _join(block, options.notes)
        with located(place):
            document = Document(block.id or source.stem + ("" if alone else f"-{number}"), text)
        spare_id = f"{source.stem}-{block.id}" if block.is_id_published else None
        yield Record(place, document, Annotation(spans), block.annotator, spare_id=spare_id)
        block, following, number = following, next(blocks, None), number + 1


def _blocks(rows: Iterable[tuple[int, str]], layout: ConllLayout, place: str) -> Iterator[_Block]:
    block, sentence_id = _Block(1), ""
    for number, line in rows:
        cells = split_cells(line, layout.separator)
        if start := NEW_DOCUMENT.match(line):
            name = normalise_name(start["given"] or start["published"] or "") or None
            if not name or name != block.id:
                yield block
                last, block = block.sentences[-1], _Block(number, name, bool(start["published"]))
                block.sentences[0].text = None if last.tokens else last.text
        elif not cells:
            block.end_sentence()
        elif given := _SENTENCE_TEXT.match(line):
            block.end_sentence()
            block.sentences[-1].text = given[1].strip()
        elif token := _token(line, cells, layout):
            name = _cell(cells, layout.document) or block.id
            who = _cell(cells, layout.annotator) or block.annotator
            if (name, who) != (block.id, block.annotator):
                yield block
                block = _Block(number, name, annotator=who)
            if (now := " ".join(cells[at] for at in layout.sentence).strip()) not in (
                "",
                sentence_id,
            ):
                block.end_sentence()
                sentence_id = now
            if token.word:
                block.sentences[-1].add(token, cells)
        elif not _is_comment(line, cells, layout):
            raise _bad_row(place, number, layout)
    yield block


def _cell(cells: list[str], column: int | None) -> str:
    return "" if column is None else normalise_name("".join(cells[column : column + 1]))


def _is_comment(line: str, cells: list[str], layout: ConllLayout) -> bool:
    """Whether a line that has no token and tags is a comment, and not a hashtag's faulty row."""
    is_row = len(cells) == layout.width and not layout.token and ("\t" in line or cells[0] != "#")
    return line.startswith("#") and not is_row


def _bad_row(place: str, number: int, layout: ConllLayout) -> InputError:
    if not layout.tags:
        return InputError.coded("conll_without_tags", place=place)
    token, tag = layout.token + 1, layout.tags[-1] + 1
    return InputError.coded("bad_conll_line", place=place, number=number, token=token, tag=tag)


def _token(line: str, cells: list[str], layout: ConllLayout) -> TaggedToken | None:
    """Return a row's token, or None if the line is not a row."""
    at, extra, columns = layout.token, len(cells) - layout.width, list(layout.tags)
    is_spaced = not layout.separator and "\t" not in line
    is_error = not extra and _SPREADSHEET_ERROR.fullmatch(cells[0])
    if line.startswith("#") and not is_error and (at or (extra and cells[0] == "#")):
        return None
    is_more_tags = not is_spaced or all(map(is_tag, cells[layout.width - 1 :]))
    if extra > 0 and is_more_tags and layout.width - 1 in columns:
        columns += range(layout.width, len(cells))
    elif extra > 0 and is_spaced:
        cells = [*cells[:at], " ".join(cells[at : at + extra + 1]), *cells[at + extra + 1 :]]
    elif cells == [OUTSIDE] and line[0].isspace() and not layout.sentence:
        return TaggedToken("", ())
    if not columns or len(cells) <= max(at, columns[-1], *layout.sentence):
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
