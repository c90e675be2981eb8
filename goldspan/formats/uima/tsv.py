"""WebAnno TSV 3. Its offsets are UTF-16 units, and it has no text between its sentences."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from goldspan.corpus.document import MAX_TEXT_CHARACTERS
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.offsets.units import UTF16, UnitOffsets
from goldspan.corpus.span import Range
from goldspan.corpus.tokens import cut_tokens
from goldspan.formats.uima.segments import sentences_of, tokens_of
from goldspan.formats.uima.span_layers import (
    FEATURE,
    RELATION_LAYER,
    LayerAnnotation,
    LayeredText,
    OutputLayer,
    SpanLayer,
    relation_label,
)

HEADER = "#FORMAT=WebAnno TSV"

_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f", "b": "\b"}
_LETTERS = {control: letter for letter, control in _CONTROLS.items()}
_SPECIAL_IN_TEXT = re.compile(r"[\\\0-\n\f-\x1f]")
_SPECIAL_IN_VALUES = re.compile(r"[\\\[\]|_;\t\n*]|-(?=>)")
# A relation's source: its first token, and then its number and the target's, or 0 for none.
_SOURCE = re.compile(r"([\d.-]+)(?:\[(\d+)_(\d+)\])?")
_ROW = re.compile(r"\d+-\d+(?:\.\d+)?\t(\d{1,9})-(\d{1,9})\t([^\t]*)(.*)", re.DOTALL)
_STACKED = re.compile(r"(?:\\.|[^\\|])+", re.DOTALL)
_NUMBERED = re.compile(r"((?:\\.|[^\\])*?)(?:\[(\d+)\])?", re.DOTALL)
# A reader puts one line feed between sentences, so only there and at empty lines is one ended.
_SENTENCE_BORDER = r"\A\n\Z|\n[^\n]*\n"


@dataclass(slots=True)
class _Columns:
    """One layer of the header, and its annotations so far by their numbers."""

    name: str
    is_span: bool
    names: list[str]
    marks: dict[object, LayerAnnotation] = field(default_factory=dict)
    # Each annotation's place among them, by its first token and its number.
    places: dict[tuple[str, str], int] = field(default_factory=dict)


def read_tsv(lines: Iterable[str]) -> LayeredText:
    numbered = enumerate((line.rstrip("\r\n") for line in lines), 1)
    if not (version := re.match(rf"{HEADER} 3\.(\d+)", next(numbered, (1, ""))[1])):
        raise InputError.coded("bad_tsv_header", header=HEADER)
    reader = _TsvReader(java_escapes=int(version[1]) <= 1)
    for number, line in numbered:
        with located(f"line {number}"):
            reader.take(line, number)
    return reader.finish()


class _TsvReader:
    def __init__(self, java_escapes: bool) -> None:
        self._java_escapes = java_escapes
        self._layers: list[_Columns] = []
        self._units = bytearray()
        self._sentence: list[str] = []
        self._links = 0
        # The layer that each joins, its label, and its two ends as keys of `places`.
        self._relations: list[tuple[str, str, tuple[str, str], tuple[str, str]]] = []
        self._token = ""

    def take(self, line: str, number: int) -> None:
        if line.startswith("#T_"):
            name, *features = filter(None, line.strip().partition("=")[2].split("|"))
            self._layers.append(_Columns(name, line.startswith("#T_SP"), features or [""]))
        elif line.startswith("#Text="):
            self._sentence.append(_unescape(line.removeprefix("#Text="), self._java_escapes))
        elif row := _ROW.fullmatch(line):
            start, end = int(row[1]), int(row[2])
            if self._sentence:
                self._place_sentence(start)
            self._token = line.partition("\t")[0]
            self._check_token(start, end, row[3])
            self._take_cells(start, end, row[4].split("\t")[1:], number)
        elif line.strip() and not line.startswith("#"):
            raise InputError.coded("bad_tsv_token")

    def _place_sentence(self, start: int) -> None:
        gap = start - len(self._units) // 2
        if gap < 0 or start > 2 * MAX_TEXT_CHARACTERS:
            raise InputError.coded("bad_tsv_sentence", start=start)
        filler = ("\n" if self._units else " ").ljust(gap)[:gap]
        self._units += (filler + "\n".join(self._sentence)).encode("utf-16-le", "surrogatepass")
        self._sentence.clear()

    def _check_token(self, start: int, end: int, token: str) -> None:
        there = self._units[2 * start : 2 * end].decode("utf-16-le", "replace")
        # Early versions escaped tokens too.
        if start > end or there not in (token, _unescape(token, self._java_escapes)):
            raise InputError.coded("tsv_token_differs", start=start, end=end)

    def _take_cells(self, start: int, end: int, cells: list[str], line: int) -> None:
        if len(cells) < sum(len(layer.names) for layer in self._layers):
            raise InputError.coded("tsv_row_too_short")
        remaining = iter(cells)
        for layer in self._layers:
            stacks = {
                name: [] if cell == "_" else _STACKED.findall(cell)
                for name, cell in zip(layer.names, remaining, strict=False)
            }
            if layer.is_span:
                self._take_spans(layer, stacks, (start, end), line)
            elif layer.names[-1].startswith("BT_"):
                self._take_relations(layer, stacks)
            else:
                self._links += max(map(len, stacks.values()))

    def _take_relations(self, layer: _Columns, stacks: dict[str, list[str]]) -> None:
        """A relation stands in the row of its target's first token."""
        *features, base = layer.names
        for level, cell in enumerate(stacks[base]):
            if not (source := _SOURCE.fullmatch(cell)):
                raise InputError.coded("tsv_uneven_columns", name=layer.name)
            cells = {name: "".join(stacks[name][level : level + 1]) for name in features}
            parts = {name: _NUMBERED.fullmatch(one) for name, one in cells.items()}
            values = {name: _unescape(p[1]) for name, p in parts.items() if p and p[1] != "*"}
            ends = (source[1], source[2] or "0"), (self._token, source[3] or "0")
            label = relation_label(layer.name, values)
            self._relations.append((base.removeprefix("BT_"), label, *ends))

    def _take_spans(
        self, layer: _Columns, stacks: dict[str, list[str]], at: Range, line: int
    ) -> None:
        plain = {name: stack for name, stack in stacks.items() if not _is_slot(name)}
        # A layer that has only slots shows its spans in their roles' column.
        shown = plain or dict([next(iter(stacks.items()))])
        if len(set(map(len, shown.values()))) > 1:
            raise InputError.coded("tsv_uneven_columns", name=layer.name)
        for level, cells in enumerate(zip(*shown.values(), strict=True)):
            parts = [_NUMBERED.fullmatch(cell) for cell in cells]
            key = (parts[0] and parts[0][2]) or (line, level)
            if known := layer.marks.get(key):
                layer.marks[key] = known._replace(end=at[1])
                continue
            values = {
                name: _unescape(part[1])
                for name, part in zip(plain, parts, strict=False)
                if name and part and part[1] != "*"
            }
            # A relation may leave out the number of a span that is alone on its token.
            layer.places.setdefault((self._token, "0"), len(layer.marks))
            layer.places[self._token, key if isinstance(key, str) else "0"] = len(layer.marks)
            layer.marks[key] = LayerAnnotation(*at, values)
            self._links += sum(
                len(set(stack[level : level + 1]) - {"_", "*"})
                for name, stack in stacks.items()
                if "." in name and not name.startswith("ROLE_")
            )

    def finish(self) -> LayeredText:
        text = self._units.decode("utf-16-le", "surrogatepass")
        offsets, layered = UnitOffsets(text, UTF16), LayeredText(text, links=self._links)
        for layer in filter(lambda layer: layer.marks, self._layers):
            marks = [
                LayerAnnotation(offsets.to_code_point(start), offsets.to_code_point(end), values)
                for start, end, values, _ in layer.marks.values()
            ]
            features = [name for name in layer.names if name and not _is_slot(name)]
            layered.layers[layer.name] = SpanLayer(features, marks)
        places = {layer.name: layer.places for layer in self._layers}
        for name, label, *ends in self._relations:
            source, target = map(places.get(name, {}).get, ends)
            if source is None or target is None:
                layered.links += 1
            else:
                layered.relate(name, source, label, target)
        return layered


