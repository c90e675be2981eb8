"""Say where in a file an error was met."""

from collections.abc import Iterator
from contextlib import contextmanager

from goldspan.corpus.errors import ChoiceError, InputError


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` in front of any error of the input raised in the block."""
    try:
        yield
    except (InputError, ChoiceError) as error:
        raise type(error)(f"{place}: {error}") from None
