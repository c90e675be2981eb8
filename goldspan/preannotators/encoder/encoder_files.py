"""The encoder's name, revision, dimensions and file names."""

import numpy as np
from numpy.typing import NDArray

MODEL = "FacebookAI/xlm-roberta-base"
# The starter's weights fit this revision alone.
REVISION = "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089"
DOWNLOAD_SIZE = "1.1 GB"
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
SHA256 = {
    TOKENIZER: "a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c",
    WEIGHTS: "6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb",
}
# It names the converted files and the cached vectors, so a change to either needs a new one.
EDITION = "xlm-roberta-base-frozen-1"

HIDDEN = 768
LAYERS = (4, 8)
DIMENSIONS = HIDDEN * len(LAYERS)

SUBWORDS, SUBWORD_SCALES = "subwords.npy", "subword-scales.npy"
CPU_GRAPH, GPU_GRAPH = "cpu.onnx", "gpu.onnx"

# [token, DIMENSIONS]
Vectors = NDArray[np.int8]
