"""Keep what is slow to make, for as long as its owner lives."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

_T = TypeVar("_T")


class Cache:
    """Named values, each rebuilt when its version changes.

    A copy that is sent to another process is empty.

    >>> cache = Cache()
    >>> cache.get("roster", 1, lambda: "old"), cache.get("roster", 1, lambda: "new")
    ('old', 'old')
    >>> cache.get("roster", 2, lambda: "new")
    'new'
    """

    def __init__(self) -> None:
        self._entries: dict[Hashable, tuple[object, Any]] = {}

    def get(self, name: Hashable, version: object, make: Callable[[], _T]) -> _T:
        """Return the value under `name`, calling `make` if it is missing or of another version."""
        if not (entry := self._entries.get(name)) or entry[0] != version:
            entry = self._entries[name] = version, make()
        return cast(_T, entry[1])

    def __reduce__(self) -> tuple[type["Cache"], tuple[()]]:
        return Cache, ()
