"""The attributes, relations and code systems that a guideline declares.

Each names the labels that it is for. One that names none is for all.
"""

from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from goldspan.corpus.messages.message import message
from goldspan.corpus.span import AttributeValue
from goldspan.guidelines.labels.parts import GuidelinePart, Hotkey, LabelName, Words, loosely


def _as_words(given: object) -> object:
    """One name needs no list, and YAML reads the values `true` and `false` as no strings."""
    each = given if isinstance(given, list | tuple) else [given]
    return [str(one).lower() if isinstance(one, bool) else one for one in each]


_Names = Annotated[tuple[Words, ...], BeforeValidator(_as_words)]
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class AttributeType(GuidelinePart):
    """A flag or, with `values`, one of a list or, with `text`, free text."""

    name: Words
    description: str = ""
    labels: _Names = ()
    values: _Names = ()
    text: bool = False
    hotkey: Hotkey | None = None

    @model_validator(mode="after")
    def _check_values(self) -> Self:
        if self.values and self.text:
            raise ValueError(message("values_and_text", name=self.name))
        return self

    def read(self, value: AttributeValue) -> AttributeValue | None:
        """Return the value that a file or tool means, or None if the attribute can't have it.

        >>> AttributeType(name="Negated").read("True")
        True
        >>> AttributeType(name="Severity", values=["Very mild"]).read("very_mild")
        'Very mild'
        """
        if self.text or (self.values and value in self.values):
            return value
        if not self.values:
            return value == self.name or _FLAGS.get(str(value).lower())
        return next((one for one in self.values if loosely(one) == loosely(str(value))), None)


class RelationType(GuidelinePart):
    """A link from a span with one of the labels in `source` to one with a label in `target`."""

    name: LabelName
    description: str = ""
    source: _Names = ()
    target: _Names = ()
    directed: bool = True
    # Whether it is a role of an event, whose trigger is the source.
    role: bool = False


class CodeSystem(GuidelinePart):
    """A system of codes. With a `file` that lists them, no other code belongs to it."""

    name: LabelName
    description: str = ""
    labels: _Names = ()
    file: Words | None = None
