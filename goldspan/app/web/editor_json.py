"""Spans, texts and guidelines as the editor has them. Its offsets count UTF-16 units."""

import json
from collections.abc import Iterable, Sequence
from string import ascii_lowercase, digits
from typing import Any
from zlib import crc32

from pydantic import BaseModel

from goldspan.analysis.gold.detail_votes import DetailDecision
from goldspan.corpus.details import Detail, DetailKind, details_to_json, given_to_json
from goldspan.corpus.offsets.units import UTF16, UnitOffsets
from goldspan.corpus.span import AttributeValue, Code, Range, Relation, Span
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.guideline import Guideline, Label
from goldspan.guidelines.labels.detail_types import AttributeType

Json = dict[str, Any]
_DETAILS = ("id", "entity", "confidence", "note", "event")
_LISTS = ("attributes", "attribute_confidence", "codes", "relations")
_KEYS = [*ascii_lowercase, *digits, *(f"shift+{letter}" for letter in ascii_lowercase)]


class SentDetail(BaseModel):
    """A detail that is in dispute. Its target is a span's id."""

    kind: DetailKind
    name: str
    value: AttributeValue
    target: str | None = None
    given: Code | Relation | None = None


class SentSpan(BaseModel):
    """A span as the editor sends it, with offsets in UTF-16 units."""

    start: int
    end: int
    label: str
    fragments: list[Range] | None = None
    id: str | None = None
    entity: str | None = None
    confidence: float | None = None
    note: str | None = None
    event: str | None = None
    attributes: dict[str, AttributeValue] = {}
    attribute_confidence: dict[str, float] = {}
    codes: list[Code] = []
    relations: list[Relation] = []
    disputed: list[SentDetail] = []


class EditorJson:
    """Converts one text and its spans to and from the editor's JSON."""

    def __init__(self, text: str) -> None:
        self._text, self._offsets = text, UnitOffsets(text, UTF16)

    def text(self) -> Json:
        """Return the text, and the start and end of each token in one flat list."""
        edges = [edge for token in tokenize(self._text) for edge in token]
        return {"text": self._text, "words": list(map(self._offsets.to_unit, edges))}

    def span(self, span: Span) -> Json:
        unit = self._offsets.to_unit
        details = {name: value for name in _DETAILS if (value := getattr(span, name)) is not None}
        if span.fragments:
            details["fragments"] = [list(map(unit, piece)) for piece in span.fragments]
        if span.attributes:
            details["attributes"] = dict(span.attributes)
        if span.codes or span.relations or span.attribute_confidence:
            details |= details_to_json(span)
        return {"start": unit(span.start), "end": unit(span.end), "label": span.label, **details}

    def spans(self, spans: Iterable[Span]) -> list[Json]:
        return list(map(self.span, spans))

    def gold_spans(self, spans: Sequence[Span], disputed: Iterable[DetailDecision]) -> list[Json]:
        """Return the spans, each with its details that are in dispute."""
        written = self.spans(spans)
        by_key = dict(zip((span.key for span in spans), written, strict=True))
        for one in disputed:
            detail, given = one.detail, one.detail.given
            entry: Json = {"kind": detail.kind, "name": detail.name, "value": detail.value}
            entry |= {"target": by_key[detail.target]["id"]} if detail.target else {}
            entry |= {"given": given_to_json(given)} if isinstance(given, Code | Relation) else {}
            by_key[detail.span].setdefault("disputed", []).append(
                entry | {"marked_by": one.proposed_by}
            )
        return written

    def read_disputed(self, sent: Sequence[SentSpan]) -> list[Detail]:
        """Return the details that are still in dispute, on and between these spans."""
        if not any(one.disputed for one in sent):
            return []
        spans = self.read(sent)
        keys = {span.id: span.key for span in reversed(spans) if span.id}
        return [
            Detail(span.key, one.kind, one.name, one.value, keys.get(one.target or ""), one.given)
            for span, own in zip(spans, sent, strict=True)
            for one in own.disputed
            if not one.target or one.target in keys
        ]

    def read(self, spans: Iterable[SentSpan]) -> list[Span]:
        """Return the editor's spans with their offsets in code points."""
        return list(map(self._read, spans))

    def _read(self, sent: SentSpan) -> Span:
        point = self._offsets.to_code_point
        fragments = tuple((point(start), point(end)) for start, end in sent.fragments or ())
        details = {name: getattr(sent, name) for name in _DETAILS}
        details |= {name: value for name in _LISTS if (value := getattr(sent, name))}
        return Span(point(sent.start), point(sent.end), sent.label, fragments=fragments, **details)


def guideline_json(guideline: Guideline, reserved: str = "") -> Json:
    """Return the labels and rules for the editor. Nothing gets a `reserved` hotkey."""
    hotkeys = _hotkeys(guideline, set(reserved))
    labels = [
        label.model_dump(include={"name", "description", "rules", "examples"})
        | {
            "colour": guideline.colour_of(label.name),
            "hotkey": hotkeys.get((Label, label.name)),
            "ancestors": guideline.ancestors(label.name),
        }
        for label in guideline.labels
    ]
    among = guideline.labels_among
    return {
        "overlap": guideline.overlap,
        "rules": guideline.rules.model_dump(),
        "labels": labels,
        "attributes": [
            one.model_dump()
            | {"labels": among(one.labels), "hotkey": hotkeys.get((AttributeType, one.name))}
            for one in guideline.attributes
        ],
        "relations": [
            one.model_dump() | {"source": among(one.source), "target": among(one.target)}
            for one in guideline.relations
        ],
        "codes": [{"name": one.name, "labels": among(one.labels)} for one in guideline.codes],
    }


def guideline_stamp(guideline: Guideline) -> int:
    """Return a number that changes with what the editor shows of the guideline."""
    return crc32(json.dumps(guideline_json(guideline)).encode())


def _hotkeys(guideline: Guideline, reserved: set[str]) -> dict[tuple[type, str], str]:
    """Map labels and attributes to hotkeys. One without gets its first free letter, or any key."""
    parts: list[Label | AttributeType] = [*guideline.labels, *guideline.attributes]
    keys = {
        (type(one), one.name): key for one in parts if (key := one.hotkey) and key not in reserved
    }
    taken = reserved | {*keys.values()}
    for part in (one for one in parts if (type(one), one.name) not in keys):
        own = (letter for letter in part.name.lower() if letter in _KEYS)
        if key := next((key for key in (*own, *_KEYS) if key not in taken), None):
            taken.add(keys.setdefault((type(part), part.name), key))
    return keys
