"""Turn the first layers of XLM-RoBERTa into ONNX graphs with 8-bit weights, without PyTorch."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from goldspan.preannotators.encoder.encoder_files import (
    CPU_GRAPH,
    GPU_GRAPH,
    SUBWORD_SCALES,
    SUBWORDS,
    TOKENIZER,
    WEIGHTS,
    EncoderModel,
)
from goldspan.preannotators.taggers.tag_probabilities import Floats

_EPSILON = 1e-5
# RoBERTa numbers positions from the padding token's id plus one.
_FIRST_POSITION = 2
# Before VNNI, x86 adds two products of 8-bit numbers in 16 bits, which full weights would overflow.
_LARGEST_WEIGHT = 63
_ROWS_AT_ONCE = 20_000


def convert(encoder: EncoderModel, source: Path, target: Path) -> None:
    """Write the embeddings, both graphs and the tokenizer of the model in `source` to `target`."""
    with safe_open(source / WEIGHTS, "numpy") as weights:
        table = weights.get_slice("roberta.embeddings.word_embeddings.weight")
        count = table.get_shape()[0]
        parts = [
            _quantised(table[start : min(start + _ROWS_AT_ONCE, count)].T, 127)
            for start in range(0, count, _ROWS_AT_ONCE)
        ]
        np.save(target / SUBWORDS, np.ascontiguousarray(np.concatenate([v.T for v, _ in parts])))
        np.save(target / SUBWORD_SCALES, np.concatenate([scales for _, scales in parts]))
        for name in (CPU_GRAPH, GPU_GRAPH):
            onnx.save(
                _Graph(encoder, weights, in_integers=name == CPU_GRAPH).model(), target / name
            )
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)


def _quantised(matrix: Floats, largest: int) -> tuple[NDArray[np.int8], Floats]:
    """Return the values, and a scale for each column."""
    scales = np.maximum(np.abs(matrix).max(0), 1e-8).astype(np.float32) / largest
    return np.rint(matrix / scales).astype(np.int8), scales


class _Graph:
    """From the subwords' embeddings, [1, subword, hidden], to the chosen layers' outputs."""

    def __init__(self, encoder: EncoderModel, weights: Any, *, in_integers: bool) -> None:
        self._encoder, self._weights, self._in_integers = encoder, weights, in_integers
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def model(self) -> onnx.ModelProto:
        encoder = self._encoder
        positions = self._weight("embeddings.position_embeddings.weight")[_FIRST_POSITION:]
        positions = positions + self._weight("embeddings.token_type_embeddings.weight")[0]
        count = self._node("Shape", "subwords", start=1, end=2)
        placed = self._node("Slice", positions, np.array([0]), count)
        states = [self._normalised("subwords", placed, "embeddings.LayerNorm")]
        for number in range(max(encoder.layers)):
            states.append(self._layer(states[-1], f"encoder.layer.{number}"))
        output = self._node("Concat", *(states[number] for number in encoder.layers), axis=2)
        inputs, outputs = [
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "subword", width])]
            for name, width in (("subwords", encoder.hidden), (output, encoder.dimensions))
        ]
        graph = helper.make_graph(self._nodes, "encoder", inputs, outputs, self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=8)

    def _layer(self, state: str, name: str) -> str:
        parts = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        asked = self._dense(state, *parts)
        heads = self._encoder.heads
        attended = self._node("com.microsoft.MultiHeadAttention", *asked, num_heads=heads)
        [change] = self._dense(attended, f"{name}.attention.output.dense")
        state = self._normalised(state, change, f"{name}.attention.output.LayerNorm")
        inner = self._node("com.microsoft.Gelu", *self._dense(state, f"{name}.intermediate.dense"))
        [change] = self._dense(inner, f"{name}.output.dense")
        return self._normalised(state, change, f"{name}.output.LayerNorm")

    def _dense(self, state: str, *names: str) -> list[str]:
        """Return the output of each named layer for the same input."""
        if self._in_integers:
            # A few subwords have outsize values. With one scale for all, they would blur the rest.
            sizes = self._node("ReduceMax", self._node("Abs", state), axes=[2])
            state = self._node("Div", state, sizes)
        outputs = []
        for name in names:
            values, scales = _quantised(self._weight(f"{name}.weight").T, _LARGEST_WEIGHT)
            if self._in_integers:
                product = self._node("com.microsoft.DynamicQuantizeMatMul", state, values, scales)
                product = self._node("Mul", product, sizes)
            else:
                floats = self._node("Cast", values, to=TensorProto.FLOAT)
                product = self._node("MatMul", state, self._node("Mul", floats, scales))
            outputs.append(self._node("Add", product, self._weight(f"{name}.bias")))
        return outputs

    def _normalised(self, state: str, change: str, name: str) -> str:
        gain, shift = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        total = self._node("Add", state, change)
        return self._node("LayerNormalization", total, gain, shift, epsilon=_EPSILON)

    def _weight(self, name: str) -> Floats:
        values: Floats = self._weights.get_tensor(f"roberta.{name}").astype(np.float32)
        return values

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = []
        for value in inputs:
            if not isinstance(value, str):
                self._constants.append(numpy_helper.from_array(value, f"c{len(self._constants)}"))
            names.append(value if isinstance(value, str) else self._constants[-1].name)
        domain, _, operator = operator.rpartition(".")
        output = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output