def _is_slot(column: str) -> bool:
    return column.startswith("ROLE_") or "." in column


def _unescape(written: str, java: bool = False) -> str:
    pattern = r"\\(u[0-9a-fA-F]{4}|.)" if java else r"\\(.)"

    def character(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else _CONTROLS.get(code, code)

    return re.sub(pattern, character, written, flags=re.DOTALL)


def _escape(special: re.Pattern[str], text: str) -> str:
    return special.sub(lambda match: "\\" + _LETTERS.get(match[0], match[0]), text)


def tsv_lines(text: str, marks: Sequence[LayerAnnotation], schema: OutputLayer) -> Iterator[str]:
    """Yield the lines of a TSV file.

    The annotations must be trimmed. A token that one ends in is written as two.
    """
    tokens = cut_tokens(tokens_of(text), {edge for mark in marks for edge in mark[:2]})
    stacks = defaultdict(list)
    for number, mark in enumerate(marks, 1):
        for index in range(*(bisect_left(tokens, (edge, 0)) for edge in mark[:2])):
            stacks[index].append((number, mark))
    # A number joins a mark's rows, and tells it from those that it is stacked with.
    numbered = {
        number
        for index, stack in stacks.items()
        for number, mark in stack
        if len(stack) > 1 or mark[:2] != tokens[index]
    }
    features = [schema.feature] + [f for f in schema.features[1:] if any(f in m[2] for m in marks)]
    sentences = sentences_of(text, tokens, _SENTENCE_BORDER)
    rows = [range(*(bisect_left(tokens, (edge, 0)) for edge in one)) for one in sentences]
    names = [f"{n}-{place}" for n, own in enumerate(rows, 1) for place in range(1, len(own) + 1)]
    firsts = [bisect_left(tokens, (mark.start, 0)) for mark in marks]
    relations = _relation_cells(marks, firsts, names, numbered)
    yield from (f"{HEADER} 3.3", "#T_SP=" + "|".join([schema.layer, *features]))
    yield from [f"#T_RL={RELATION_LAYER}|{FEATURE}|BT_{schema.layer}"] * bool(relations) + [""]
    offsets = UnitOffsets(text, UTF16)
    for (start, end), indexes in zip(sentences, rows, strict=True):
        yield ""
        for line in text[start:end].split("\n"):
            yield f"#Text={_escape(_SPECIAL_IN_TEXT, line)}"
        for index in indexes:
            cells = [
                "|".join(_cell(m, name, n in numbered and n) for n, m in stacks[index]) or "_"
                for name in features
            ]
            if relations:
                cells += map("|".join, zip(*relations.get(index, [("_", "_")]), strict=True))
            at = "-".join(str(offsets.to_unit(edge)) for edge in tokens[index])
            yield "\t".join([names[index], at, text[slice(*tokens[index])], *cells, ""])


def _relation_cells(
    marks: Sequence[LayerAnnotation],
    firsts: Sequence[int],
    names: Sequence[str],
    numbered: set[int],
) -> dict[int, list[tuple[str, str]]]:
    """Return the label and source of the relations that end at each token."""
    found = defaultdict(list)
    for source, mark in enumerate(marks):
        for label, target in mark.relations:
            numbers = [at + 1 if at + 1 in numbered else 0 for at in (source, target)]
            suffix = f"[{numbers[0]}_{numbers[1]}]" * any(numbers)
            cell = _cell(LayerAnnotation(0, 0, {FEATURE: label}), FEATURE, 0)
            found[firsts[target]].append((cell, names[firsts[source]] + suffix))
    return found


def _cell(mark: LayerAnnotation, feature: str, number: int) -> str:
    # The format has no escape for a carriage return, which would end the row.
    value = str(mark.values.get(feature, "")).replace("\r\n", "\n").replace("\r", "\n")
    return (_escape(_SPECIAL_IN_VALUES, value) or "*") + (f"[{number}]" if number else "")
