"""Who may sign in to the app, and who has. It is only ever given hashes."""

from goldspan.store.database import Database


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def roles(self) -> dict[str, str]:
        return dict(self._database.run("SELECT name, role FROM accounts ORDER BY name"))

    def password(self, name: str) -> str | None:
        query = "SELECT password FROM accounts WHERE name = ?"
        return next(iter(self._database.column(query, (name,))), None)

    def put(self, name: str, role: str, password: str) -> None:
        """This ends the account's visits."""
        self.remove(name)
        self._database.run("INSERT INTO accounts VALUES (?, ?, ?)", (name, role, password))

    def remove(self, name: str) -> None:
        self._database.run("DELETE FROM accounts WHERE name = ?", (name,))

    def begin_visit(self, ticket: str, name: str, now: float, seconds: float) -> None:
        self._database.run("DELETE FROM visits WHERE ends < ?", (now,))
        self._database.run("INSERT INTO visits VALUES (?, ?, ?)", (ticket, name, now + seconds))

    def visitor(self, ticket: str, now: float) -> tuple[str, str] | None:
        query = (
            "SELECT name, role FROM visits JOIN accounts USING (name) WHERE ticket = ? AND ends > ?"
        )
        row = self._database.run(query, (ticket, now)).fetchone()
        return (row[0], row[1]) if row else None

    def end_visit(self, ticket: str) -> None:
        self._database.run("DELETE FROM visits WHERE ticket = ?", (ticket,))
