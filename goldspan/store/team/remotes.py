"""Each annotator's project in an outside tool, and our own copy of what was pushed to it."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from goldspan.corpus.span import Span
from goldspan.store.database import Database
from goldspan.store.documents import KEY_OF_DOCUMENT
from goldspan.store.guideline_versions import GuidelineVersions
from goldspan.store.revisions.span_json import decode_spans, encode_spans


@dataclass(frozen=True, slots=True)
class Remote:
    """A project in an outside tool: one annotator's, or the whole team's."""

    key: int
    annotator: str
    # Random, and written into the tool's project, which is found by it even after a lost reply.
    marker: str
    # The guideline that the tool was last given; None until its project is known to exist.
    guideline_version: int | None

    def token_for(self, name: str) -> str:
        """Derive a task's token from its name in the tool, for tools that can't store a token."""
        return sha256(f"{self.marker} {name}".encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Task:
    """Our copy of a document that was pushed: its token, and the suggestions it was given."""

    # Random, so that a task can still be found and deleted once its document is forgotten.
    token: str
    guideline_version: int
    # What it was sent with, and then each later set of suggestions.
    offers: tuple[tuple[Span, ...], ...]
    # It was sent without suggestions on purpose, and never gets any.
    unassisted: bool


class Remotes:
    """The projects in outside tools, and the tasks that were pushed to them."""

    def __init__(self, database: Database, guidelines: GuidelineVersions) -> None:
        self._database, self._guidelines = database, guidelines

    def all(self, tool: str) -> dict[str, Remote]:
        """Return a tool's projects, by annotator."""
        rows = self._database.run(
            "SELECT key, annotator, marker, guideline_version FROM remotes"
            " WHERE tool = ? ORDER BY key",
            (tool,),
        )
        return {row["annotator"]: Remote(*row) for row in rows}

    def ensure(self, tool: str, annotator: str) -> Remote:
        """Return the record of an annotator's project, creating it the first time."""
        if annotator not in self.all(tool):
            self._database.run(
                "INSERT OR IGNORE INTO remotes (tool, annotator, marker) VALUES (?, ?, ?)",
                (tool, annotator, f"goldspan-{secrets.token_hex(8)}"),
            )
        return self.all(tool)[annotator]

    def mark_configured(self, remote: Remote) -> None:
        """Record that the tool's project exists, and has the present guideline."""
        self._database.run(
            "UPDATE remotes SET guideline_version = ? WHERE key = ?",
            (self._guidelines.present_version(), remote.key),
        )

    def task(self, remote: Remote, document_id: str) -> Task | None:
        row = self._database.run(
            "SELECT token, guideline_version, shown, blind FROM tasks"
            f" WHERE remote = ? AND document = {KEY_OF_DOCUMENT}",
            (remote.key, document_id),
        ).fetchone()
        if not row:
            return None
        query = "SELECT shown FROM refreshes WHERE task = ? ORDER BY number"
        offers = [row["shown"], *self._database.column(query, (row["token"],))]
        return Task(row[0], row[1], tuple(map(decode_spans, offers)), bool(row["blind"]))

    def add_task(
        self,
        remote: Remote,
        document_id: str,
        shown: Sequence[Span],
        unassisted: bool,
        token: str = "",
    ) -> Task:
        version = self._guidelines.present_version()
        task = Task(token or secrets.token_hex(8), version, (tuple(shown),), unassisted)
        self._database.run(
            f"INSERT INTO tasks VALUES (?, ?, {KEY_OF_DOCUMENT}, ?, ?, ?)",
            (task.token, remote.key, document_id, version, encode_spans(shown), unassisted),
        )
        return task

    def add_offer(self, task: Task, shown: Sequence[Span]) -> Task:
        """Record a later set of suggestions for a task, and return the updated task."""
        row = (task.token, len(task.offers), encode_spans(shown))
        self._database.run("INSERT INTO refreshes VALUES (?, ?, ?)", row)
        return replace(task, offers=(*task.offers, tuple(shown)))

    def count_tasks(self, remote: Remote) -> int:
        query = "SELECT count(document) FROM tasks WHERE remote = ?"
        return int(self._database.run(query, (remote.key,)).fetchone()[0])

    def forget(self, document_id: str) -> int:
        """Keep only the tokens of a document's tasks, and return how many there are."""
        self._database.run(
            "DELETE FROM refreshes"
            f" WHERE task IN (SELECT token FROM tasks WHERE document = {KEY_OF_DOCUMENT})",
            (document_id,),
        )
        query = f"UPDATE tasks SET document = NULL, shown = '[]' WHERE document = {KEY_OF_DOCUMENT}"
        return self._database.run(query, (document_id,)).rowcount

    def tools_holding(self, document_id: str) -> list[str]:
        """Return the tools that have a copy of a document."""
        query = "SELECT tool FROM tasks JOIN remotes ON key = remote WHERE document = "
        return self._database.column(query + KEY_OF_DOCUMENT, (document_id,))

    def has_token(self, token: str) -> bool:
        return bool(self._database.column("SELECT token FROM tasks WHERE token = ?", (token,)))

    def drop_tokens(self, remote: Remote, tokens: Iterable[str]) -> None:
        query = "DELETE FROM tasks WHERE remote = ? AND token = ?"
        for token in tokens:
            self._database.run(query, (remote.key, token))

    def forgotten_tokens(self) -> set[str]:
        """Return the tokens of the tasks whose documents were erased."""
        return set(self._database.column("SELECT token FROM tasks WHERE document IS NULL"))
