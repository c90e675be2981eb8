"""How a workflow tells its caller how far it has come."""

from collections.abc import Callable, Iterable, Iterator, Sized
from typing import TypeVar

# Called with the items done, and their total if it is known.
Progress = Callable[[int, int | None], object]

_T = TypeVar("_T")


def tracked(items: Iterable[_T], progress: Progress | None) -> Iterator[_T]:
    """Yield the items, and report progress after each."""
    total = len(items) if isinstance(items, Sized) else None
    for done, item in enumerate(items, 1):
        yield item
        if progress:
            progress(done, total)
