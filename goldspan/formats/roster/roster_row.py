"""One row of a roster, or what a document's metadata says in the same terms."""

from typing import NamedTuple

from goldspan.guidelines.labels.kinds import Kind

# A name from separate columns is spelt "surname, given names". A date is ISO where the file's was.
Identifier = tuple[Kind, str]


class RosterRow(NamedTuple):
    """One person's identifiers. Its `repr` hides them, so that they reach no log."""

    subject: str | None
    identifiers: tuple[Identifier, ...]

    def __repr__(self) -> str:
        return f"<roster row of {len(self.identifiers)} identifiers>"
