"""JSON Lines, one document a line. It is written in goldspan's, Prodigy's or doccano's dialect."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.details import given_to_json, related, with_ids
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.offset_check import lies_on_words
from goldspan.corpus.offsets.units import CODE_POINTS, ways_that_differ
from goldspan.corpus.span import Span
from goldspan.formats.files.source import Source
from goldspan.formats.flat_details import continuous
from goldspan.formats.json.json_documents import OFFSET_UNIT, read_object
from goldspan.formats.json.json_relations import goldspan_relations, prodigy_relations
from goldspan.formats.json.typed_values import document_fields, flat_details, parse_json
from goldspan.formats.records import DETAILS, Annotated, ReadOptions, Records, note_losses


def read_jsonl(source: Source, options: ReadOptions) -> Records:
    filled = (row for row in enumerate(source.lines(options.encoding), 1) if row[1].strip())
    for number, (line_number, line) in enumerate(filled, 1):
        place = f"{source.place}:{line_number}"
        try:
            item = parse_json(line.rstrip("\r\n"), source.place, line_number)
            yield from read_object(item, place, f"{source.stem}-{number}", options, source.stem)
        except InputError as error:
            yield error


def _goldspan(document: Document, annotation: Annotation, notes: Notes) -> dict[str, Any]:
    note_losses(annotation, notes, carries="jsonl", keeps=DETAILS)
    given = annotation.spans
    if any(span.relations for span in given):
        given = with_ids(given)
    spans = [_span_object(span, document.text) for span in given]
    meta = {"meta": dict(document.metadata)} if document.metadata else {}
    fields = document_fields(document)
    line = {"id": document.id, "text": document.text, **fields, **meta, "spans": spans}
    return line | ({"relations": relations} if (relations := goldspan_relations(given)) else {})


def _span_object(span: Span, text: str) -> dict[str, Any]:
    optional = {
        "fragments": span.fragments or None,
        "id": span.id,
        "entity": span.entity,
        "confidence": span.confidence,
        "attributes": dict(span.attributes) or None,
        "codes": list(map(given_to_json, span.codes)) or None,
        "triggers_event": span.event,
        "note": span.note,
    }
    always = {"start": span.start, "end": span.end, "label": span.label, "text": span.quote(text)}
    return always | {name: value for name, value in optional.items() if value is not None}


def _prodigy(document: Document, annotation: Annotation, notes: Notes) -> dict[str, Any]:
    note_losses(annotation, notes, carries="jsonl", keeps=("attributes", "codes", "relations"))
    spans, text = continuous(annotation.spans), document.text
    written = [_span_object(replace(span, id=None), text) for span in spans]
    line = {"text": text, "meta": flat_details(document), "spans": written, "answer": "accept"}
    if any(span.relations for span in spans):
        line["tokens"], placed, line["relations"] = prodigy_relations(text, spans)
        line["spans"] = [one | place for one, place in zip(written, placed, strict=True)]
    return line


def _doccano(document: Document, annotation: Annotation, notes: Notes) -> dict[str, Any]:
    note_losses(annotation, notes, carries="jsonl", keeps=["relations"])
    # doccano gives `id` numbers of its own, and keeps other keys as they are.
    line = flat_details(document)
    line["text"] = document.text
    spans = continuous(annotation.spans)
    # It has no quotes, so a span that cuts a word would cast doubt on the unit.
    is_ragged = not all(lies_on_words(document.text, span.extent) for span in spans)
    if is_ragged and ways_that_differ(document.text):
        line[OFFSET_UNIT] = CODE_POINTS
    carries = any(json.loads(one)[0] == "relations" for one in annotation.carried.get("jsonl", ()))
    if not (carries or any(span.relations for span in spans)):
        return line | {"label": [[span.start, span.end, span.label] for span in spans]}
    # What is carried names the spans by the ids that they came with.
    ids = {id(s): _number_or_text(s.id) if carries else n for n, s in enumerate(spans)}
    entities = [
        {"id": ids[id(s)], "label": s.label, "start_offset": s.start, "end_offset": s.end}
        for s in spans
    ]
    relations = [
        {"id": number, "from_id": ids[id(source)], "to_id": ids[id(target)], "type": one.label}
        for number, (source, one, target) in enumerate(related(spans))
    ]
    return line | {"entities": entities, "relations": relations}


def _number_or_text(span_id: str | None) -> int | str | None:
    return int(span_id) if span_id and span_id.isdecimal() else span_id


_DIALECTS: dict[str, Callable[[Document, Annotation, Notes], dict[str, Any]]] = {
    "jsonl": _goldspan,
    "prodigy": _prodigy,
    "doccano": _doccano,
}


def write_jsonl(documents: Annotated, path: Path, notes: Notes, dialect: str) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        for document, annotation in documents:
            line = _DIALECTS[dialect](document, annotation, notes)
            for key, entry in map(json.loads, annotation.carried.get("jsonl", ())):
                line.setdefault(key, []).append(entry)
            stream.write(dump_line(line) + "\n")


def dump_line(value: object) -> str:
    """Return JSON that stays on one line even for readers that split at Unicode's line breaks."""
    line = json.dumps(value, ensure_ascii=False)
    for character in "\x85\u2028\u2029":
        line = line.replace(character, f"\\u{ord(character):04x}")
    return line
