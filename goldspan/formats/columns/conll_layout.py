"""Tell from a CoNLL file's first lines which columns hold its tokens and its tags."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from goldspan.corpus.errors import ChoiceError, InputError
from goldspan.formats.columns.tagged_tokens import is_tag, read_tags
from goldspan.formats.fields import HEADER_WITHIN_ROWS, column_named, names_text
from goldspan.formats.records import Columns

NEW_DOCUMENT = re.compile(
    r"-DOCSTART-(?: \((?P<given>.+)\))?"
    r"|#\s*(?:newdoc\s*$|(?:newdoc[ _]id|(?:\w+:)?doc(?:ument)?_id)\s*=(?P<published>.*))",
    re.IGNORECASE,
)

_TOKEN_NAMES = ("token", "tokens", "word", "words", "form", "text")
_TAG_NAMES = ("ner", "ner_tag", "ner_tags", "ne", "label", "labels", "tag", "tags", "bio", "iob")
_SENTENCE_NAMES = ("sentence", "sentence #", "sentence_id", "sent_id", "sentence_idx")
_DOCUMENT_NAMES = ("doc_id", "document_id", "document", "doc")
_NESTED_NAME = re.compile(r"inner|nested|level|layer", re.IGNORECASE)
_COLUMN_NAMES = re.compile(r"^#\s*global\.columns\s*=")
_CHUNKS = frozenset(("NP", "VP", "PP", "NC", "VC", "PC"))
_ID = re.compile(r"(?:\D{0,12}\d+(?:[-.:_]\d+)*(?:E\+\d+)?)?")
_MOSTLY = 0.8
# Unlike B-12 and L-thyroxine, which may end a line of prose.
_SURELY_A_TAG = re.compile(r"(?:.*=)?[BIUS]-[^\W\d_]{2}")
_CELL = re.compile(r"[^ \t\r\n]+")
_QUOTED = re.compile(r'"(?:[^"]|"")+"')
_Rows = Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class ConllLayout:
    """Columns count from 0. A file without tags has a layout without tag columns."""

    # None for tabs or spaces.
    separator: str | None
    width: int
    token: int = 0
    tags: tuple[int, ...] = ()
    is_bare: bool = False
    # A new value in one of these starts a sentence, a document, or another person's copy of it.
    sentence: tuple[int, ...] = ()
    document: int | None = None
    annotator: int | None = None
    # How many lines the header and what is above it take.
    header_lines: int = 0
    # How many other columns hold tags.
    tags_left_out: int = 0


@dataclass(frozen=True, slots=True)
class _Opening:
    """A file's first lines, in cells."""

    separator: str | None
    width: int
    header_lines: int
    names: Sequence[str]
    rows: _Rows

    @property
    def whole_rows(self) -> _Rows:
        return [row for row in self.rows if len(row) == self.width]


def split_cells(line: str, separator: str | None) -> list[str]:
    if separator:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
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


def looks_like_conll(lines: Sequence[str], columns: Columns, *, may_be_prose: bool) -> bool:
    """Whether a file's first lines are single words in even columns, one of which has tags.

    A column of O's and other words is not enough, as that may be a blood group.
    """
    opening = _read_opening(lines, columns)
    rows, names, slack = opening.whole_rows, opening.names, len(opening.rows) // 20
    is_tabbed = "\t" in "".join(lines)
    phrases = sum(" " in cell and not _ID.fullmatch(cell) for row in rows for cell in row)
    if not rows or len(opening.rows) - len(rows) > slack or phrases > max(slack, is_tabbed):
        return False
    has_names = None not in (column_named(names, _TOKEN_NAMES), column_named(names, _TAG_NAMES))
    for cells in zip(*rows, strict=True):
        if any(map(_SURELY_A_TAG.match, cells)) and _holds_tags(cells):
            return len(rows) > may_be_prose and (has_names or not names_text(names, columns))
    outside = sum(row[-1] == "O" for row in rows) / len(rows)
    if names_text(names, columns) or any(names_text(row, columns) for row in rows[:1]):
        return False
    if any(map(NEW_DOCUMENT.match, lines)) or has_names or (is_tabbed and not may_be_prose):
        return outside > 0 and not phrases
    return outside > 0.5 and len(rows) > 20


def find_layout(lines: Sequence[str], columns: Columns) -> ConllLayout:
    opening = _read_opening(lines, columns)
    rows, names, width = opening.whole_rows, opening.names, opening.width
    if not rows:
        return ConllLayout(opening.separator, width)
    by_column = list(zip(*rows, strict=True))
    token = _chosen(columns.token, opening) if columns.token else column_named(names, _TOKEN_NAMES)
    others = [column for column in range(width) if column != token]
    tagged = [column for column in others if _holds_tags(by_column[column])]
    tagged = [column for column in tagged if column] or tagged
    if columns.tags:
        tags = [_chosen(one, opening) for one in columns.tags.split(",")]
    elif tagged:
        tags = _main_tags(by_column, tagged, names)
    else:  # Bare labels, in a file where few tokens are outside a span.
        last = column_named(names, _TAG_NAMES) or width - 1
        tags = [last] * ("O" in by_column[last])
    if token is None:
        token = _token_column(by_column, [*tags, *tagged])
    marked = [column for column in {*tagged, *tags} if any(map(read_tags, by_column[column]))]
    sentence = [column for column in range(token) if not names and _repeats(by_column[column])]
    sentence += [one for one in [column_named(names, _SENTENCE_NAMES)] if one is not None]
    return ConllLayout(
        opening.separator,
        width,
        token,
        tuple(sorted(tags)),
        set(tags).isdisjoint(marked),
        tuple(sentence),
        column_named(names, _DOCUMENT_NAMES),
        column_named(names, ["annotator"]),
        opening.header_lines,
        0 if columns.tags else len({c for c in marked if not _is_chunks(by_column[c])} - {*tags}),
    )


