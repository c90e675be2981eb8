"""Load an encoder with PyTorch, and run it."""

from pathlib import Path
from typing import Any

import torch

from goldspan.corpus.errors import PreannotatorError
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers
from goldspan.preannotators.taggers.training.torch_loop import best_device
from goldspan.preannotators.transformers_library import pretrained


def load_network(name: str | Path, tags: list[str] | None = None) -> Any:
    """Load a model for token classification. With `tags`, it gets a new head that scores them."""
    head: dict[str, Any] = {}
    if tags:
        head = {"id2label": dict(enumerate(tags)), "ignore_mismatched_sizes": True}
    return pretrained("AutoModelForTokenClassification", name, dtype=torch.float32, **head).eval()


def copy_tokenizer(name: str | Path, folder: Path) -> int:
    """Save the model's tokenizer in `folder`, and return how many subwords the model can take."""
    # Tokens are looked up one by one, and byte-level vocabularies expect a space before each.
    tokenizer = pretrained("AutoTokenizer", name, add_prefix_space=True)
    tokenizer.save_pretrained(folder)
    if not (folder / "tokenizer.json").is_file():
        raise PreannotatorError.coded("no_fast_tokenizer", name=name)
    return int(tokenizer.model_max_length)


def logits(network: Any, ids: Integers, mask: Integers) -> torch.Tensor:
    """Return scores[window, place, tag], computed in bfloat16 on a GPU that supports it."""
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
