"""BRAT standoff: `id.txt` with `id.ann`. See https://brat.nlplab.org/standoff.html."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.quote_check import check_offsets
from goldspan.corpus.span import AttributeValue, Span
from goldspan.corpus.tokens import LINE_BREAKS, lines
from goldspan.formats.brat.config_files import BratConfig
from goldspan.formats.files.file_names import file_stem, write_new
from goldspan.formats.files.source import Source
from goldspan.formats.plain_text import document_of
from goldspan.formats.records import Annotated, ReadOptions, Record, Records, note_losses
from goldspan.formats.span_ids import span_ids, unused_ids
from goldspan.guidelines.guideline import Guideline

_SPAN = re.compile(
    r"\s*(T\S*)\s+(\S+)\s+(\d{1,12}) +(\d{1,12})((?: *; *\d{1,12} +\d{1,12})*)(?:\s(.*))?",
    re.DOTALL | re.ASCII,
)
_ATTRIBUTE = re.compile(r"[AM]\S*\s+(\S+)\s+(\S+)(?:\s+(\S+))?\s*")
_NOTE = re.compile(r"#\S*\s+AnnotatorNotes\s+(\S+)\t(.*)", re.DOTALL)
_OTHER = re.compile(r"[REAMN#*]\S*\t\S.*", re.DOTALL)
_REFERENCE = re.compile(r"[ :]([TRE]\d\S*)")
_SPAN_ID = re.compile(r"T\d\S*")
_ON_ONE_LINE = str.maketrans(dict.fromkeys(LINE_BREAKS + "\t", " "))


def read_brat(text_file: Source, ann_file: Source, options: ReadOptions) -> Records:
    document = document_of(text_file, text_file.read_text(options.encoding))
    spans: dict[str, Span] = {}
    others = []
    content = ann_file.read_text(options.encoding).removeprefix("\ufeff")
    for number, line in enumerate(content.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        try:
            if match := _SPAN.fullmatch(line):
                span = _read_span(match, document.text)
                if spans.setdefault(match[1], span) is not span:
                    raise InputError.coded("brat_id_twice", id=span.id)
            elif _OTHER.fullmatch(line) or _ATTRIBUTE.fullmatch(line):
                others.append((number, line))
            elif line.strip():
                raise InputError.coded("bad_brat_line")
        except InputError as error:
            raise error.at(f"{ann_file.place}:{number}") from None
    carried = _attach_all(others, spans, ann_file.place) if others else ()
    yield Record(
        ann_file.place, document, Annotation(tuple(spans.values()), carried={"brat": carried})
    )


def _read_span(match: re.Match[str], text: str) -> Span:
    span_id, label, start, end, more, quote = match.groups()
    if not more:
        span = Span(int(start), int(end), label, id=span_id)
        if span.end > len(text) or quote != text[span.start : span.end]:
            check_offsets(text, span.extent, quote or None)
        return span
    ranges = [(int(a), int(b)) for a, b in map(str.split, f"{start} {end}{more}".split(";"))]
    check_offsets(text, ranges, quote or None)
    return Span.over(ranges, label, id=span_id)


def _attach_all(
    others: list[tuple[int, str]], spans: dict[str, Span], place: str
) -> tuple[str, ...]:
    """Give attributes and notes to their spans, and return the lines that are left."""
    known = {*spans, *(line.split()[0] for _, line in others)}
    for number, line in others:
        if missing := _references(line) - known:
            raise InputError.coded("brat_missing_id", place=place, number=number, id=min(missing))
    return tuple(line for _, line in others if not _attach(line, spans))


def _attach(line: str, spans: dict[str, Span]) -> bool:
    """Give an attribute or note to its span, unless the span has that one already."""
    if (match := _ATTRIBUTE.fullmatch(line)) and (span := spans.get(match[2])):
        if match[1] not in span.attributes:
            attributes = {**span.attributes, match[1]: match[3] or True}
            spans[match[2]] = replace(span, attributes=attributes)
            return True
    elif (match := _NOTE.fullmatch(line)) and (span := spans.get(match[1])) and span.note is None:
        spans[match[1]] = replace(span, note=match[2].rstrip())
        return True
    return False


def _references(line: str) -> set[str]:
    fields = line.split("\t")
    return set(_REFERENCE.findall(fields[1] if len(fields) > 1 else line))


def write_brat(
    documents: Annotated, folder: Path, notes: Notes, guideline: Guideline, *, split_lines: bool
) -> None:
    """Write a `.txt` and an `.ann` file for each document, and BRAT's configuration.

    With `split_lines`, a span becomes a fragment for each line, as the brat editor demands.
    """
    config = BratConfig(guideline)
    for document, annotation in documents:
        note_losses(annotation, notes, carries="brat", keeps=("attributes", "note", "fragments"))
        spans = [_by_lines(span, document.text, notes, split_lines) for span in annotation.spans]
        ann_lines = list(_lines(document.text, spans, annotation.carried.get("brat", ()), notes))
        config.observe(ann_lines)
        stem = file_stem(document.id, notes)
        write_new(folder, f"{stem}.txt", document.text)
        write_new(folder, f"{stem}.ann", "".join(f"{line}\n" for line in ann_lines))
    write_new(folder, "annotation.conf", config.annotation_conf())
    write_new(folder, "visual.conf", config.visual_conf())


def _by_lines(span: Span, text: str, notes: Notes, split: bool) -> Span:
    extent = tuple(line for fragment in span.extent for line in lines(text, *fragment))
    if extent == span.extent or not extent:
        return span
    if not split:
        notes.add("brat_line_break")
        return span
    notes.add("brat_line_fragments")
    return replace(span, start=extent[0][0], end=extent[-1][1], fragments=extent)


def _lines(text: str, spans: Sequence[Span], carried: Sequence[str], notes: Notes) -> Iterator[str]:
    carried = _without_dangling(carried, {span.id for span in spans}, notes)
    taken = {span.id for span in spans} | {line.split()[0] for line in carried}
    attribute_ids, note_ids = unused_ids("A", taken), unused_ids("#", taken)
    for span_id, span in zip(span_ids(spans, _SPAN_ID.fullmatch), spans, strict=True):
        offsets = ";".join(f"{start} {end}" for start, end in span.extent)
        yield f"{span_id}\t{span.label} {offsets}\t{span.quote(text).translate(_ON_ONE_LINE)}"
        for name, value in span.attributes.items():
            if value is False or value == "":
                notes.add("brat_false_attribute")
                continue
            shown = "" if value is True else f" {_one_word(value, notes)}"
            yield f"{next(attribute_ids)}\t{_one_word(name, notes)} {span_id}{shown}"
        if span.note is not None:
            note = re.sub(r"[\r\n]", " ", span.note).rstrip()
            notes.add("brat_note_changed", note != span.note)
            yield f"{next(note_ids)}\tAnnotatorNotes {span_id}\t{note}"
    yield from carried


def _one_word(value: AttributeValue, notes: Notes) -> str:
    word = re.sub(r"\s|^$", "_", str(value))
    notes.add("brat_attribute_spaces", word != str(value))
    return word


def _without_dangling(carried: Sequence[str], present: set[str | None], notes: Notes) -> list[str]:
    kept = list(carried)
    while True:
        known = present | {line.split()[0] for line in kept}
        whole = [line for line in kept if _references(line) <= known]
        if len(whole) == len(kept):
            return kept
        notes.add("brat_dangling_item", len(kept) - len(whole))
        kept = whole
