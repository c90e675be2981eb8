"""The patients and staff that a project knows of."""

from collections.abc import Callable, Iterable
from functools import cached_property

from goldspan.formats.roster.rows import RosterRow


class Roster:
    """`Roster()` is empty. Given a function, it calls that only once its rows are wanted.

    `version` differs whenever the rows do, and says nothing about them.
    """

    def __init__(
        self,
        rows: Iterable[RosterRow] | Callable[[], Iterable[RosterRow]] = (),
        version: str = "",
    ) -> None:
        self._source = rows if callable(rows) else tuple(rows)
        self.version = version

    @cached_property
    def rows(self) -> tuple[RosterRow, ...]:
        return tuple(self._source() if callable(self._source) else self._source)

    def __reduce__(self) -> tuple[type["Roster"], tuple[tuple[RosterRow, ...], str]]:
        # The process that unpickles it may not reach the project.
        return Roster, (self.rows, self.version)
