"""The samples of machine-labelled sets that were drawn for review."""

from goldspan.store.database import Queries


class Audits(Queries):
    """The revisions that were drawn for an audit."""

    def sample(self, set_name: str) -> dict[str, int]:
        """Return each document with the revision that was drawn."""
        rows = self._database.run(
            "SELECT id, revision FROM audits JOIN revisions ON revisions.key = revision"
            " JOIN documents ON documents.key = document JOIN sets ON sets.key = set_key"
            " WHERE name = ? ORDER BY document",
            (set_name,),
        )
        return dict(rows)

    def add(self, revision: int) -> None:
        self._database.run("INSERT INTO audits VALUES (?)", (revision,))

    def remove(self, revision: int) -> None:
        self._database.run("DELETE FROM audits WHERE revision = ?", (revision,))
