"""Read a document and its spans from a JSON object, in any of the layouts."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.offset_check import OffsetCheck
from goldspan.corpus.span import AttributeValue, Code, Span
from goldspan.formats.columns.tagged_tokens import (
    TaggedToken,
    joined,
    read_tags,
    tagged_spans,
    token_ranges,
)
from goldspan.formats.fields import cell_text, names_text
from goldspan.formats.json.json_layouts import take_span_lists, usual_span_keys
from goldspan.formats.json.json_relations import with_json_relations
from goldspan.formats.json.typed_values import a_list, an_object, document_from, offset
from goldspan.formats.records import ReadOptions, Record

# Says what a document's offsets count, where that can't be told from its words.
OFFSET_UNIT = "offset_unit"
_CARRIED_LISTS = ("relations", "Comments")
_TAG_LISTS = ("ner_tags", "tags", "labels", "ner")
# Other tools' names for a document's fields.
_FIELD_NAMES = {"data": "text", "full_text": "text", "dataset_type": "split"}
# What a tool works out for itself when it loads a document.
_DERIVED = ("tokens", "sents", "_task_hash", "_input_hash", "_view_id", "_is_binary", "_timestamp")
_DERIVED_IN_SPANS = ("token_start", "token_end", "input_hash", "recognition_metadata")


def read_object(
    item: object, place: str, default_id: str, options: ReadOptions, file_stem: str
) -> list[Record]:
    """Return a record for each annotator of the document, or one with no annotation."""
    with located(place):
        values = _values(item)
        is_unread = options.needs_annotator and values.get("annotations") == []
        tokens = _take_tagged_tokens(values, options)
        lists = take_span_lists(values, predictions=options.predictions) if tokens is None else []
        carried = tuple(
            json.dumps([key, entry])
            for key in _CARRIED_LISTS
            for entry in a_list(values.pop(key, None), key)
        )
        if "_input_hash" in values:
            default_id = cell_text(values["_input_hash"])
        unit = values.pop(OFFSET_UNIT, None)
        check = OffsetCheck(str(unit), options.notes) if unit else options.offsets
        document = document_from(_flatten(values, options), options.columns, default_id)
        unnamed = file_stem if options.needs_annotator else None
        if tokens:
            return [Record(place, document, _tagged(document.text, tokens), unnamed)]
        records = []
        for one in () if is_unread else lists:
            spans = _read_spans(one.entries, document.text, check, options.notes)
            annotation = with_json_relations(Annotation(spans, one.status, {"jsonl": carried}))
            annotator = cell_text(one.annotator) if one.annotator else unnamed
            records.append(Record(place, document, annotation, annotator))
    return records or [Record(place, document)]


def _values(item: object) -> dict[str, Any]:
    # spaCy's training data is a pair: the text, and an object with its `entities`.
    if isinstance(item, list) and list(map(type, item)) == [str, dict]:
        return {**item[1], "text": item[0]}
    values = dict(an_object(item, "each document"))
    if {"annotation_id", "lead_time"} <= values.keys():
        raise InputError.coded("json_min_row")
    return values


def _flatten(values: dict[str, Any], options: ReadOptions) -> dict[str, Any]:
    """Lift the entries of `meta` to the top, where nothing there has the same name."""
    first = tokens[0] if isinstance(tokens := values.get("tokens"), list) and tokens else None
    options.notes.add("prodigy_tokens", isinstance(first, dict) and "text" in first)
    flat = {key: value for key, value in values.items() if key not in _DERIVED}
    for theirs, ours in _FIELD_NAMES.items():
        if (
            ours not in flat
            and isinstance(flat.get(theirs), str)
            and theirs != options.columns.text
        ):
            flat[ours] = flat.pop(theirs)
    if isinstance(meta := flat.get("meta"), dict):
        del flat["meta"]
        flat |= {f"meta.{key}" if key in flat else key: value for key, value in meta.items()}
    return flat


def _take_tagged_tokens(values: dict[str, Any], options: ReadOptions) -> list[TaggedToken] | None:
    """Remove `tokens` and their tags, as in Hugging Face's datasets. They can be the text."""
    keys = {key.strip().lower(): key for key in values}
    words = values.get(keys.get("tokens", ""))
    if not (words and isinstance(words, list) and all(isinstance(word, str) for word in words)):
        return None
    # Our own export has the spans too, and those keep their overlaps.
    spans = values.get("spans")
    if "text" in values and isinstance(spans, list) and all(isinstance(s, dict) for s in spans):
        return None
    if not names_text([*values, *(_FIELD_NAMES.get(key, "") for key in values)], options.columns):
        values["text"] = joined([TaggedToken(word, ()) for word in words])
    given = {name: values[keys[name]] for name in _TAG_LISTS if name in keys}
    fitting = (
        n
        for n, tags in given.items()
        if isinstance(tags, list) and len(tags) == len(words) and isinstance(tags[0], str | int)
    )
    if not (name := next(fitting, None)):
        if given.get("ner_tags") is not None:
            raise InputError.coded("tags_and_tokens_differ")
        return None
    del values[keys["tokens"]]
    cells = values.pop(keys[name])
    if options.texts_only and cell_text(cells[0]).isdecimal():
        return []
    cells = [_tag_name(cell, options.tag_names) for cell in cells]
    is_bare = not any(map(read_tags, cells))
    tokens = []
    for number, (word, cell) in enumerate(zip(words, cells, strict=True), 1):
        if (tags := read_tags(cell, is_bare=is_bare)) is None:
            raise InputError.coded("bad_token_tag", number=number)
        tokens += [TaggedToken(word.strip(), tags)] * bool(word.strip())
    return tokens


