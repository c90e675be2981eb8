"""Run an encoder: with PyTorch on a GPU, and otherwise in 8 bits with ONNX Runtime."""

import os
from pathlib import Path

import onnxruntime

from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers
from goldspan.preannotators.taggers.transformer.windows import Encoder

INT8_FILE = "int8.onnx"


def open_encoder(weights: str | Path, exported: Path, *, int8: bool) -> Encoder:
    from goldspan.preannotators.taggers.training.torch_loop import best_device

    if int8 and best_device().type == "cpu":
        return OnnxEncoder(exported / INT8_FILE)
    from goldspan.preannotators.taggers.transformer.torch_network import TorchEncoder, load_network

    return TorchEncoder(load_network(weights))


class OnnxEncoder:
    def __init__(self, file: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        # Ray sets this for each worker. 0 means every core.
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS") or 0)
        self._session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])

    def __call__(self, ids: Integers, mask: Integers) -> Floats:
        scores: Floats = self._session.run(None, {"ids": ids, "mask": mask})[0]
        return scores
