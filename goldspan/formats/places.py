"""Say where in a file an error was met."""

from types import TracebackType

from goldspan.corpus.errors import InputError


class located:
    """Put `place` in front of any InputError raised in the block.

    It is a class because readers enter it once for each span, and a generator is slower.
    """

    def __init__(self, place: str) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if isinstance(error, InputError):
            raise error.at(self._place) from None
