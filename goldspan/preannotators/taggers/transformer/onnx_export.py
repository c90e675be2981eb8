"""Turn an encoder into an ONNX graph with 8-bit weights."""

import logging
import warnings
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import quantize_dynamic

from goldspan.corpus.atomic_files import scratch_folder
from goldspan.preannotators.taggers.transformer.runtime import INT8_FILE


class _Scores(torch.nn.Module):
    def __init__(self, network: Any) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> Any:
        return self.network(input_ids=ids, attention_mask=mask).logits


def export_int8(network: Any, folder: Path) -> None:
    network.set_attn_implementation("eager")
    # The trace follows one example, so that has to have padding.
    mask = torch.tril(torch.ones(2, 9, dtype=torch.long), 7)
    with scratch_folder(folder) as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        logging.disable(logging.WARNING)
        whole = Path(scratch, "float.onnx")
        torch.onnx.export(
            _Scores(network).eval(),
            (mask * 5, mask),
            whole,
            input_names=["ids", "mask"],
            output_names=["scores"],
            dynamic_axes={name: {0: "window", 1: "place"} for name in ("ids", "mask", "scores")},
            opset_version=18,
            dynamo=False,
        )
        quantize_dynamic(whole, folder / INT8_FILE, per_channel=True, reduce_range=True)
        logging.disable(logging.NOTSET)
