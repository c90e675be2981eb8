"""What a pre-annotator must do, and how one is found by name."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Protocol, TypeVar, runtime_checkable

from pydantic import BaseModel, ConfigDict, ValidationError

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline

ENTRY_POINT_GROUP = "goldspan.preannotators"

Example = tuple[Document, Sequence[Span]]
# Called with the steps of training that are done, and their total.
StepReport = Callable[[int, int], object]


class Preannotator(Protocol):
    """Anything that suggests spans for a document."""

    def suggest(self, document: Document) -> Sequence[Span]:
        """Return all the document's spans, or raise PreannotatorError; never return just some."""


@runtime_checkable
class Trainable(Preannotator, Protocol):
    """A pre-annotator that learns from annotated documents."""

    def fit(self, examples: Iterable[Example], folder: Path) -> Counter[str]:
        """Learn, save into the empty `folder`, and count what could not be learnt from."""

    def load(self, folder: Path) -> None:
        """Use the model that `fit` saved in `folder`."""


@runtime_checkable
class Ready(Trainable, Protocol):
    """A trainable pre-annotator that can also use a ready-made model."""

    def load_ready(self) -> None:
        """Use the model that the setting `model` names, without training."""


def suggest_all(engine: Preannotator, documents: Sequence[Document]) -> Sequence[Sequence[Span]]:
    """Return each document's spans, in one call if the pre-annotator has its own `suggest_all`."""
    at_once = getattr(engine, "suggest_all", None)
    return at_once(documents) if at_once else list(map(engine.suggest, documents))


Factory = Callable[[Guideline, Mapping[str, Any]], Preannotator]


def installed_kinds() -> list[str]:
    return sorted(entry_points(group=ENTRY_POINT_GROUP).names)


def find_factory(kind: str) -> Factory:
    """Return what makes a pre-annotator of this kind, from the installed entry points."""
    for entry in entry_points(group=ENTRY_POINT_GROUP, name=kind):
        factory: Factory = entry.load()
        return factory
    names = ", ".join(installed_kinds())
    raise PreannotatorError.coded("unknown_preannotator", kind=kind, names=names)


class PreannotatorSettings(BaseModel):
    """The base of each pre-annotator's table in goldspan.toml."""

    model_config = ConfigDict(frozen=True, extra="forbid")


_S = TypeVar("_S", bound=PreannotatorSettings)


def read_settings(shape: type[_S], given: Mapping[str, Any], kind: str) -> _S:
    """Validate a pre-annotator's settings, with an error that names the wrong one."""
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        name, known = problem["loc"][0], ", ".join(shape.model_fields)
        if problem["type"] != "extra_forbidden":
            words = message("bad_model_setting", name=name, kind=kind, fault=problem["msg"].lower())
        elif known:
            words = message("unknown_model_setting", name=name, kind=kind, known=known)
        else:
            words = message("model_takes_no_settings", name=name, kind=kind)
        raise PreannotatorError(words) from None
