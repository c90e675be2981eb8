"""JSON Lines, one document a line, in goldspan's, Prodigy's or doccano's dialect."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from goldspan.corpus.annotation import Annotation, Status
from goldspan.corpus.details import given_to_json, related, with_ids
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.quote_check import check_offsets
from goldspan.corpus.span import AttributeValue, Code, Span
from goldspan.formats.fields import cell_text
from goldspan.formats.files.source import Source
from goldspan.formats.flat_details import continuous
from goldspan.formats.json.json_relations import (
    goldspan_relations,
    prodigy_relations,
    with_json_relations,
)
from goldspan.formats.json.typed_values import (
    a_list,
    an_object,
    document_fields,
    document_from,
    flat_details,
    offset,
    parse_json,
)
from goldspan.formats.records import DETAILS, Annotated, ReadOptions, Record, Records, note_losses

_SPAN_LISTS = ("spans", "entities", "annotations", "label", "labels")
_SPAN_KEYS = {
    **{key: key for key in ("start", "end", "label", "text", "fragments", "id", "entity", "note")},
    **{"start_offset": "start", "end_offset": "end", "attributes": "attributes"},
}
_CARRIED_LISTS = ("relations", "Comments")
# What Prodigy works out for itself when it loads a task.
_DERIVED = ("tokens", "_task_hash", "_input_hash", "_view_id", "_is_binary", "_timestamp")
_DERIVED_IN_SPANS = ("token_start", "token_end", "input_hash")


def read_jsonl(source: Source, options: ReadOptions) -> Records:
    filled = (row for row in enumerate(source.lines(options.encoding), 1) if row[1].strip())
    for number, (line_number, line) in enumerate(filled, 1):
        place = f"{source.place}:{line_number}"
        try:
            item = parse_json(line.rstrip("\r\n"), source.place, line_number)
            yield read_object(item, place, f"{source.stem}-{number}", options)
        except InputError as error:
            yield error


def read_object(item: object, place: str, default_id: str, options: ReadOptions) -> Record:
    """Read one document, with any spans, from a JSON object in any of the dialects."""
    with located(place):
        values = dict(an_object(item, "each document"))
        if {"annotation_id", "lead_time"} <= values.keys():
            raise InputError.coded("json_min_row")
        keys = {key.strip().lower(): key for key in values}
        # A `label` or `labels` of strings classes the whole document: it is metadata.
        span_keys = [keys[n] for n in _SPAN_LISTS if n in keys and _lists_spans(n, values[keys[n]])]
        listed = [span for key in span_keys for span in a_list(values.pop(key), key)]
        carried = tuple(
            json.dumps([key, entry])
            for key in _CARRIED_LISTS
            for entry in a_list(values.pop(key, None), key)
        )
        answer = str(values.pop(keys.get("answer", "answer"), "")).strip().lower()
        annotator = values.pop("_annotator_id", values.pop("_session_id", None))
        if "_input_hash" in values:
            default_id = cell_text(values["_input_hash"])
        document = document_from(_flatten(values, options.notes), options.columns, default_id)
        spans = []
        try:
            for entry in listed:
                spans.append(_read_span(entry, document.text, options.notes))
        except InputError as error:
            raise error.at(f"span {len(spans) + 1}") from None
    if not span_keys and not answer:
        return Record(place, document)
    status = Status.SKIPPED if answer in ("reject", "ignore") else Status.DONE
    annotation = with_json_relations(Annotation(tuple(spans), status, {"jsonl": carried}))
    return Record(place, document, annotation, annotator and str(annotator))


def _lists_spans(name: str, value: object) -> bool:
    if name in ("spans", "entities"):
        return value is not None
    return isinstance(value, list) and not (value and all(isinstance(e, str) for e in value))


def _flatten(values: dict[str, Any], notes: Notes) -> dict[str, Any]:
    """Lift the entries of `meta` to the top, where nothing there has the same name."""
    notes.add("prodigy_tokens", "tokens" in values)
    flat = {key: value for key, value in values.items() if key not in _DERIVED}
    if "text" not in flat and isinstance(flat.get("data"), str):  # doccano before 1.7
        flat["text"] = flat.pop("data")
    if isinstance(meta := flat.get("meta"), dict):
        del flat["meta"]
        flat |= {f"meta.{key}" if key in flat else key: value for key, value in meta.items()}
    return flat


@lru_cache(maxsize=256)
def _usual_keys(keys: tuple[str, ...]) -> tuple[str, ...]:
    """Give a span's standard keys their usual names, and leave its attributes as they are."""
    return tuple(_SPAN_KEYS.get(key.strip().lower(), key) for key in keys)


def _read_span(entry: object, text: str, notes: Notes) -> Span:
    if isinstance(entry, list) and len(entry) == 3:
        rest = {"start": entry[0], "end": entry[1], "label": entry[2]}
    elif isinstance(entry, dict):
        rest = dict(zip(_usual_keys(tuple(entry)), entry.values(), strict=True))
    else:
        raise InputError.coded("bad_json_span")
    start, end = offset(rest.pop("start", None)), offset(rest.pop("end", None))
    label, quote = rest.pop("label", None), rest.pop("text", None)
    if not (label := "" if label is None else cell_text(label).strip()):
        raise InputError.coded("span_without_label")
    for derived in _DERIVED_IN_SPANS:
        rest.pop(derived, None)
    span = Span(start, end, label, **_details(rest, notes)) if rest else Span(start, end, label)
    check_offsets(text, span.extent, None if quote is None else cell_text(quote))
    return span


def _details(given: dict[str, Any], notes: Notes) -> dict[str, Any]:
    rest = {key: value for key, value in given.items() if value is not None}
    details: dict[str, Any] = {
        name: cell_text(rest.pop(name)) for name in ("id", "entity", "note") if name in rest
    }
    if isinstance(codes := rest.get("codes"), list) and all(map(_is_code, codes)):
        details["codes"] = [_read_code(one) for one in rest.pop("codes")]
    if isinstance(rest.get("triggers_event"), str):
        details["event"] = rest.pop("triggers_event")
    if pairs := a_list(rest.pop("fragments", None), "fragments"):
        if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
            raise InputError.coded("bad_json_fragments")
        details["fragments"] = tuple((offset(start), offset(end)) for start, end in pairs)
    if isinstance(rest.get("confidence"), int | float) and 0 <= rest["confidence"] <= 1:
        details["confidence"] = float(rest.pop("confidence"))
    if rest:
        attributes = {**an_object(rest.pop("attributes", {}), "`attributes`"), **rest}
        details["attributes"] = _plain_attributes(attributes, notes)
    return details


def _is_code(entry: object) -> bool:
    return isinstance(entry, dict) and all(entry.get(key) for key in ("system", "value"))


def _read_code(entry: dict[str, Any]) -> Code:
    confidence = entry.get("confidence")
    words = (cell_text(entry.get(key) or "") for key in ("system", "value", "name"))
    return Code(
        next(words), next(words), next(words), confidence if isinstance(confidence, float) else None
    )


def _plain_attributes(given: Mapping[str, Any], notes: Notes) -> dict[str, AttributeValue]:
    plain = {name: value for name, value in given.items() if isinstance(value, AttributeValue)}
    notes.add("nested_attribute", len(given) - len(plain))
    return plain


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
