"""Counts for the app's pages, which stay quick in a large project."""

from collections.abc import Sequence

from goldspan.store.database import Queries
from goldspan.store.revisions.span_json import to_json
from goldspan.store.sets import KEY_OF_SET

# Only drafts can be disputed, and the heads' own table says which those are.
_DISPUTED = f"""FROM heads CROSS JOIN revisions ON revisions.key = revision
    JOIN documents ON documents.key = heads.document
    WHERE heads.set_key = {KEY_OF_SET} AND heads.status = 'draft' AND review = 'disputed'"""


class QuickCounts(Queries):
    """Counts that SQL computes without loading any document or span."""

    def documents(self) -> int:
        return self._number("SELECT count(*) FROM documents")

    def read_by_any(self, names: Sequence[str]) -> int:
        """Count the documents that any of these sets has finished."""
        return self._number(
            "SELECT count(DISTINCT document) FROM sets JOIN heads ON set_key = key"
            " WHERE name IN (SELECT value FROM json_each(?)) AND status = 'done'",
            to_json(list(names)),
        )

    def unmerged(self, gold: str, names: Sequence[str]) -> int:
        """Count the documents that one of these has finished since the gold was made."""
        return self._number(
            f"""SELECT count(DISTINCT document) FROM sets JOIN heads AS own ON set_key = key
            WHERE name IN (SELECT value FROM json_each(?)) AND status = 'done' AND NOT EXISTS (
                SELECT 1 FROM heads JOIN revisions ON revisions.key = revision
                WHERE heads.set_key = {KEY_OF_SET} AND heads.document = own.document
                AND (sources IS NULL OR own.revision IN (SELECT value FROM json_each(sources))))""",
            to_json(list(names)),
            gold,
        )

    def awaiting_a_reader(self, gold: str) -> int:
        """Count the gold documents that an assigned reader has yet to finish."""
        return self._number(
            f"""SELECT count(DISTINCT gold.document) FROM heads AS gold
            CROSS JOIN assignments ON assignments.document = gold.document
            WHERE gold.set_key = {KEY_OF_SET} AND gold.status = 'done' AND NOT withdrawn
            AND NOT EXISTS (SELECT 1 FROM sets JOIN heads ON set_key = key
                WHERE name = annotator AND heads.document = gold.document AND status = 'done')""",
            gold,
        )

    def unassigned(self) -> int:
        query = "SELECT count(DISTINCT document) FROM assignments WHERE NOT withdrawn"
        return self.documents() - self._number(query)

    def disputed(self, gold: str) -> int:
        return self._number(f"SELECT count(*) {_DISPUTED}", gold)

    def next_disputed(self, gold: str, after: str | None) -> str | None:
        """Return the next gold document with an open dispute, wrapping round to the first."""
        query = (
            f"SELECT id {_DISPUTED} ORDER BY"
            " heads.document <= (SELECT key FROM documents WHERE id = ?), heads.document LIMIT 1"
        )
        return next(iter(self._database.column(query, (gold, after))), None)

    def stamp(self, names: Sequence[str]) -> tuple[int, ...]:
        """Return a value that changes with these sets, the documents or their assignments."""
        # Not the highest key: an import's are reserved before saves that it comes after.
        latest = f"SELECT sum(revision) FROM heads WHERE set_key = {KEY_OF_SET}"
        tables = ("documents", "assignments", "study", "seals")
        return (
            *(self._number(latest, name) for name in names),
            *(self._number(f"SELECT count(*) FROM {table}") for table in tables),
        )

    def _number(self, query: str, *parameters: str) -> int:
        return int(self._database.run(query, parameters).fetchone()[0] or 0)
