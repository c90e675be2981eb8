"""Revisions as they are stored."""

import json
import sqlite3
from collections import defaultdict
from itertools import starmap
from typing import Any

from goldspan.analysis.gold.detail_votes import DetailDecision
from goldspan.analysis.gold.rulings import Decision, DecisionMethod
from goldspan.analysis.gold.votes import Dispute
from goldspan.corpus.annotation import Annotation, Status
from goldspan.corpus.details import Detail, DetailKind, given_to_json, relation_from_json
from goldspan.corpus.span import Code, Relation, SpanKey
from goldspan.store.revision import Review, Revision
from goldspan.store.revisions.span_json import (
    decode_spans,
    encode_spans,
    row_to_span,
    span_to_row,
    to_json,
)

# The value of each column that has one.
Row = dict[str, Any]

_AS_THEY_ARE = "author origin seconds actions remark guideline_version key saved_at".split()  # noqa: SIM905


def revision_to_row(revision: Revision) -> Row:
    annotation = revision.annotation
    disputes = [[span_to_row(d.span), d.marked_by] for d in revision.disputes]
    decisions = [
        [span_to_row(d.span), d.proposed_by, d.method, d.referee, d.accepted]
        for d in revision.decisions
    ]
    columns = {
        "guideline_version": revision.guideline_version,
        "author": revision.author,
        "origin": revision.origin,
        "status": annotation.status.value,
        "seconds": revision.seconds,
        "actions": revision.actions,
        "remark": revision.remark,
        "review": revision.review,
        "sources": to_json(revision.sources) if revision.sources else None,
        "disputes": to_json(disputes) if disputes else None,
        "decisions": to_json(decisions) if decisions else None,
        "details": to_json(list(map(_detail_row, revision.details))) if revision.details else None,
        "carried": to_json(dict(annotation.carried)) if annotation.carried else None,
        "shown": None if revision.shown is None else encode_spans(revision.shown),
        "spans": encode_spans(annotation.spans),
    }
    return {column: value for column, value in columns.items() if value is not None}


def row_to_revision(given: sqlite3.Row | Row) -> Revision:
    """Return the revision with the labels that it was saved with."""
    row = given if isinstance(given, sqlite3.Row) else defaultdict(lambda: None, given)
    carried = json.loads(row["carried"] or "{}")
    return Revision(
        Annotation(decode_spans(row["spans"]), Status(row["status"]), carried),
        shown=None if row["shown"] is None else decode_spans(row["shown"]),
        review=row["review"] and Review(row["review"]),
        sources=tuple(json.loads(row["sources"] or "[]")),
        disputes=tuple(
            Dispute(row_to_span(span), tuple(marked_by))
            for span, marked_by in json.loads(row["disputes"] or "[]")
        ),
        decisions=tuple(
            Decision(row_to_span(span), tuple(proposed_by), DecisionMethod(method), *rest)
            for span, proposed_by, method, *rest in json.loads(row["decisions"] or "[]")
        ),
        details=tuple(starmap(_detail_decision, json.loads(row["details"] or "[]"))),
        **{name: row[name] for name in _AS_THEY_ARE},
    )


def _detail_row(one: DetailDecision) -> list[Any]:
    detail, given = one.detail, one.detail.given
    written = given_to_json(given) if isinstance(given, Code | Relation) else given
    fields = [detail.span, detail.kind, detail.name, detail.value, detail.target, written]
    return [fields, one.proposed_by, one.method, one.referee, one.accepted]


def _detail_decision(
    fields: list[Any], proposed_by: list[str], method: str, *rest: Any
) -> DetailDecision:
    span, kind, name, value, target, given = fields
    if isinstance(given, dict):
        given = Code(**given) if kind == DetailKind.CODE else relation_from_json(given)
    detail = Detail(_key(*span), DetailKind(kind), name, value, target and _key(*target), given)
    return DetailDecision(detail, tuple(proposed_by), DecisionMethod(method), *rest)


def _key(extent: list[list[int]], label: str) -> SpanKey:
    return tuple((start, end) for start, end in extent), label
