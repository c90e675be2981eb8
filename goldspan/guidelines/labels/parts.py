"""What all parts of a guideline share: how they are named, and their base class."""

from typing import Annotated

import regex
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from goldspan.corpus.document import normalise_name
from goldspan.corpus.messages.message import message

# BRAT and CoNLL end a label at white space, and Label Studio reads `$` as a variable.
_NOT_IN_LABELS = regex.compile(r"[\s\p{C}<>\"&$]+")


def as_label_name(spelling: str) -> str:
    """Return the nearest name that a label may have.

    >>> as_label_name("First Name")
    'First_Name'
    """
    return _NOT_IN_LABELS.sub("_", normalise_name(spelling))


def _check_label_name(name: str) -> str:
    if not name or name != as_label_name(name):
        raise ValueError(message("bad_label_name"))
    return name


def loosely(spelling: str) -> str:
    """Return what a name's spellings share, whatever their letter case and separators."""
    return as_label_name(spelling).casefold().replace("-", "_")


LOWER_CASE = BeforeValidator(lambda value: str(value).lower())
LabelName = Annotated[str, AfterValidator(_check_label_name)]
Hotkey = Annotated[Annotated[str, Field(pattern=r"^(shift\+)?[a-z0-9]$")], LOWER_CASE]
Words = Annotated[str, Field(pattern=r"\S")]


class GuidelinePart(BaseModel):
    """The base of a guideline's parts: immutable, and with no unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)
