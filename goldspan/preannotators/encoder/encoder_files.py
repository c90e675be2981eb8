"""The encoders that goldspan can run, and the names of their files."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
SUBWORDS, SUBWORD_SCALES = "subwords.npy", "subword-scales.npy"
CPU_GRAPH, GPU_GRAPH = "cpu.onnx", "gpu.onnx"
# In subwords. Each window also reads some context on either side. Longer windows leave more edits.
WINDOW, CONTEXT = 300, 12

_TOKENIZER_SHA256 = "a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c"

# [token, dimension]
Vectors = NDArray[np.int8]


@dataclass(frozen=True, slots=True, kw_only=True)
class EncoderModel:
    """A size of XLM-RoBERTa, and the layers whose outputs make up a token's vector."""

    size: str
    # The starter's weights fit this revision alone.
    revision: str
    weights_bytes: int
    weights_sha256: str
    hidden: int
    heads: int
    layers: tuple[int, ...]

    @property
    def repository(self) -> str:
        return f"FacebookAI/xlm-roberta-{self.size}"

    @property
    def edition(self) -> str:
        """The name of the converted files. A change to them needs a new one."""
        return f"xlm-roberta-{self.size}-frozen-1"

    @property
    def vectors_edition(self) -> str:
        """The name of cached vectors, which also depend on how a text is cut into windows."""
        return f"{self.edition}-{WINDOW}-{CONTEXT}"

    @property
    def digests(self) -> dict[str, str]:
        """The SHA-256 of each file that is downloaded."""
        return {TOKENIZER: _TOKENIZER_SHA256, WEIGHTS: self.weights_sha256}

    @property
    def dimensions(self) -> int:
        return self.hidden * len(self.layers)


LARGE = EncoderModel(
    size="large",
    revision="c23d21b0620b635a76227c604d44e43a9f0ee389",
    weights_bytes=2_244_817_354,
    weights_sha256="2dfa19f172412917cab174da04b46e2134811b723666965fd0aabd97caa6e23b",
    hidden=1024,
    heads=16,
    layers=(14, 18),
)
BASE = EncoderModel(
    size="base",
    revision="e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
    weights_bytes=1_115_567_652,
    weights_sha256="6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb",
    hidden=768,
    heads=12,
    layers=(4, 8),
)
# The best first.
ENCODERS = (LARGE, BASE)


def encoder_with(dimensions: int) -> EncoderModel:
    """Return the encoder whose vectors have that size. A saved head says no more of its own."""
    return {encoder.dimensions: encoder for encoder in ENCODERS}[dimensions]
