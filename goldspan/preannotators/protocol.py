"""What a pre-annotator must do, and how one is found by name."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Protocol, TypeVar, runtime_checkable

from pydantic import BaseModel, ConfigDict, ValidationError

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline

ENTRY_POINT_GROUP = "goldspan.preannotators"

Example = tuple[Document, Sequence[Span]]
# Called with the steps of training that are done, and their total.
StepReport = Callable[[int, int], object]


class Preannotator(Protocol):
    def suggest(self, document: Document) -> Sequence[Span]:
        """Raise PreannotatorError if the document can't be done; never return part of the work."""


@runtime_checkable
class Trainable(Preannotator, Protocol):
    def fit(self, examples: Iterable[Example], folder: Path) -> Counter[str]:
        """Learn, save into the empty `folder`, and count what could not be learnt from."""

    def load(self, folder: Path) -> None: ...


@runtime_checkable
class Ready(Trainable, Protocol):
    def load_ready(self) -> None:
        """Use the model that the setting `model` names, without training."""


def suggest_all(engine: Preannotator, documents: Sequence[Document]) -> Sequence[Sequence[Span]]:
    """Let a pre-annotator that gains by it do many documents at once."""
    at_once = getattr(engine, "suggest_all", None)
    return at_once(documents) if at_once else list(map(engine.suggest, documents))


Factory = Callable[[Guideline, Mapping[str, Any]], Preannotator]


def installed_kinds() -> list[str]:
    return sorted(entry_points(group=ENTRY_POINT_GROUP).names)


def find_factory(kind: str) -> Factory:
    for entry in entry_points(group=ENTRY_POINT_GROUP, name=kind):
        factory: Factory = entry.load()
        return factory
    raise PreannotatorError.coded(
        "unknown_preannotator", kind=kind, names=", ".join(installed_kinds())
    )


class PreannotatorSettings(BaseModel):
    """The base of each pre-annotator's table in goldspan.toml."""

    model_config = ConfigDict(frozen=True, extra="forbid")


_S = TypeVar("_S", bound=PreannotatorSettings)


def read_settings(shape: type[_S], given: Mapping[str, Any], kind: str) -> _S:
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        name, known = problem["loc"][0], ", ".join(shape.model_fields)
        if problem["type"] != "extra_forbidden":
            words = f"The setting `{name}` of {kind} is wrong: {problem['msg'].lower()}."
        elif known:
            words = f"`{kind}` has no setting `{name}`. Its settings are: {known}."
        else:
            words = f"`{kind}` takes no settings. Remove `{name}` from goldspan.toml."
        raise PreannotatorError(words) from None
