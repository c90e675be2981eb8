"""Tell from a CoNLL file's first lines which columns hold its tokens and its tags."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from goldspan.corpus.errors import ChoiceError, InputError
from goldspan.formats.columns.tagged_tokens import read_tags
from goldspan.formats.fields import HEADER_WITHIN_ROWS, column_named, names_text
from goldspan.formats.records import Columns

NEW_DOCUMENT = re.compile(
    r"-DOCSTART-(?: \((?P<given>.+)\))?|#\s*newdoc(?:[ _]id\s*=(?P<published>.+))?", re.IGNORECASE
)
# A token's number. CoNLL-U has 3-4 for a word of two tokens, and 3.1 for one that isn't written.
TOKEN_NUMBER = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")

_TOKEN_NAMES = ("token", "tokens", "word", "words", "form", "text")
_TAG_NAMES = ("ner", "ner_tag", "ner_tags", "ne", "tag", "tags", "label", "labels", "bio", "iob")
_COLUMN_NAMES = re.compile(r"^#\s*global\.columns\s*=")
_CHUNKS = frozenset(("NP", "VP", "PP", "NC", "VC", "PC"))
_CELL = re.compile(r"[^ \t\r\n]+")
_QUOTED = re.compile(r'"(?:[^"]|"")+"')
_Rows = Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class ConllLayout:
    """Columns count from 0. A file without tags has a layout without tag columns."""

    # None for tabs or spaces.
    separator: str | None
    width: int
    token: int
    tags: tuple[int, ...]
    is_bare: bool
    is_numbered: bool
    # How many lines the header and what is above it take.
    header_lines: int
    # How many other columns hold tags.
    tags_left_out: int


def split_cells(line: str, separator: str | None) -> list[str]:
    if separator:
        cells = next(csv.reader([line], delimiter=separator), [])
    elif "\t" in line:
        cells = line.split("\t")
    else:
        return _CELL.findall(line)
    cells = [cell.strip(" \r\n") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    if not separator and len(cells) == 1:
        return _CELL.findall(line)
    # A spreadsheet quotes a cell that has a quotation mark, and some tools quote every cell.
    if not separator and '"' in line:
        is_all_quoted = all(map(_QUOTED.fullmatch, cells))
        for at, cell in enumerate(cells):
            if _QUOTED.fullmatch(cell) and (is_all_quoted or '""' in cell[1:-1]):
                cells[at] = cell[1:-1].replace('""', '"')
    return cells


def find_layout(lines: Sequence[str], columns: Columns) -> ConllLayout:
    """Return the layout under the first separator that gives tags, if any does."""
    layouts = (_layout(lines, separator, columns) for separator in (None, ";", ",", "|"))
    first = next(layouts)
    return first if first.tags else next((one for one in layouts if one.tags), first)


def looks_like_conll(lines: Sequence[str], columns: Columns, *, may_be_prose: bool) -> bool:
    """Whether a file's first lines are all tokens with tags.

    A few lines of prose that end in O are not enough, as that may be a blood group.
    """
    try:
        layout = find_layout(lines, columns)
    except ChoiceError:
        return True
    body = [line for line in lines[layout.header_lines :] if _is_row(line)]
    rows = [cells for line in body if (cells := split_cells(line, layout.separator))]
    if not layout.tags or any(len(row) <= layout.tags[-1] for row in rows):
        return False
    phrases = sum(" " in "".join(row[layout.token :][:1]) for row in rows)
    if layout.header_lines:
        names = split_cells(lines[layout.header_lines - 1], layout.separator)
        # A table of texts may have a class for each.
        if names_text(names, columns) and (phrases or column_named(names, _TAG_NAMES) is None):
            return False
        may_be_prose |= names_text(names, columns)
    if phrases > max(1, len(rows) / 20):
        return False
    cells = [row[column] for row in rows for column in layout.tags]
    tags = [read_tags(cell, is_bare=layout.is_bare) for cell in cells]
    if not may_be_prose:
        return None not in tags or not layout.is_bare
    is_marked = any(map(NEW_DOCUMENT.match, lines)) or (
        not layout.is_bare
        and any(tag and len(cell) > 2 for tag, cell in zip(tags, cells, strict=True))
    )
    if not is_marked and 2 * cells.count("O") <= len(cells):
        return False
    return None not in tags and len(rows) > (1 if is_marked else 20)


def _is_row(line: str) -> bool:
    is_comment = line.startswith("#") and line.split()[1:] != ["O"]
    return not is_comment and not NEW_DOCUMENT.match(line)


def _layout(lines: Sequence[str], separator: str | None, columns: Columns) -> ConllLayout:
    skipped, names = _header(lines, separator, columns)
    split = [split_cells(line, separator) for line in lines[skipped:] if _is_row(line)]
    if not any(split):
        split = [split_cells(one, separator) for one in lines if not NEW_DOCUMENT.match(one)]
    widths = Counter(len(cells) for cells in split if len(cells) > 1)
    width = max(sorted(widths), key=widths.__getitem__, default=0)
    sentences = [
        [cells for cells in rows if len(cells) == width]
        for is_filled, rows in groupby(split, bool)
        if is_filled
    ]
    rows = [cells for sentence in sentences for cells in sentence]
    if not rows:
        return ConllLayout(separator, width, 0, (), False, False, skipped, 0)

    token = _chosen(columns.token, names, width) if columns.token else None
    token = column_named(names[:width], _TOKEN_NAMES) if token is None else token
    tagged = _tag_columns(rows, token)
    if columns.tags:
        tags = [_chosen(one, names, width) for one in columns.tags.split(",")]
    elif (named := column_named(names[:width], _TAG_NAMES)) is not None and not tagged:
        tags = [named] * any(row[named] == "O" for row in rows)
    else:
        tags = _main_tags(rows, tagged)
    token = _token_column(sentences, [*tags, *tagged]) if token is None else token
    is_bare = bool(tags) and not any(_has_prefixes(rows, column) for column in tags)
    left_out = 0 if columns.tags else sum(_has_prefixes(rows, c) for c in tagged if c not in tags)
    is_numbered = token > 0 and all(TOKEN_NUMBER.fullmatch(row[0]) for row in rows)
    return ConllLayout(
        separator, width, token, tuple(sorted(tags)), is_bare, is_numbered, skipped, left_out
    )


def _header(lines: Sequence[str], separator: str | None, columns: Columns) -> tuple[int, list[str]]:
    """Return how many lines go down to the header, and its names. Many files have none."""
    given = [columns.token or "", *(columns.tags or "").split(",")]
    wanted = [*_TOKEN_NAMES, *(name for name in given if name and not name.strip().isdecimal())]
    for at, line in enumerate(lines[:HEADER_WITHIN_ROWS]):
        names = split_cells(_COLUMN_NAMES.sub("", line).strip(" "), separator)
        if NEW_DOCUMENT.match(line) or (line.startswith("#") and not _COLUMN_NAMES.match(line)):
            continue
        if len(names) > 1 and any(name == "O" or read_tags(name) for name in names[1:]):
            break
        # With bare labels, a first row of `Word ORG` is no header.
        is_bare_row = len(names) == 2 and names[1].isupper() and not column_named(names, _TAG_NAMES)
        if len(names) > 1 and column_named(names, wanted) is not None and not is_bare_row:
            return at + 1, names
    return 0, []


def _chosen(choice: str, names: Sequence[str], width: int) -> int:
    """Return the column that an option gives by its name, or by its number from 1."""
    at = int(choice) - 1 if choice.strip().isdecimal() else column_named(names, [choice])
    if at is None or not 0 <= at < width:
        raise InputError.coded("no_such_conll_column", name=choice.strip(), count=width)
    return at


def _has_prefixes(rows: _Rows, column: int) -> bool:
    """Whether most of the cells that aren't outside a span are tags such as B-PER."""
    tags = [tags for row in rows if (tags := read_tags(row[column])) != ()]
    return 2 * tags.count(None) < len(tags) or (
        any(tags) and any(row[column] == "O" for row in rows) and column == len(rows[0]) - 1
    )


