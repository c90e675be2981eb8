"""Spans, texts and guidelines as the editor has them. Its offsets count UTF-16 units."""

import json
from collections.abc import Iterable
from dataclasses import replace
from string import ascii_lowercase, digits
from typing import Any
from zlib import crc32

from pydantic import BaseModel

from goldspan.corpus.offsets.utf16 import Utf16Offsets
from goldspan.corpus.span import AttributeValue, Range, Span
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.guideline import Guideline

Json = dict[str, Any]
_DETAILS = ("id", "entity", "confidence", "note")
_KEYS = [*ascii_lowercase, *digits, *(f"shift+{letter}" for letter in ascii_lowercase)]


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
    attributes: dict[str, AttributeValue] = {}


class EditorJson:
    """Converts one text and its spans to and from the editor's JSON."""

    def __init__(self, text: str) -> None:
        self._text, self._offsets = text, Utf16Offsets(text)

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
        return {"start": unit(span.start), "end": unit(span.end), "label": span.label, **details}

    def spans(self, spans: Iterable[Span]) -> list[Json]:
        return list(map(self.span, spans))

    def read(self, spans: Iterable[SentSpan]) -> list[Span]:
        """Return the editor's spans with their offsets in code points."""
        return list(map(self._read, spans))

    def _read(self, sent: SentSpan) -> Span:
        point = self._offsets.to_code_point
        fragments = tuple((point(start), point(end)) for start, end in sent.fragments or ())
        details = {name: getattr(sent, name) for name in _DETAILS}
        span = Span(point(sent.start), point(sent.end), sent.label, fragments=fragments, **details)
        return replace(span, attributes=sent.attributes) if sent.attributes else span


def guideline_json(guideline: Guideline, reserved: str = "") -> Json:
    """Return the labels and rules for the editor. No label gets a `reserved` hotkey."""
    hotkeys = _hotkeys(guideline, set(reserved))
    labels = [
        label.model_dump(include={"name", "description", "rules", "examples"})
        | {
            "colour": guideline.colour_of(label.name),
            "hotkey": hotkeys.get(label.name),
            "ancestors": guideline.ancestors(label.name),
        }
        for label in guideline.labels
    ]
    return {"overlap": guideline.overlap, "rules": guideline.rules.model_dump(), "labels": labels}


def guideline_stamp(guideline: Guideline) -> int:
    """Return a number that changes with what the editor shows of the guideline."""
    return crc32(json.dumps(guideline_json(guideline)).encode())


def _hotkeys(guideline: Guideline, reserved: set[str]) -> dict[str, str]:
    """Map labels to hotkeys. One that has none gets its first free letter, or any free key."""
    taken = {one.hotkey: one.name for one in guideline.labels if one.hotkey}
    taken |= dict.fromkeys(reserved, "")
    for label in (one for one in guideline.labels if one.name not in taken.values()):
        own = (letter for letter in label.name.lower() if letter in _KEYS)
        if key := next((key for key in (*own, *_KEYS) if key not in taken), None):
            taken[key] = label.name
    return {name: key for key, name in taken.items()}
