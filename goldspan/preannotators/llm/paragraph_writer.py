"""Have a model add a paragraph to a synthetic note."""

from collections.abc import Sequence

from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.llm.backends.backend_lookup import open_backend
from goldspan.preannotators.llm.generation import Prompt, Reply, Work, generate
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.methods.method import LlmAnswer, LlmMethod
from goldspan.preannotators.llm.passages import Passage

_MOST_TOKENS = 200


class ParagraphWriter(LlmMethod):
    """A method that asks for text instead of spans, and keeps it for `continue_all`."""

    def __init__(self, guideline: Guideline, settings: LlmSettings, opening: Sequence[str]) -> None:
        """`opening` is the instruction, and then a note and a good answer to it."""
        super().__init__(guideline, settings)
        self._backend, self._replies = open_backend(settings), dict[str, str]()
        roles = ("system", "user", "assistant")
        messages = zip(roles, opening, strict=True)
        self._backend.open_with([{"role": role, "content": text} for role, text in messages])

    def continue_all(self, notes: Sequence[str]) -> list[str | None]:
        """Return a paragraph for each note, or None where the answer failed or was cut off."""
        self._backend.answer_all(self, list(map(Passage, notes)))
        replies, self._replies = self._replies, {}
        return list(map(replies.get, notes))

    def write(self, example: Passage) -> str:
        return example.text

    def decode(self, passage: Passage, prompt: Prompt) -> Work[LlmAnswer]:
        reply = yield from generate(prompt, self._settings.max_tokens or _MOST_TOKENS)
        return self.read(passage, reply)

    def read(self, passage: Passage, reply: Reply) -> LlmAnswer:
        self._replies[passage.text] = reply.text
        return LlmAnswer(())