def _tag_name(tag: object, names: Sequence[str]) -> str:
    if not (written := cell_text(tag).strip()).isdecimal():
        return written
    if len(written) > 9 or int(written) >= len(names):
        raise InputError.coded("tags_are_numbers")
    return names[int(written)].strip()


def _tagged(text: str, tokens: Sequence[TaggedToken]) -> Annotation:
    if (ranges := token_ranges(text, tokens)) is None:
        raise InputError.coded("tokens_not_in_text")
    return Annotation(tagged_spans([zip(ranges, tokens, strict=True)]))


def _read_spans(
    entries: list[Any], text: str, check: OffsetCheck, notes: Notes
) -> tuple[Span, ...]:
    spans, quotes = [], []
    try:
        for entry in entries:
            span, quote = _read_span(entry, notes)
            spans.append(span)
            quotes.append(quote)
    except InputError as error:
        raise error.at(f"span {len(spans) + 1}") from None
    return tuple(check.placed(text, spans, quotes, lambda at: f"span {at + 1}"))


def _read_span(entry: object, notes: Notes) -> tuple[Span, str | None]:
    """Return the span as the file has it, and the words that it quotes."""
    if isinstance(entry, list) and list(map(type, entry[:3])) == [str, int, int]:  # Argilla 1
        rest = dict(zip(("label", "start", "end", "confidence"), entry, strict=False))
    elif isinstance(entry, list) and len(entry) == 3:
        rest = {"start": entry[0], "end": entry[1], "label": entry[2]}
    elif isinstance(entry, dict):
        rest = dict(zip(usual_span_keys(tuple(entry)), entry.values(), strict=True))
    else:
        raise InputError.coded("bad_json_span")
    start, end = offset(rest.pop("start", None)), offset(rest.pop("end", None))
    label, quote = rest.pop("label", None), rest.pop("text", None)
    if not (label := "" if label is None else cell_text(label).strip()):
        raise InputError.coded("span_without_label")
    for derived in _DERIVED_IN_SPANS:
        rest.pop(derived, None)
    span = Span(start, end, label, **_details(rest, notes)) if rest else Span(start, end, label)
    return span, None if quote is None else cell_text(quote)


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
