"""The list `relations` of a JSON document, in goldspan's, Prodigy's and doccano's dialects."""

import json
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.details import given_to_json, related
from goldspan.corpus.span import Relation, Span
from goldspan.corpus.tokens import cut_tokens, tokenize
from goldspan.formats.fields import cell_text
from goldspan.formats.flat_details import with_relations

_Json = dict[str, Any]


def with_json_relations(annotation: Annotation) -> Annotation:
    """Give the spans those of the carried relations that have a label, and two spans as ends."""
    if not (items := annotation.carried.get("jsonl")):
        return annotation
    places: dict[object, int] = {}
    for at, span in reversed(list(enumerate(annotation.spans))):
        places |= dict.fromkeys([span.id, (span.start, span.end, span.label)], at)
    links, left = [], []
    for item in items:
        key, entry = json.loads(item)
        if key == "relations" and isinstance(entry, dict) and (link := _read(entry, places)):
            links.append(link)
        else:
            left.append(item)
    spans = tuple(with_relations(annotation.spans, links))
    return replace(annotation, spans=spans, carried={**annotation.carried, "jsonl": tuple(left)})


def _read(entry: _Json, places: dict[object, int]) -> tuple[int, Relation, int] | None:
    def end(name: str, doccano: str) -> int | None:
        # Prodigy's `head` and `child` count tokens.
        if isinstance(span := entry.get(f"{name}_span"), dict):
            parts = span.get("start"), span.get("end"), span.get("label")
            return places.get(parts) if all(isinstance(one, int | str) for one in parts) else None
        given = entry.get(name, entry.get(doccano))
        return None if given is None else places.get(cell_text(given))

    source, target = end("head", "from_id"), end("child", "to_id")
    label, confidence, ends = (entry.get(key) for key in ("label", "confidence", "ends"))
    if source is None or target is None or not isinstance(label := label or entry.get("type"), str):
        return None
    relation = Relation(
        label,
        "",
        confidence if isinstance(confidence, float) else None,
        entry.get("is_role") is True,
        None if entry.get("id") is None else cell_text(entry["id"]),
        (str(ends[0]), str(ends[1])) if isinstance(ends, list) and len(ends) == 2 else None,
    )
    return source, relation, target


def goldspan_relations(spans: Sequence[Span]) -> list[_Json]:
    """Every span must have an id."""
    return [
        {"head": source.id, "child": fields.pop("target"), **fields}
        for source, relation, _ in related(spans)
        for fields in [given_to_json(relation)]
    ]


def prodigy_relations(
    text: str, spans: Sequence[Span]
) -> tuple[list[_Json], list[_Json], list[_Json]]:
    """Return the tokens, each span's offsets in them, and the relations between last tokens."""
    edges = {edge for span in spans for edge in (span.start, span.end)}
    ranges = cut_tokens(tokenize(text), edges)
    tokens = [
        {"text": text[a:b], "start": a, "end": b, "id": number, "ws": text[b : b + 1].isspace()}
        for number, (a, b) in enumerate(ranges)
    ]
    starts = [start for start, _ in ranges]

    def placed(span: Span) -> _Json:
        first, last = bisect_left(starts, span.start), bisect_left(starts, span.end) - 1
        offsets = {"start": span.start, "end": span.end, "token_start": first, "token_end": last}
        return offsets | {"label": span.label}

    relations = [
        {"head": head["token_end"], "child": child["token_end"], "label": relation.label}
        | {"head_span": head, "child_span": child}
        for source, relation, target in related(spans)
        for head, child in [(placed(source), placed(target))]
    ]
    return tokens, list(map(placed, spans)), relations
