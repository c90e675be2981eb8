"""Spans as they are stored: a JSON list of `[start, end, label]`, with any details as a fourth."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic_core import from_json

from goldspan.corpus.details import details_to_json, relation_from_json
from goldspan.corpus.packed_spans import PackedSpans
from goldspan.corpus.span import NO_ATTRIBUTES, Code, Span

_NOT_PACKED = '"fragments"', '"attributes"', '"codes"', '"relations"', '"entity"'
to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def span_to_row(span: Span) -> list[Any]:
    details: dict[str, Any] = {}
    if span.fragments:
        details["fragments"] = span.fragments
    if span.id is not None:
        details["id"] = span.id
    if span.entity is not None:
        details["entity"] = span.entity
    if span.confidence is not None:
        details["confidence"] = span.confidence
    if span.note is not None:
        details["note"] = span.note
    if span.attributes is not NO_ATTRIBUTES and span.attributes:
        details["attributes"] = dict(span.attributes)
    if span.codes or span.relations or span.event or span.attribute_confidence:
        details |= details_to_json(span)
    return [span.start, span.end, span.label, details][: 4 if details else 3]


def row_to_span(row: list[Any]) -> Span:
    if len(row) == 3:
        return Span(*row)
    details = row[3]
    if "codes" in details or "relations" in details:
        details = details | {
            "codes": [Code(**one) for one in details.get("codes", ())],
            "relations": list(map(relation_from_json, details.get("relations", ()))),
        }
    return Span(*row[:3], **details)


def encode_spans(spans: Iterable[Span]) -> str:
    return to_json([span_to_row(span) for span in spans])


def decode_spans(stored: str) -> tuple[Span, ...]:
    return tuple(map(row_to_span, from_json(stored)))


def decode_lazily(stored: str) -> Sequence[Span]:
    """As `decode_spans`, but where possible build each `Span` only when it is used."""
    if "{" in stored and any(key in stored for key in _NOT_PACKED):
        return decode_spans(stored)
    return PackedSpans(from_json(stored), row_to_span)
