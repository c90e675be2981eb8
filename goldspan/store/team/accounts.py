"""Who may sign in to the app, and who has. It is only ever given hashes."""

from goldspan.store.database import Queries


class Accounts(Queries):
    """The app's accounts and their sessions."""

    def roles(self) -> dict[str, str]:
        return dict(self._database.run("SELECT name, role FROM accounts ORDER BY name"))

    def password(self, name: str) -> str | None:
        """Return the account's password hash, or None if there is no such account."""
        query = "SELECT password FROM accounts WHERE name = ?"
        return next(iter(self._database.column(query, (name,))), None)

    def put(self, name: str, role: str, password: str) -> None:
        """Create or replace an account, which ends its sessions."""
        self.remove(name)
        self._database.run("INSERT INTO accounts VALUES (?, ?, ?)", (name, role, password))

    def remove(self, name: str) -> None:
        self._database.run("DELETE FROM accounts WHERE name = ?", (name,))

    def begin_session(self, ticket: str, name: str, now: float, seconds: float) -> None:
        """Store a session that lasts for `seconds`, and delete those that have expired."""
        self._database.run("DELETE FROM visits WHERE ends < ?", (now,))
        self._database.run("INSERT INTO visits VALUES (?, ?, ?)", (ticket, name, now + seconds))

    def signed_in(self, ticket: str, now: float) -> tuple[str, str] | None:
        """Return the name and role of a session's account, unless the session has ended."""
        query = (
            "SELECT name, role FROM visits JOIN accounts USING (name) WHERE ticket = ? AND ends > ?"
        )
        row = self._database.run(query, (ticket, now)).fetchone()
        return (row[0], row[1]) if row else None

    def end_session(self, ticket: str) -> None:
        self._database.run("DELETE FROM visits WHERE ticket = ?", (ticket,))
