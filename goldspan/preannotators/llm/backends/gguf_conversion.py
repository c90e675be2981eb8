"""Convert the safetensors of SmolLM and Granite to a quantised GGUF file, without PyTorch."""

import json
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import numpy as np
import safetensors

from goldspan.corpus.atomic_files import scratch_folder, staged
from goldspan.corpus.errors import PreannotatorError

QUANTISATIONS = {
    "q8_0": llama_cpp.LLAMA_FTYPE_MOSTLY_Q8_0,
    "q4_k_m": llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_K_M,
    "q4_0": llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0,
}
# llama.cpp knows pre-tokenizers by name. These are its names for an architecture's usual steps.
_PRE_TOKENIZERS = {
    ("llama", "Digits", "ByteLevel"): "smollm",
    ("smollm3", "Split", "ByteLevel"): "llama-bpe",
    ("granite", "ByteLevel"): "gpt-2",
}
_TEMPLATE_FILE = "chat_template.jinja"


def convert_to_gguf(
    fetch: Callable[[str], Path], files: Sequence[str], name: str, wanted: str | None, out: Path
) -> None:
    """Write a hub model as a GGUF file. `fetch` downloads one of its `files`."""
    config, tokenizer, special = (
        json.loads(fetch(file).read_bytes())
        for file in ("config.json", "tokenizer.json", "tokenizer_config.json")
    )
    if _TEMPLATE_FILE in files:
        special["chat_template"] = fetch(_TEMPLATE_FILE).read_text("utf-8")
    outermost = tokenizer["pre_tokenizer"] or {}
    steps = [step.get("type") for step in outermost.get("pretokenizers", [outermost])]
    pre_tokenizer = _PRE_TOKENIZERS.get((config.get("model_type"), *steps))
    config |= config.get("rope_parameters") or {}  # As Transformers 5 saves them.
    is_scaled = config.get("rope_scaling") or config.get("rope_type", "default") != "default"
    if not pre_tokenizer or is_scaled or "chat_template" not in special:
        raise PreannotatorError.coded("no_gguf_file", name=name)
    # llama.cpp's 4 bits are over twice as fast on a CPU, but need rows in blocks of 256.
    usual = "q8_0" if config["hidden_size"] % 256 else "q4_k_m"
    if (quantisation := QUANTISATIONS.get((wanted or usual).lower())) is None:
        names = ", ".join(QUANTISATIONS).upper()
        raise PreannotatorError.coded("which_gguf_file", repository=name, names=names)
    with staged(out) as draft, scratch_folder(out.parent) as scratch:
        writer = gguf.GGUFWriter(whole := scratch / "whole.gguf", config["model_type"])
        _add_shape(writer, config)
        writer.add_tokenizer_pre(pre_tokenizer)
        _add_tokenizer(writer, tokenizer, special, config)
        for file in files:
            if file.startswith("model") and file.endswith(".safetensors"):
                _add_weights(writer, fetch(file), config)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        logging.getLogger("llama-cpp-python").setLevel(logging.ERROR)
        wishes: Any = llama_cpp.llama_model_quantize_default_params()
        wishes.ftype = quantisation
        if code := llama_cpp.llama_model_quantize(bytes(whole), bytes(draft), wishes):
            raise PreannotatorError.coded("llama_cpp_failed", code=code)


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    if config["model_type"] == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def _add_tokenizer(
    writer: gguf.GGUFWriter,
    tokenizer: dict[str, Any],
    special: dict[str, Any],
    config: dict[str, Any],
) -> None:
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | added
    tokens = sorted(ids, key=ids.get)
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in added else gguf.TokenType.NORMAL for t in tokens]
    )
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(special["chat_template"])


def _add_weights(writer: gguf.GGUFWriter, weights: Path, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, stored in safetensors.deserialize(weights.read_bytes()):  # type: ignore[no-untyped-call, unused-ignore]
        dtype, shape = gguf.GGMLQuantizationType[stored["dtype"]], stored["shape"]
        rows = np.frombuffer(stored["data"], np.uint8).reshape(*shape[:-1], -1)
        if count := heads.get(name.split(".")[-2]):
            # Transformers keeps a head's rotary pairs in two halves; llama.cpp interleaves them.
            rows = rows.reshape(count, 2, -1, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)
        target = names.get_name(name, try_suffixes=(".weight",)) or name
        if len(shape) == 1:
            writer.add_tensor(target, gguf.dequantize(rows, dtype))
        else:
            writer.add_tensor(target, rows, raw_dtype=dtype)
