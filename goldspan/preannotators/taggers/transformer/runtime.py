"""Run an encoder: with PyTorch on a GPU, and otherwise in 8 bits with ONNX Runtime."""

from pathlib import Path

import onnxruntime

from goldspan.preannotators.encoder.text_encoder import session_options
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers
from goldspan.preannotators.taggers.transformer.windows import Encoder

INT8_FILE = "int8.onnx"


def open_encoder(weights: str | Path, exported: Path, *, int8: bool) -> Encoder:
    """Return the 8-bit export if `int8` and there is no GPU, or else the PyTorch model."""
    from goldspan.preannotators.taggers.training.torch_loop import best_device

    if int8 and best_device().type == "cpu":
        return OnnxEncoder(exported / INT8_FILE)
    from goldspan.preannotators.taggers.transformer.torch_network import TorchEncoder, load_network

    return TorchEncoder(load_network(weights))


class OnnxEncoder:
    def __init__(self, file: Path) -> None:
        options = session_options()
        self._session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])

    def __call__(self, ids: Integers, mask: Integers) -> Floats:
        scores: Floats = self._session.run(None, {"ids": ids, "mask": mask})[0]
        return scores
