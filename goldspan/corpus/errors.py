"""The errors that goldspan raises. They give a place, a cause and a remedy, never document text."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from goldspan.corpus.messages.message import Message, message


class GoldspanError(Exception):
    """Something that the user can put right. The message says how."""

    @classmethod
    def coded(cls, code: str, /, **values: object) -> Self:
        """Return the error that `corpus/messages/errors` has under this code."""
        return cls(message(code, **values))

    @property
    def message(self) -> Message:
        """The message, with its `code` and `values`. A plain string has the code "other"."""
        said = self.args[0] if self.args else None
        return said if isinstance(said, Message) else Message(self)


class InputError(GoldspanError):
    """A file, document or span is not valid."""

    def at(self, place: str) -> "InputError":
        """Return the same error with the place where it was met in front."""
        return type(self)(self.message.at(place))


class OffsetError(InputError):
    """A span's offsets don't fit its text."""


class ChoiceError(GoldspanError):
    """The input can be read in several ways. Unlike a bad file, that can't be skipped."""


class GuidelineError(GoldspanError):
    """A guideline, or a change to it, is not valid."""


class ProjectError(GoldspanError):
    """The project can't do what was asked."""


class PreannotatorError(GoldspanError):
    """A pre-annotator can't start, or failed on a document."""


class HaltedError(PreannotatorError):
    """A pre-annotator has stopped, and can't process any more documents."""


class ToolError(GoldspanError):
    """An annotation tool refused a request or could not be reached."""


class ConflictError(GoldspanError):
    """The work was saved from elsewhere since this copy of it was loaded."""


class AccessError(GoldspanError):
    """This person may not do that."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` in front of any `InputError` or `ChoiceError` raised in the block."""
    try:
        yield
    except (InputError, ChoiceError) as error:
        raise type(error)(error.message.at(place)) from None
