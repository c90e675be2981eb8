"""Run a Hugging Face model with `transformers`, on a GPU if there is one."""

from collections.abc import Sequence
from inspect import signature
from typing import Any

import torch

from goldspan.corpus.errors import PreannotatorError
from goldspan.preannotators.llm.backends.byte_vocabulary import ByteVocabulary
from goldspan.preannotators.llm.backends.local_model import Extension, LocalModel
from goldspan.preannotators.llm.generation import Logits
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.prompts.chat_messages import Message
from goldspan.preannotators.taggers.training.torch_loop import best_device
from goldspan.preannotators.transformers_library import pretrained

# isort: split
# These import the hub's client, whose telemetry is off by now.
from llguidance.hf import from_tokenizer
from transformers import DynamicCache

_ROLE = "a language model"


class TransformersModel(LocalModel):
    """The PyTorch back end. Its cache holds one sequence, so it answers a passage at a time."""

    def __init__(self, settings: LlmSettings) -> None:
        super().__init__(settings.context, lanes=1)
        name, self._batch_size = settings.local_model, settings.batch
        self._tokenizer = pretrained("AutoTokenizer", name, _ROLE)
        if not self._tokenizer.chat_template:
            raise PreannotatorError.coded("no_chat_template", name=name)
        if settings.threads:
            torch.set_num_threads(settings.threads)
        self._device = best_device() if settings.gpu_layers else torch.device("cpu")
        dtype = torch.float32 if self._device.type == "cpu" else "auto"
        model = pretrained("AutoModelForCausalLM", name, _ROLE, dtype=dtype)
        self._model: Any = model.to(self._device).eval()
        # Later releases of transformers 5 rename it, and a model ignores names that it lacks.
        takes = signature(model.forward).parameters
        self._cache_argument = "cache" if "cache" in takes else "past_key_values"
        self.parameters = model.num_parameters()
        ends = model.generation_config.eos_token_id
        is_end = set(ends if isinstance(ends, list) else [ends]).__contains__
        size = model.get_output_embeddings().out_features
        self.vocabulary = ByteVocabulary(from_tokenizer(self._tokenizer, size), is_end)

    def _render(self, messages: Sequence[Message]) -> str:
        options = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        return str(self._tokenizer.apply_chat_template(messages, **options))

    def _tokenize_prompt(self, prompt: str) -> list[int]:
        return list(self._tokenizer.encode(prompt, add_special_tokens=False))

    def _share(self, tokens: Sequence[int]) -> None:
        # Made without the model's config, it keeps the whole past of sliding-window layers too.
        self._cache: Any = DynamicCache()
        self._read(tokens, ())

    def _extend(self, extensions: Sequence[Extension]) -> list[Logits]:
        [(_, kept, tokens, outputs)] = extensions
        if excess := self._cache.get_seq_length() - len(self._shared) - kept:
            self._cache.crop(-excess)
        return self._read(tokens, outputs)

    @torch.inference_mode()
    def _read(self, tokens: Sequence[int], outputs: Sequence[int]) -> list[Logits]:
        rows: list[Logits] = []
        for first in range(0, len(tokens), self._batch_size):
            some = tokens[first : first + self._batch_size]
            wanted = [at - first for at in outputs if first <= at < first + len(some)]
            result = self._model(
                torch.tensor([some], device=self._device),
                logits_to_keep=torch.tensor(wanted, dtype=torch.long, device=self._device),
                **{self._cache_argument: self._cache},
            )
            rows += list(result.logits[0].float().cpu().numpy())
        return rows