def _read_opening(lines: Sequence[str], columns: Columns) -> _Opening:
    filled = [at for at, line in enumerate(lines) if line.strip() and not NEW_DOCUMENT.match(line)]
    # A word may start with #, but the others show the layout.
    body = [at for at in filled if not lines[at].startswith("#") or lines[at].split()[1:] == ["O"]]
    body = body or filled

    def is_in_most(mark: str) -> bool:
        return 2 * sum(mark in lines[at] for at in body) > len(body)

    mark = next(filter(is_in_most, "\t;,|"), "")
    separator = mark.strip() or None
    cells = {at: split for at in body if (split := split_cells(lines[at], separator))}
    widths = Counter(len(row) for row in cells.values() if len(row) > 1)
    width = max(sorted(widths), key=widths.__getitem__, default=0)
    first = next((at for at in cells if len(cells[at]) == width and mark in lines[at]), len(lines))
    rest = [row for at, row in cells.items() if at > first]
    if first < HEADER_WITHIN_ROWS and _is_header(cells.get(first, ()), rest, columns):
        return _Opening(separator, width, first + 1, cells[first], rest)
    declared = (_COLUMN_NAMES.sub("", one).split() for one in lines[:1] if _COLUMN_NAMES.match(one))
    return _Opening(separator, width, 0, next(declared, [])[:width], list(cells.values()))


def _is_header(names: Sequence[str], rows: _Rows, columns: Columns) -> bool:
    given = [name for name in [columns.token or "", *(columns.tags or "").split(",")] if name]
    if column_named(names, (name for name in given if not name.strip().isdecimal())) is not None:
        return True
    known = [column_named(names, some) is not None for some in (_TOKEN_NAMES, _TAG_NAMES)]
    # With bare labels, a first row of `Word ORG` is no header.
    has_prefixes = any(read_tags(cell) for row in rows for cell in row[1:])
    return not any(map(is_tag, names)) and (any(known) if has_prefixes else all(known))


def _chosen(choice: str, opening: _Opening) -> int:
    """Return the column that an option gives by its name, or by its number from 1."""
    at = int(choice) - 1 if choice.strip().isdecimal() else column_named(opening.names, [choice])
    if at is None or not 0 <= at < opening.width:
        raise InputError.coded("no_such_conll_column", name=choice.strip(), count=opening.width)
    return at


def _holds_tags(cells: Sequence[str]) -> bool:
    readable = sum(read_tags(cell) is not None for cell in cells)
    return 2 * readable > len(cells) and any(map(is_tag, cells))


def _labels(cell: str) -> set[str]:
    return {tag.label for tag in read_tags(cell) or read_tags(cell, is_bare=True) or ()}


def _is_chunks(cells: Sequence[str]) -> bool:
    return any(_labels(cell) & _CHUNKS for cell in cells)


def _main_tags(by_column: _Rows, tagged: Sequence[int], names: Sequence[str]) -> list[int]:
    """Tag columns that end the row are levels of nesting. Elsewhere, the first one counts."""
    tagged = [column for column in tagged[:-1] if not _is_chunks(by_column[column])] + [tagged[-1]]
    last = [c for at, c in enumerate(tagged) if len(by_column) - c == len(tagged) - at]
    is_nested = not names or any(_NESTED_NAME.search(names[column]) for column in last)
    named = column_named([n if at in tagged else "" for at, n in enumerate(names)], _TAG_NAMES)
    if named is not None and not is_nested:
        return [named]
    for left, right in pairwise(last):
        pairs = zip(*(map(_labels, by_column[column]) for column in (left, right)), strict=True)
        # An inner span seldom has the label of its outer one, but a second opinion often has.
        alike = [outer == inner for outer, inner in pairs if inner]
        is_second_opinion = not is_nested or (len(alike) > 1 and 2 * sum(alike) > len(alike))
        if is_second_opinion and by_column[left] != by_column[right]:
            raise ChoiceError.coded("which_tag_column", left=left + 1, right=right + 1)
    return last or [tagged[0]]


def _repeats(cells: Sequence[str]) -> bool:
    """Whether most cells are empty, or the same as the one above, as a sentence's id is."""
    return 2 * len(list(groupby(filter(None, cells)))) <= len(cells)


def _token_column(by_column: _Rows, tagged: Sequence[int]) -> int:
    """Return the first column that holds no tags, numbers or ids."""
    others = [column for column in range(len(by_column)) if column not in tagged] or [0]
    for column in others:
        ids = sum(bool(_ID.fullmatch(cell)) for cell in by_column[column])
        if not _repeats(by_column[column]) and ids < _MOSTLY * len(by_column[column]):
            return column
    counts_up = by_column[0][:2] in (("1",), ("1", "2"), ("0", "1"))
    return others[counts_up and len(others) > 1]
