"""Ask a local language model for each passage's mentions."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field, PositiveInt

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.span import Span
from goldspan.guidelines.model import Guideline
from goldspan.preannotators.extras import require_extra
from goldspan.preannotators.llm.mentions import MentionList
from goldspan.preannotators.llm.model_files import find_model_file
from goldspan.preannotators.llm.prompt import as_shown, opening_messages, passages
from goldspan.preannotators.protocol import Settings, read_settings


class LlmSettings(Settings):
    model: str | None = None
    context: PositiveInt = 8192
    passage_characters: int = Field(default=300, ge=50)
    threads: PositiveInt | None = None
    gpu_layers: int = -1


class LlmPreannotator:
    asks_llm = True

    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        self._settings = chosen = read_settings(LlmSettings, settings, "llm")
        require_extra("llm", "The llm pre-annotator")
        if not chosen.model:
            raise PreannotatorError("Name a GGUF file or a Hugging Face model with --model.")
        model_file = find_model_file(chosen.model)
        from goldspan.preannotators.llm.engine import Engine

        # llama-cpp-python takes half of the cores, which is too few only on a small machine.
        cores = os.cpu_count() or 1
        threads = chosen.threads or (cores if cores <= 4 else None)
        self._engine = Engine(model_file, chosen.context, threads, chosen.gpu_layers)
        self._guideline = guideline
        self._opening = opening_messages(guideline)

    def suggest(self, document: Document) -> Sequence[Span]:
        text = as_shown(document.text)
        return [
            Span(start + span.start, start + span.end, span.label)
            for start, end in passages(text, self._settings.passage_characters)
            for span in self._mentions(text[start:end])
        ]

    def _mentions(self, passage: str) -> list[Span]:
        tokens = self._engine.render([*self._opening, {"role": "user", "content": passage}])
        mentions = MentionList(passage, self._guideline)
        while (grammar := mentions.grammar()) and mentions.take(
            self._engine.answer(tokens, grammar)
        ):
            pass
        return mentions.spans
