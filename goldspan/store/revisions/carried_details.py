"""The migration that turns the relations and codes that were only carried into spans' details."""

import json
import sqlite3
from collections.abc import Callable
from typing import Any

from goldspan.corpus.annotation import Annotation
from goldspan.store.revisions.span_json import decode_spans, encode_spans, to_json

_DRAFTS = (
    "SELECT drafts.rowid, drafts.spans, carried FROM drafts JOIN sets ON name = annotator"
    " JOIN heads ON heads.set_key = sets.key AND heads.document = drafts.document"
    " JOIN revisions ON revisions.key = revision WHERE carried NOT NULL"
)


def read_carried_details(run: Callable[..., sqlite3.Cursor]) -> None:
    """Rewrite each revision that carried something, and any draft that was begun from one."""
    for key, spans, carried in run(_DRAFTS).fetchall():
        run("UPDATE drafts SET spans = ? WHERE rowid = ?", (_read(spans, carried)[0], key))
    for (key,) in run("SELECT key FROM revisions WHERE carried NOT NULL").fetchall():
        stored = run("SELECT spans, carried FROM revisions WHERE key = ?", (key,)).fetchone()
        run("UPDATE revisions SET spans = ?, carried = ? WHERE key = ?", (*_read(*stored), key))


def _read(spans: str, carried: str) -> tuple[Any, ...]:
    from goldspan.formats.readers import with_carried_items_read

    new = with_carried_items_read(Annotation(decode_spans(spans), carried=json.loads(carried)))
    return encode_spans(new.spans), to_json(dict(new.carried)) if new.carried else None
