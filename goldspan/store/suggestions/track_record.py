"""A model set's suggestions beside people's finished work, found quickly in a large project."""

from collections.abc import Collection
from typing import NamedTuple

from goldspan.store.database import Database
from goldspan.store.revisions.span_json import to_json
from goldspan.store.suggestions.queue import OPENED
from goldspan.store.suggestions.seals import SEALED

# How many of the latest readings are looked through.
_READINGS = 100
# They are looked for among this many of the latest saves first, of any set.
_RECENT_SAVES = 2_500

_KEY_OF_SET = "(SELECT key FROM sets WHERE name = :set_name)"
_PEOPLE = """(SELECT key FROM sets
    WHERE kind = 'person' AND name NOT IN (SELECT value FROM json_each(:leave_out)))"""
_FIRST_FINISHED = """(SELECT min(first.key) FROM revisions AS first
    CROSS JOIN sets ON sets.key = first.set_key
    WHERE first.document = documents.key AND kind != 'model' AND first.status = 'done')"""
# Suggestions that were made after a model learnt the document would flatter it.
_SUGGESTED = f"""(SELECT max(made.key) FROM revisions AS made
    WHERE made.document = documents.key AND made.set_key = {_KEY_OF_SET} AND made.status = 'done'
    AND (made.key < {_FIRST_FINISHED} OR NOT EXISTS (
        SELECT 1 FROM training WHERE training.document = documents.key AND training.spans)))"""
# As SEALED, but without listing every sealed subject first.
_SEALED = """(documents.key IN (SELECT document FROM seals) OR EXISTS (
    SELECT 1 FROM documents AS other CROSS JOIN seals ON seals.document = other.key
    WHERE other.subject = documents.subject))"""
_STILL_ASSIGNED = """EXISTS (SELECT 1 FROM assignments
    WHERE assignments.document = documents.key AND NOT withdrawn AND NOT EXISTS (
        SELECT 1 FROM sets JOIN heads AS own ON own.set_key = sets.key
        WHERE name = annotator AND own.document = documents.key))"""


class Version(NamedTuple):
    """A pre-annotator's name, and which of its models and settings it ran with."""

    author: str
    origin: str | None


class SuggestedAndFinished(NamedTuple):
    """The keys of two revisions of one document."""

    suggested: int
    finished: int
    origin: str | None


def latest_outcomes(
    database: Database, set_name: str, author: str, leave_out: Collection[str]
) -> list[SuggestedAndFinished]:
    """Pair an author's suggestions with each document's latest reading, newest first."""
    readings = to_json(_latest_readings(database, leave_out))
    # An origin "TOOL live …" marks a copy from a training request, which may be half done.
    rows = database.run(
        f"""SELECT documents.key, suggested.key, finished.key, suggested.origin
        FROM json_each(:readings) AS reading
        CROSS JOIN revisions AS finished ON finished.key = reading.value
        CROSS JOIN documents ON documents.key = finished.document
        CROSS JOIN revisions AS suggested ON suggested.key = {_SUGGESTED}
        WHERE suggested.author = :author
        AND coalesce(finished.origin, '') NOT LIKE '% live %'
        AND NOT {_SEALED} AND documents.key NOT IN (SELECT document FROM practice)
        ORDER BY finished.key DESC""",
        {"set_name": set_name, "author": author, "readings": readings},
    )
    outcomes: dict[int, SuggestedAndFinished] = {}
    for document, *outcome in rows:
        outcomes.setdefault(document, SuggestedAndFinished(*outcome))
    return list(outcomes.values())


def _latest_readings(database: Database, leave_out: Collection[str]) -> list[int]:
    """No index has a set's revisions in order, and a model may have saved 100,000 since."""
    recent = f"""revision >= coalesce(
        (SELECT revision FROM heads ORDER BY revision DESC LIMIT 1 OFFSET {_RECENT_SAVES}), 0)"""
    # A plus keeps SQLite from using the column's index.
    among_recent = f"""SELECT revision FROM heads
        WHERE {recent} AND +set_key IN {_PEOPLE} AND status = 'done'
        ORDER BY revision DESC LIMIT {_READINGS}"""
    among_all = f"""SELECT revision FROM heads WHERE set_key IN {_PEOPLE} AND status = 'done'
        ORDER BY +revision DESC LIMIT {_READINGS}"""
    parameters = {"leave_out": to_json(list(leave_out))}
    rows = database.run(among_recent, parameters).fetchall()
    if len(rows) < _READINGS:
        rows = database.run(among_all, parameters).fetchall()
    return [revision for (revision,) in rows]


def stored_spans(database: Database, revision: int) -> str:
    """Return a revision's spans as stored, in JSON."""
    return database.column("SELECT spans FROM revisions WHERE key = ?", (revision,))[0]


def versions_in_use(database: Database, set_name: str) -> list[Version]:
    """Return the set's newest, and those of the documents that are still to be read."""
    rows = database.run(
        f"""SELECT author, origin FROM heads
        CROSS JOIN documents ON documents.key = heads.document
        CROSS JOIN revisions ON revisions.key = revision
        WHERE heads.set_key = {_KEY_OF_SET} AND (
            revision = (SELECT max(revision) FROM heads WHERE set_key = {_KEY_OF_SET})
            OR (NOT {OPENED} OR {_STILL_ASSIGNED}) AND NOT {SEALED})
        GROUP BY author, origin ORDER BY max(revision) DESC""",
        {"set_name": set_name},
    )
    return [Version(*row) for row in rows]
