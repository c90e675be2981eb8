"""BRAT standoff: `id.txt` with `id.ann`. See https://brat.nlplab.org/standoff.html."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.corpus.tokens import LINE_BREAKS, lines
from goldspan.formats.brat.config_files import BratConfig
from goldspan.formats.brat.detail_lines import DetailWriter, Line, attached, dangling
from goldspan.formats.files.file_names import file_stem, write_new
from goldspan.formats.files.source import Source
from goldspan.formats.plain_text import document_of
from goldspan.formats.records import DETAILS, Annotated, ReadOptions, Record, Records, note_losses
from goldspan.formats.span_ids import span_ids
from goldspan.guidelines.guideline import Guideline

_SPAN = re.compile(
    r"\s*(T\S*)\s+(\S+)\s+(\d{1,12}) +(\d{1,12})((?: *; *\d{1,12} +\d{1,12})*)(?:\s(.*))?",
    re.DOTALL | re.ASCII,
)
# An editor may have turned the tab after an id into spaces.
_OTHER = re.compile(r"[REAMN#*]\S*\t\S.*|(?:[REAMN#]\d+|\*) +\S+\s+\S.*", re.DOTALL)
_SPAN_ID = re.compile(r"T\d\S*")
_ON_ONE_LINE = str.maketrans(dict.fromkeys(LINE_BREAKS + "\t", " "))


def read_brat(text_file: Source, ann_file: Source, options: ReadOptions) -> Records:
    """A bad line that is not a span's is an error of its own, so the rest can still be imported."""
    document = document_of(text_file, text_file.read_text(options.encoding))
    spans: dict[str, Span] = {}
    others: dict[Line, int] = {}
    content = ann_file.read_text(options.encoding).removeprefix("\ufeff")
    # Where a text has CRLF, brat leaves the carriage return in a span's quote.
    ann_lines = content.replace("\r\n", "\n").split("\n" if "\n" in content else "\r")
    quotes, numbers = list[str | None](), []
    for number, line in enumerate(ann_lines, 1):
        try:
            if match := _SPAN.fullmatch(line):
                span = _read_span(match)
                quotes.append(_quote(match, span, document.text))
                numbers.append(number)
                if spans.setdefault(match[1], span) is not span:
                    raise InputError.coded("brat_id_twice", id=span.id)
            elif _OTHER.fullmatch(line):
                others[Line(line)] = number
            elif _SPAN_ID.match(line.lstrip()):
                raise InputError.coded("bad_brat_line")
            elif line.strip():
                yield InputError.coded("bad_brat_line").at(f"{ann_file.place}:{number}")
        except InputError as error:
            raise error.at(f"{ann_file.place}:{number}") from None
    placed = options.offsets.placed(
        document.text, list(spans.values()), quotes, lambda at: f"{ann_file.place}:{numbers[at]}"
    )
    found, carried = list(placed), list[str]()
    if others:
        for one, name in dangling(list(others), spans).items():
            number = others.pop(one)
            yield InputError.coded("brat_missing_id", place=ann_file.place, number=number, id=name)
        found, carried = attached(found, list(others))
        options.notes.add("brat_line_carried", len(carried))
    annotation = Annotation(tuple(found), carried={"brat": tuple(carried)})
    yield Record(ann_file.place, document, annotation)


def _read_span(match: re.Match[str]) -> Span:
    span_id, label, start, end, more, _ = match.groups()
    if not more:
        return Span(int(start), int(end), label, id=span_id)
    ranges = [(int(a), int(b)) for a, b in map(str.split, f"{start} {end}{more}".split(";"))]
    return Span.over(ranges, label, id=span_id)


def _quote(match: re.Match[str], span: Span, text: str) -> str | None:
    """A file may list fragments, and so their words, in another order than the text's."""
    if not (span.fragments and match[6]):
        return match[6] or None
    listed = map(str.split, f"{match[3]} {match[4]}{match[5]}".split(";"))
    words = " ".join(text[int(start) : int(end)] for start, end in listed)
    return span.quote(text) if words.split() == match[6].split() else match[6]


def write_brat(
    documents: Annotated, folder: Path, notes: Notes, guideline: Guideline, *, split_lines: bool
) -> None:
    """Write a `.txt` and an `.ann` file for each document, and BRAT's configuration.

    With `split_lines`, a span becomes a fragment for each line, as the brat editor demands.
    """
    config = BratConfig(guideline)
    for document, annotation in documents:
        note_losses(annotation, notes, carries="brat", keeps=DETAILS - {"confidence"})
        spans = [_by_lines(span, document.text, notes, split_lines) for span in annotation.spans]
        written = replace(annotation, spans=tuple(spans))
        ann_lines = list(_lines(document.text, written, guideline, notes))
        config.observe(ann_lines)
        stem = file_stem(document.id, notes)
        write_new(folder, f"{stem}.txt", document.text)
        write_new(folder, f"{stem}.ann", "".join(f"{line}\n" for line in ann_lines))
    write_new(folder, "annotation.conf", config.annotation_conf())
    write_new(folder, "visual.conf", config.visual_conf())


def _by_lines(span: Span, text: str, notes: Notes, split: bool) -> Span:
    if text[span.start : span.end].isprintable():
        return span
    extent = tuple(line for fragment in span.extent for line in lines(text, *fragment))
    if extent == span.extent or not extent:
        return span
    if not split:
        notes.add("brat_line_break")
        return span
    notes.add("brat_line_fragments")
    return replace(span, start=extent[0][0], end=extent[-1][1], fragments=extent)


def _lines(text: str, annotation: Annotation, guideline: Guideline, notes: Notes) -> Iterator[str]:
    ids = list(span_ids(annotation.spans, _SPAN_ID.fullmatch))
    details = DetailWriter(annotation, ids, guideline, notes)
    for span_id, span in zip(ids, annotation.spans, strict=True):
        offsets = ";".join(f"{start} {end}" for start, end in span.extent)
        yield f"{span_id}\t{span.label} {offsets}\t{span.quote(text).translate(_ON_ONE_LINE)}"
        if span.attributes or span.note is not None:
            yield from details.of_span(span)
    yield from details.others()
