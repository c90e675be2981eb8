"""Load an encoder with PyTorch, and run it."""

import os
from pathlib import Path
from typing import Any

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # The hub's client reads it on import.

import torch
import transformers

from goldspan.corpus.errors import PreannotatorError
from goldspan.preannotators.taggers.chain import Floats, Integers
from goldspan.preannotators.taggers.neural import best_device

transformers.logging.set_verbosity(transformers.logging.ERROR)
transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]


def load_network(name: str | Path, tags: list[str] | None = None) -> Any:
    """With `tags`, the head is a new one that scores them."""
    head = {"id2label": dict(enumerate(tags)), "ignore_mismatched_sizes": True} if tags else {}
    network = _fetch(
        transformers.AutoModelForTokenClassification,
        name,
        dtype=torch.float32,
        **head,
    )
    return network.eval()


def copy_tokenizer(name: str | Path, folder: Path) -> int:
    """Save the model's tokenizer in `folder`, and return how many subwords the model can take."""
    # Tokens are looked up one by one, and byte-level vocabularies expect a space before each.
    tokenizer = _fetch(transformers.AutoTokenizer, name, add_prefix_space=True)
    tokenizer.save_pretrained(folder)
    if not (folder / "tokenizer.json").is_file():
        raise PreannotatorError(f"{name}: it has no fast tokenizer. Choose another --model.")
    return int(tokenizer.model_max_length)


def _fetch(loader: Any, name: str | Path, **options: Any) -> Any:
    try:
        return loader.from_pretrained(Path(name).expanduser().as_posix(), **options)
    except Exception as error:  # The library's errors share no base class.
        raise PreannotatorError(
            f"{name}: it can't be loaded as an encoder ({type(error).__name__}). Check the name "
            "and the connection, or name a folder that holds a Hugging Face model."
        ) from error


def logits(network: Any, ids: Integers, mask: Integers) -> torch.Tensor:
    device = network.device
    halved = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    with torch.autocast("cuda", torch.bfloat16, enabled=halved):
        output = network(
            input_ids=torch.as_tensor(ids, device=device),
            attention_mask=torch.as_tensor(mask, device=device),
        )
    scores: torch.Tensor = output.logits.float()
    return scores


class TorchEncoder:
    def __init__(self, network: Any) -> None:
        self._network = network.to(best_device())

    def __call__(self, ids: Integers, mask: Integers) -> Floats:
        with torch.inference_mode():
            return logits(self._network, ids, mask).cpu().numpy()