def _tag_columns(rows: _Rows, token: int | None) -> list[int]:
    def holds_tags(column: int) -> bool:
        cells = [row[column] for row in rows]
        are_tags = 2 * sum(read_tags(cell) is not None for cell in cells) > len(cells)
        return are_tags and any(re.search("(?:^|=)O$", c) or read_tags(c) for c in cells)

    others = [column for column in range(len(rows[0])) if column != token]
    found = [c for c in others if c and holds_tags(c)] or list(filter(holds_tags, others))
    # Bare labels, in a file where few tokens are outside a span.
    return found or [c for c in others[-1:] if any(row[c] == "O" for row in rows)]


def _main_tags(rows: _Rows, tagged: Sequence[int]) -> list[int]:
    """Tag columns that end the row are levels of nesting. Elsewhere, the first one counts."""

    def labels(column: int) -> set[str]:
        return {tag.label for row in rows for tag in read_tags(row[column]) or ()}

    tagged = [column for column in tagged[:-1] if not labels(column) & _CHUNKS] + [*tagged[-1:]]
    width = len(rows[0])
    last = [column for at, column in enumerate(tagged) if width - column == len(tagged) - at]
    for left, right in pairwise(last):
        marked = [row[left] == row[right] for row in rows if read_tags(row[right]) != ()]
        starts = sum(row[right].startswith("B") for row in rows)
        # An inner span is seldom the same as its outer one, but a second opinion often is.
        is_second_opinion = starts > 1 and 2 * sum(marked) > len(marked)
        if is_second_opinion and any(row[left] != row[right] for row in rows):
            raise ChoiceError.coded("which_tag_column", left=left + 1, right=right + 1)
    return last or [*tagged[:1]]


def _token_column(sentences: Sequence[_Rows], tagged: Sequence[int]) -> int:
    """Return the first column that holds no tags, numbers or sentence ids."""
    rows = [row for sentence in sentences for row in sentence]

    def holds_words(column: int) -> bool:
        is_id = any(len(one) > 1 for one in sentences) and all(
            len({row[column] for row in one}) < 2 for one in sentences
        )
        return not is_id and not all(TOKEN_NUMBER.fullmatch(row[column]) for row in rows)

    others = [column for column in range(len(rows[0])) if column not in tagged] or [0]
    counts_up = [row[0] for row in rows[:2]] == ["1", "2"][: len(rows)]
    return next(filter(holds_words, others), others[counts_up and len(others) > 1])
