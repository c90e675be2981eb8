"""Spans as they are stored: a JSON list of `[start, end, label]`, with any details as a fourth."""

import json
from collections.abc import Iterable
from typing import Any

from goldspan.corpus.span import Span

_DETAILS = ("fragments", "id", "entity", "confidence", "note")


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def span_to_row(span: Span) -> list[Any]:
    details = {name: value for name in _DETAILS if (value := getattr(span, name)) not in (None, ())}
    if span.attributes:
        details["attributes"] = dict(span.attributes)
    return (
        [span.start, span.end, span.label, details]
        if details
        else [span.start, span.end, span.label]
    )


def row_to_span(row: list[Any]) -> Span:
    return Span(*row[:3], **row[3]) if len(row) > 3 else Span(*row)


def encode_spans(spans: Iterable[Span]) -> str:
    return to_json([span_to_row(span) for span in spans])


def decode_spans(stored: str) -> tuple[Span, ...]:
    return tuple(map(row_to_span, json.loads(stored)))
