"""Rename or delete a set, in every table that names it."""

import json
from typing import NamedTuple

from goldspan.store.database import Queries
from goldspan.store.revisions.span_json import to_json
from goldspan.store.sets import KEY_OF_SET

_NAMES_OF_SETS = (("sets", "name"), ("fixes", "set_name"), ("models", "trained_from"))
# A person's set is named after them. Revisions keep their authors, as history.
_NAMES_OF_PEOPLE = (
    ("accounts", "name"),
    ("assignments", "annotator"),
    ("drafts", "annotator"),
    ("fixes", "curator"),
    ("locks", "annotator"),
    ("questions", "annotator"),
    ("questions", "curator"),
    ("rehearsals", "annotator"),
    ("rereads", "annotator"),
    ("study", "annotator"),
)


class SetContents(NamedTuple):
    """What would be lost with a set. Any save changes it."""

    documents: int
    spans: int
    # Documents with edits that are only in the editor.
    drafts: int
    version: str

    @property
    def is_empty(self) -> bool:
        return not (self.documents or self.drafts)


class WholeSets(Queries):
    """Changes to a set as a whole. Call them inside a transaction."""

    def contents(self, name: str) -> SetContents:
        documents, spans, latest = self._database.run(
            "SELECT count(*), total(json_array_length(spans)), max(revision) FROM heads"
            f" JOIN revisions ON revisions.key = revision WHERE heads.set_key = {KEY_OF_SET}",
            (name,),
        ).fetchone()
        drafts = self._database.column(
            "SELECT version FROM drafts WHERE annotator = ? AND (spans IS NOT shown OR actions)"
            " ORDER BY document",
            (name,),
        )
        return SetContents(documents, int(spans), len(drafts), " ".join([str(latest), *drafts]))

    def made_from(self, name: str) -> list[str]:
        """Return the gold sets that rest on this set's readings."""
        return self._database.column(
            f"""SELECT name FROM sets WHERE kind = 'gold' AND name != ? AND EXISTS (
                SELECT 1 FROM heads CROSS JOIN revisions AS merged ON merged.key = revision
                CROSS JOIN json_each(merged.sources) AS source
                CROSS JOIN revisions AS reading ON reading.key = source.value
                WHERE heads.set_key = sets.key AND reading.set_key = {KEY_OF_SET})""",
            (name, name),
        )

    def rename(self, old: str, new: str, *, is_a_person: bool) -> None:
        """A person's account, documents and drafts go with the name, and their sessions end."""
        if is_a_person:
            self._database.run("DELETE FROM visits WHERE name = ?", (old,))
        for table, column in (*_NAMES_OF_SETS, *(_NAMES_OF_PEOPLE if is_a_person else ())):
            # One who was deleted may have left rows under the new name.
            query = f"UPDATE OR REPLACE {table} SET {column} = ? WHERE {column} = ?"
            self._database.run(query, (new, old))
        for column in ("disputes", "decisions"):
            self._rename_voter(column, old, new, is_a_person)

    def _rename_voter(self, column: str, old: str, new: str, is_a_person: bool) -> None:
        """Each entry is a span and its voters, in order. A decision's referee comes fourth."""
        query = f"SELECT key, {column} FROM revisions WHERE instr({column}, ?)"
        for key, stored in self._database.run(query, (to_json(old),)).fetchall():
            entries = json.loads(stored)
            for entry in entries:
                entry[1] = sorted(new if name == old else name for name in entry[1])
                if is_a_person and entry[3:4] == [old]:
                    entry[3] = new
            update = f"UPDATE revisions SET {column} = ? WHERE key = ?"
            self._database.run(update, (to_json(entries), key))

    def delete(self, name: str) -> None:
        """Delete a set with its history and drafts. Its documents stay assigned."""
        for statement in (
            # Whoever saw a document's suggestions has still seen them, so it can't be sealed.
            "INSERT OR IGNORE INTO exposures SELECT document FROM revisions"
            f" WHERE set_key = {KEY_OF_SET} AND shown != '[]'",
            "INSERT OR IGNORE INTO exposures SELECT document FROM drafts"
            " WHERE annotator = ? AND shown != '[]'",
            "DELETE FROM drafts WHERE annotator = ?",
            "DELETE FROM rereads WHERE annotator = ?",
            "DELETE FROM fixed WHERE fix IN (SELECT key FROM fixes WHERE set_name = ?)",
            "DELETE FROM fixes WHERE set_name = ?",
            f"DELETE FROM revisions WHERE set_key = {KEY_OF_SET}",
            "DELETE FROM sets WHERE name = ?",
        ):
            self._database.run(statement, (name,))
