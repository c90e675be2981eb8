"""Run a GGUF model with llama.cpp, under grammars that outlines enforces."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

import llama_cpp
import outlines
from jinja2 import TemplateError
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from outlines.backends.llguidance import LLGuidanceBackend

from goldspan.corpus.errors import PreannotatorError
from goldspan.preannotators.llm.prompt import Message

MAX_ITEM_TOKENS = 512


class Engine:
    def __init__(
        self, model_file: Path, context: int, threads: int | None, gpu_layers: int
    ) -> None:
        try:
            self._llama = llama_cpp.Llama(
                str(model_file),
                n_ctx=context,
                n_threads=threads,
                n_threads_batch=threads,
                n_gpu_layers=gpu_layers,
                verbose=False,
            )
        except ValueError:
            raise PreannotatorError(
                f"{model_file}: llama.cpp can't load this. It must be a whole GGUF file, of an "
                "architecture that the installed llama-cpp-python knows, and fit in memory."
            ) from None
        if not (template := self._llama.metadata.get("tokenizer.chat_template")):
            raise PreannotatorError(
                f"{model_file}: it has no chat template. Use an instruct model."
            )
        bos, eos = (
            self._llama.detokenize([token], special=True).decode() if token >= 0 else ""
            for token in (self._llama.token_bos(), self._llama.token_eos())
        )
        self._template = Jinja2ChatFormatter(template, eos_token=eos, bos_token=bos)
        # Outlines' default back end merges tokens that hold part of a character; this one doesn't.
        self._backend = LLGuidanceBackend(outlines.from_llamacpp(self._llama))

    def render(self, messages: Sequence[Message]) -> list[int]:
        """Return the tokens of a conversation, up to where the assistant's answer starts."""
        try:
            prompt = self._template(messages=cast(Any, messages)).prompt
        except (ValueError, TemplateError):
            # Some templates, such as Gemma 2's, refuse a system message.
            system, first, *rest = messages
            joined = {"role": "user", "content": f"{system['content']}\n\n{first['content']}"}
            prompt = self._template(messages=cast(Any, [joined, *rest])).prompt
        return self._llama.tokenize(prompt.encode(), add_bos=False, special=True)

    def answer(self, tokens: list[int], grammar: str) -> str:
        """Extend `tokens` greedily to the end of the grammar, and return the text added."""
        if len(tokens) + MAX_ITEM_TOKENS > self._llama.n_ctx():
            raise PreannotatorError(
                f"the prompt and answer don't fit the context of {self._llama.n_ctx()} tokens. "
                "Raise `context` under [preannotators.llm] in goldspan.toml."
            )
        processor: Any = self._backend.get_cfg_logits_processor(grammar)
        constraint = llama_cpp.LogitsProcessorList([processor])
        added: list[int] = []
        # Llama.generate keeps the cache of a prefix it has seen; outlines' own call resets it.
        for token in self._llama.generate(tokens, temp=0, logits_processor=constraint):
            if token == self._llama.token_eos():
                answer = self._llama.detokenize(added, prev_tokens=tokens).decode(errors="replace")
                tokens += added
                return answer
            added.append(token)
            if len(added) == MAX_ITEM_TOKENS:
                break
        raise PreannotatorError("the model's answer was cut off.")
