"""What the pre-annotator needs of a back end."""

from collections.abc import Sequence
from typing import Protocol

from goldspan.corpus.errors import PreannotatorError
from goldspan.preannotators.llm.methods.method import LlmAnswer, LlmMethod
from goldspan.preannotators.llm.passages import Passage
from goldspan.preannotators.llm.prompts.chat_messages import Message


class Backend(Protocol):
    # How many went through the model: prompts that were not cached, answers and drafts.
    tokens: int
    parameters: int | None

    def open_with(self, messages: Sequence[Message]) -> None:
        """Set the conversation that comes before every passage."""

    def answer_all(
        self, method: LlmMethod, passages: Sequence[Passage]
    ) -> Sequence[LlmAnswer | PreannotatorError]:
        """Return each passage's answer, or the error that it met."""
