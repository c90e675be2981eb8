"""Run the encoder over a text, and give each token the mean of its subwords."""

import os
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path

import numpy as np
import onnxruntime
import regex
from tokenizers import Tokenizer

from goldspan.corpus.cache import word_cache
from goldspan.corpus.span import Range
from goldspan.preannotators.encoder import encoder_files
from goldspan.preannotators.encoder.encoder_files import CONTEXT, WINDOW, EncoderModel, Vectors
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers

GPU = "CUDAExecutionProvider"

_START, _END = 0, 2
# The usual value is about 0.4, so only the few outsize dimensions are clipped.
_STEPS_PER_UNIT = 32
# A long word in capitals, or a short one beside another.
_IN_CAPITALS = regex.compile(
    r"\b(?:\p{Lu}{5,40}|\p{Lu}{2,4}(?=,? \p{Lu}{2,}\b)|(?<=\b\p{Lu}{2,40}[,.]? )\p{Lu}{2,4})\b"
)


def session_options() -> onnxruntime.SessionOptions:
    """Turn off ONNX Runtime's telemetry, and return options for a quiet session."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    # Workers set this to share the cores. 0 means every core.
    options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS") or 0)
    return options


class Encoder:
    """The converted encoder, run with ONNX Runtime on a GPU if there is one."""

    def __init__(self, model: EncoderModel, folder: Path, *, graph: str | None = None) -> None:
        self._dimensions, options = model.dimensions, session_options()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Work is shared out in ever smaller blocks, so that the threads wait less for each other.
        options.add_session_config_entry("session.dynamic_block_base", "4")
        on_gpu = GPU in onnxruntime.get_available_providers()
        self._session = onnxruntime.InferenceSession(
            folder / (graph or (encoder_files.GPU_GRAPH if on_gpu else encoder_files.CPU_GRAPH)),
            options,
            [*[GPU] * on_gpu, "CPUExecutionProvider"],
        )
        self._tokenizer = Tokenizer.from_file(str(folder / encoder_files.TOKENIZER))
        self._subwords = np.load(folder / encoder_files.SUBWORDS, mmap_mode="r")
        self._scales = np.load(folder / encoder_files.SUBWORD_SCALES)
        self._usual_case = word_cache(self._shortest_spelling)

    def encode(self, text: str, tokens: Sequence[Range]) -> Vectors:
        """Return [token, dimension]. A token that the tokenizer drops gets zeros."""
        plain = _IN_CAPITALS.sub(lambda match: self._usual_case(match[0]), text)
        encoding = self._tokenizer.encode(plain, add_special_tokens=False)
        vectors = np.zeros((len(tokens), self._dimensions), np.int8)
        if not encoding.ids or not tokens:
            return vectors
        states = np.concatenate(list(self._states(np.array(encoding.ids))))
        subwords, edges = np.array(encoding.offsets), np.array(tokens)
        firsts = np.searchsorted(subwords[:, 1], edges[:, 0], "right").tolist()
        ends = np.searchsorted(subwords[:, 0], edges[:, 1]).tolist()
        for vector, first, end in zip(vectors, firsts, ends, strict=True):
            if first < end:
                vector[:] = np.rint(states[first:end].mean(0))
        return vectors

    def _states(self, ids: Integers) -> Iterator[Floats]:
        size = ceil(len(ids) / ceil(len(ids) / WINDOW))
        for start in range(0, len(ids), size):
            before = min(start, CONTEXT)
            window = np.array([_START, *ids[start - before : start + size + CONTEXT], _END])
            embedded = self._subwords[window] * self._scales[window, None]
            [[states]] = self._session.run(None, {"subwords": embedded[None]})
            yield np.clip(states[1:-1][before : before + size] * _STEPS_PER_UNIT, -127, 127)

    def _shortest_spelling(self, word: str) -> str:
        """Recase a word in capitals, which the tokenizer would otherwise break into letters."""

        def cost(spelling: str) -> tuple[int, int]:
            # The commonest subwords have the lowest ids.
            ids = self._tokenizer.encode(spelling, add_special_tokens=False).ids
            return len(ids), sum(ids)

        spellings = (word.capitalize(), word.lower(), word)
        return min((one for one in spellings if len(one) == len(word)), key=cost)
