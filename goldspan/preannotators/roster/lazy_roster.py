"""The patients and staff that a project knows of."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial

from goldspan.formats.roster.roster_row import RosterRow
from goldspan.preannotators.roster.index import RosterIndex


class Roster:
    """The rows of a roster and their index, which are loaded on first use.

    `Roster()` is empty. `version` differs whenever the rows do, and reveals nothing about them.
    """

    def __init__(
        self, source: Iterable[RosterRow] | Callable[[], RosterIndex] = (), version: str = ""
    ) -> None:
        self._load = source if callable(source) else partial(RosterIndex.of, tuple(source))
        self.version = version

    @cached_property
    def index(self) -> RosterIndex:
        return self._load()

    @property
    def rows(self) -> Sequence[RosterRow]:
        return self.index.rows

    def __reduce__(self) -> tuple[type["Roster"], tuple[Callable[[], RosterIndex], str]]:
        # The process that unpickles it may not reach the project.
        return Roster, (partial(RosterIndex.unpack, self.index.pack()), self.version)
