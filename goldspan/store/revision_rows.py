"""Revisions as they are stored."""

import json
import sqlite3
from collections import defaultdict
from typing import Any

from goldspan.analysis.gold.rulings import Decision, DecisionMethod
from goldspan.analysis.gold.votes import Dispute
from goldspan.corpus.annotation import Annotation, Status
from goldspan.store.revision import Review, Revision
from goldspan.store.span_json import decode_spans, encode_spans, row_to_span, span_to_row, to_json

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
        **{name: row[name] for name in _AS_THEY_ARE},
    )
