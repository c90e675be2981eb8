"""What a method does, for a model in this process and for one behind a server."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.llm.drafts.draft_decoder import Drafter
from goldspan.preannotators.llm.generation import Prompt, Reply, Work
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.passages import Passage
from goldspan.preannotators.llm.prompts.mark_syntax import MarkSyntax

MAX_SPAN_CHARACTERS = 150


class LlmAnswer(NamedTuple):
    """The spans that a model gave for one passage."""

    spans: Sequence[Span]
    # Mentions or marks that made no valid span.
    invalid: int = 0


class Constraint(NamedTuple):
    """The schema or grammar that a server's answer must follow."""

    json_schema: dict[str, Any] | None = None
    gbnf: str | None = None


class LlmMethod(ABC):
    """A way to ask a model for spans, and to read its answer."""

    # The instruction that opens the prompt.
    task: str

    def __init__(self, guideline: Guideline, settings: LlmSettings) -> None:
        self._guideline, self._settings = guideline, settings
        self.marks = MarkSyntax(guideline, settings.marks, short=settings.label_names == "short")
        self.bias = settings.bias or 0.0

    @abstractmethod
    def write(self, example: Passage) -> str:
        """Return the right answer to an example."""

    @abstractmethod
    def decode(self, passage: Passage, prompt: Prompt) -> Work[LlmAnswer]:
        """Get the answer from a local model."""

    def constraint(self, passage: Passage) -> Constraint:
        """Return the schema or grammar to send to a server. By default there is none."""
        return Constraint()

    @abstractmethod
    def read(self, passage: Passage, reply: Reply) -> LlmAnswer:
        """Parse a finished reply, or raise PreannotatorError."""


class BiasedMethod(LlmMethod):
    """A method with a logit bias towards opening spans, which can be fitted."""

    # What a missed span costs when the bias is fitted, beside one that is wrongly opened.
    miss_cost: float

    def __init__(self, guideline: Guideline, settings: LlmSettings) -> None:
        super().__init__(guideline, settings)
        self._drafter = Drafter(settings.draft)

    @abstractmethod
    def teacher_force(self, example: Passage, prompt: Prompt) -> Work[list[tuple[float, bool]]]:
        """Return the model's log odds for each span that it might open, and whether it should."""


def object_schema(properties: dict[str, Any], optional: Sequence[str] = ()) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [name for name in properties if name not in optional],
        "additionalProperties": False,
    }
