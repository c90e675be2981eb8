"""Say where in a file an error was met."""

from collections.abc import Iterator
from contextlib import contextmanager

from goldspan.corpus.errors import InputError


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` in front of any InputError raised in the block."""
    try:
        yield
    except InputError as error:
        raise error.at(place) from None
