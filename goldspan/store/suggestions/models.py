"""Which trained models there are, and which documents each has learnt from."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from zlib import crc32

from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Span
from goldspan.store.database import Queries
from goldspan.store.documents import KEY_OF_DOCUMENT

# The name and kind of the model of attributes, codes and relations. No other can have this name.
DETAILS = "(details)"


def checksum(spans: Iterable[Span]) -> int:
    """Return a checksum of spans. It is never 0 (only the text was read) or 1 (unknown)."""
    return 2 + crc32(repr(sorted(span.key for span in spans)).encode())


@dataclass(frozen=True, slots=True)
class Model:
    """The stored record of a trained model."""

    name: str
    kind: str
    # Under models/. Each training run has a new one, so that a commit swaps it in whole.
    folder: str
    trained_from: str


@dataclass(frozen=True, slots=True)
class Attempt:
    """The learning loop's latest training of a model, whether it was kept or not."""

    # Of the data and the settings.
    digest: str
    # Earlier releases stored only the digest.
    verdict: str | None
    judged: int | None
    edits_before: float | None
    edits_after: float | None


class Models(Queries):
    """The trained models, and their training documents."""

    def all(self) -> dict[str, Model]:
        """Return those that suggest spans, by name."""
        return {one.name: one for one in self.stored() if one.name != DETAILS}

    def of_details(self) -> Model | None:
        return next((one for one in self.stored() if one.name == DETAILS), None)

    def stored(self) -> list[Model]:
        query = "SELECT name, kind, folder, trained_from FROM models ORDER BY name"
        return [Model(*row) for row in self._database.run(query)]

    def put(self, model: Model, learnt: Mapping[str, int], read: Iterable[str]) -> None:
        """Store a model with its training documents, replacing any of that name.

        `learnt` has checksums of spans. Of those that it `read`, it had only the text.
        """
        self.delete(model.name)
        self._database.run("INSERT INTO models VALUES (?, ?, ?, ?)", astuple(model))
        for document_id, spans in (dict.fromkeys(read, 0) | dict(learnt)).items():
            query = "INSERT INTO training SELECT ?, key, ? FROM documents WHERE id = ?"
            if not self._database.run(query, (model.name, spans, document_id)).rowcount:
                raise ProjectError.coded("forgotten_during_training", document=document_id)

    def delete(self, name: str) -> None:
        self._database.run("DELETE FROM models WHERE name = ?", (name,))
        self._database.run("DELETE FROM attempts WHERE model = ?", (name,))

    def last_attempt(self, name: str) -> Attempt | None:
        row = self._database.run("SELECT * FROM attempts WHERE model = ?", (name,)).fetchone()
        return Attempt(*row[1:]) if row else None

    def note_attempt(self, name: str, attempt: Attempt) -> None:
        query = "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?)"
        self._database.run(query, (name, *astuple(attempt)))

    def note_trained_suggestion(self, set_name: str, document_id: str) -> None:
        """Record that the model behind a set's latest revision had learnt that document."""
        self._database.run(
            "INSERT INTO trained_suggestions SELECT revision FROM heads JOIN sets ON key = set_key"
            f" WHERE name = ? AND document = {KEY_OF_DOCUMENT}",
            (set_name, document_id),
        )

    def trained_suggestions(self, set_name: str) -> set[str]:
        """Return the documents whose spans in a set are from a model that had learnt them."""
        query = (
            "SELECT id FROM trained_suggestions CROSS JOIN heads USING (revision)"
            " JOIN sets ON sets.key = set_key JOIN documents ON documents.key = document"
            " WHERE name = ?"
        )
        return set(self._database.column(query, (set_name,)))

    def training_documents(self, name: str) -> dict[str, int]:
        """Return the ids of a model's training documents, each with its spans' checksum."""
        query = "SELECT id, spans FROM training JOIN documents ON key = document WHERE model = ?"
        return dict(self._database.run(f"{query} AND spans", (name,)))

    def trained_on(self, document_id: str) -> list[str]:
        """Return the models that learnt from a document's spans or its text."""
        query = f"SELECT model FROM training WHERE document = {KEY_OF_DOCUMENT}"
        return self._database.column(query, (document_id,))
