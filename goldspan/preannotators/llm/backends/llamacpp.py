"""Run a GGUF model with llama.cpp."""

import os
import weakref
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, cast

import llama_cpp
import numpy as np
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from llguidance.llamacpp import lltokenizer_from_vocab
from numpy.typing import NDArray

from goldspan.corpus.errors import PreannotatorError
from goldspan.preannotators.llm.backends.byte_vocabulary import ByteVocabulary
from goldspan.preannotators.llm.backends.local_model import Extension, LocalModel
from goldspan.preannotators.llm.generation import Logits
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.prompts.chat_messages import Message

# On a CPU, llama.cpp attends in tiles of so many tokens. Each tile reads the cache of every lane
# that it touches, so a lane that fills one is faster by itself.
_TILE = 64


def _time_on_cpu(tokens: NDArray[np.intp], batch_size: int) -> NDArray[np.float64]:
    """The `ReadingTime` of tokens that are read in full batches, and then one of the rest."""
    full, rest = np.divmod(tokens, batch_size)
    return full * _batch_time(np.array(batch_size)) + (rest > 0) * _batch_time(rest)


def _batch_time(tokens: NDArray[np.intp]) -> NDArray[np.float64]:
    """As measured on two cores.

    Attention costs the same for a tile that is partly filled, and nearly half a tile is lost where
    the threads divide the work. A batch that fills none is not tiled, and takes twice as long.
    """
    tiled = 0.8 * tokens + 0.2 * _TILE * (np.ceil(tokens / _TILE) + 0.5)
    return 2 + np.where(tokens < _TILE, 2.1 * tokens, tiled)


class LlamaCppModel(LocalModel):
    def __init__(self, file: Path, settings: LlmSettings) -> None:
        super().__init__(settings.context, settings.concurrency)
        # llama-cpp-python takes half of the cores, which is too few only on a small machine.
        cores = os.cpu_count() or 1
        threads = settings.threads or (cores if cores <= 4 else None)
        try:
            # Its own context has one sequence, so it only holds the weights and the tokenizer.
            self._llama = llama = llama_cpp.Llama(
                str(file),
                n_ctx=32,
                n_threads=threads,
                n_threads_batch=threads,
                n_gpu_layers=settings.gpu_layers,
                verbose=False,
            )
        except ValueError:
            raise PreannotatorError.coded("gguf_unloadable", file=file) from None
        if not (template := llama.metadata.get("tokenizer.chat_template")):
            raise PreannotatorError.coded("gguf_without_template", file=file)
        model = llama.model
        if llama_cpp.llama_model_is_recurrent(model) or llama_cpp.llama_model_is_hybrid(model):
            raise PreannotatorError.coded("recurrent_model", file=file)
        bos, eos = (
            llama.detokenize([token], special=True).decode() if token >= 0 else ""
            for token in (llama.token_bos(), llama.token_eos())
        )
        self._template = Jinja2ChatFormatter(template, eos_token=eos, bos_token=bos)
        vocab: Any = llama_cpp.llama_model_get_vocab(model)
        is_end = partial(llama_cpp.llama_vocab_is_eog, vocab)
        self.vocabulary = ByteVocabulary(lltokenizer_from_vocab(vocab), is_end)
        self.parameters = llama_cpp.llama_model_n_params(model)
        self._is_on_cpu = not (settings.gpu_layers and llama_cpp.llama_supports_gpu_offload())
        self._start_context(settings, file)
        if self._is_on_cpu and settings.flash_attention is not False:
            self._reading_time = partial(_time_on_cpu, batch_size=self._batch_size)

    def _start_context(self, settings: LlmSettings, file: Path) -> None:
        params = llama_cpp.llama_context_default_params()
        params.n_ctx, params.n_seq_max, params.kv_unified = settings.context, self._lanes, True
        self._batch_size = min(max(settings.batch, self._lanes), settings.context)
        params.n_batch = params.n_ubatch = self._batch_size
        params.n_threads = self._llama.n_threads
        params.n_threads_batch = self._llama.n_threads_batch
        if settings.flash_attention is not None:
            params.flash_attn_type = int(settings.flash_attention)
        context = llama_cpp.llama_init_from_model(self._llama.model, params)
        if not context:
            raise PreannotatorError.coded("context_too_large", file=file, context=settings.context)
        self._llama_context = context
        self._memory: Any = llama_cpp.llama_get_memory(context)
        self._batch = llama_cpp.llama_batch_init(self._batch_size, 0, 1)
        weakref.finalize(self, _free, context, self._batch, self._llama)

    def _render(self, messages: Sequence[Message]) -> str:
        return str(self._template(messages=cast(Any, messages), enable_thinking=False).prompt)

    def _tokenize_prompt(self, prompt: str) -> list[int]:
        return list(self._llama.tokenize(prompt.encode(), add_bos=False, special=True))

    def _share(self, tokens: Sequence[int]) -> None:
        llama_cpp.llama_memory_clear(self._memory, False)
        self._decode([(token, at, 0, False) for at, token in enumerate(tokens)])
        for lane in range(1, self._lanes):
            llama_cpp.llama_memory_seq_cp(self._memory, 0, lane, -1, -1)

    def _extend(self, extensions: Sequence[Extension]) -> list[Logits]:
        # All first, since one lane may need the room that another gives up.
        for lane, kept, *_ in extensions:
            llama_cpp.llama_memory_seq_rm(self._memory, lane, len(self._shared) + kept, -1)
        alone = [one for one in extensions if self._is_on_cpu and len(one.tokens) >= _TILE]
        rows: dict[int, list[Logits]] = {}
        for group in ([one for one in extensions if one not in alone], *([one] for one in alone)):
            given = iter(self._decode([cell for one in group for cell in self._cells(one)]))
            rows |= {one.lane: [next(given) for _ in one.outputs] for one in group}
        return [row for one in extensions for row in rows[one.lane]]

    def _cells(self, extension: Extension) -> list[tuple[int, int, int, bool]]:
        lane, kept, tokens, outputs = extension
        start, wanted = len(self._shared) + kept, set(outputs)
        return [(token, start + at, lane, at in wanted) for at, token in enumerate(tokens)]

    def _decode(self, cells: Sequence[tuple[int, int, int, bool]]) -> list[Logits]:
        """Each cell is a token, its position, its lane, and whether its logits are wanted."""
        batch: Any = self._batch
        rows, shape = [], (self._llama.n_vocab(),)
        for first in range(0, len(cells), self._batch_size):
            some = cells[first : first + self._batch_size]
            batch.n_tokens = len(some)
            for at, (token, position, lane, is_wanted) in enumerate(some):
                batch.token[at], batch.pos[at], batch.logits[at] = token, position, is_wanted
                batch.n_seq_id[at], batch.seq_id[at][0] = 1, lane
            if code := llama_cpp.llama_decode(self._llama_context, batch):
                self._is_cached = False
                raise PreannotatorError.coded("llama_cpp_failed", code=code)
            for at in (at for at, cell in enumerate(some) if cell[3]):
                pointer = llama_cpp.llama_get_logits_ith(self._llama_context, at)
                rows.append(np.ctypeslib.as_array(pointer, shape).copy())
        return rows


def _free(context: Any, batch: Any, llama: llama_cpp.Llama) -> None:
    llama_cpp.llama_batch_free(batch)
    llama_cpp.llama_free(context)
    llama.close()
