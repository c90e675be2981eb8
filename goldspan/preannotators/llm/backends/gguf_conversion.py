"""Convert SmolLM-family safetensors to an 8-bit GGUF file, without PyTorch."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import safetensors

from goldspan.corpus.atomic_files import staged
from goldspan.corpus.errors import PreannotatorError

_Q8 = gguf.GGMLQuantizationType.Q8_0


def convert_to_gguf(fetch: Callable[[str], Path], name: str, destination: Path) -> None:
    """Write a hub model as a GGUF file. `fetch` downloads one of its files by name."""
    config, tokenizer, special = (
        json.loads(fetch(file).read_bytes())
        for file in ("config.json", "tokenizer.json", "tokenizer_config.json")
    )
    # llama.cpp knows pre-tokenizers by name, and these steps are the one that it calls "smollm".
    steps = [step["type"] for step in (tokenizer["pre_tokenizer"] or {}).get("pretokenizers", [])]
    if (
        config.get("model_type") != "llama"
        or steps != ["Digits", "ByteLevel"]
        or config.get("rope_scaling")
        or "chat_template" not in special
    ):
        raise PreannotatorError.coded("no_gguf_file", name=name)
    with staged(destination) as draft:
        writer = gguf.GGUFWriter(draft, "llama")
        _add_shape(writer, config)
        _add_tokenizer(writer, tokenizer, special, config)
        _add_weights(writer, fetch("model.safetensors"), config)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)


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
    writer.add_tokenizer_pre("smollm")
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
        raw = np.frombuffer(stored["data"], np.uint8)
        dtype = gguf.GGMLQuantizationType[stored["dtype"]]
        tensor = gguf.dequantize(raw, dtype).reshape(stored["shape"])
        if count := heads.get(name.split(".")[-2]):
            # Transformers keeps a head's rotary pairs in two halves; llama.cpp interleaves them.
            halves = tensor.reshape(count, 2, -1, tensor.shape[1])
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        target = names.get_name(name, try_suffixes=(".weight",)) or name
        if tensor.ndim == 1:
            writer.add_tensor(target, tensor)
        else:
            writer.add_tensor(target, gguf.quantize(tensor, _Q8), raw_dtype=_Q8)
