"""Keep what is slow to make, for as long as its owner lives."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar, cast

# Enough for the words that recur, and few enough that memory soon stops growing.
WORDS_CACHED = 1 << 14

_T = TypeVar("_T")
_Function = TypeVar("_Function", bound=Callable[..., Any])
_word_caches: list[Any] = []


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


def word_cache(function: _Function) -> _Function:
    """Cache a pure function of a word or a name, until `clear_word_caches`."""
    _word_caches.append(cached := lru_cache(WORDS_CACHED)(function))
    return cast(_Function, cached)


def clear_word_caches() -> None:
    """Let go of the words that have been read, since some are patients' names."""
    for cached in _word_caches:
        cached.cache_clear()
