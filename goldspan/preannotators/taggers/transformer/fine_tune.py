"""Fine-tune an encoder on windows of tagged text."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

import numpy as np
import torch

from goldspan.preannotators.protocol import StepReport
from goldspan.preannotators.taggers.tag_layers import TagLayers
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers
from goldspan.preannotators.taggers.training.hardest_first import HardestFirst
from goldspan.preannotators.taggers.training.torch_loop import (
    EpochSchedule,
    best_device,
    train_network,
)
from goldspan.preannotators.taggers.transformer.torch_network import logits
from goldspan.preannotators.taggers.transformer.transformer_settings import TransformerSettings
from goldspan.preannotators.taggers.transformer.windows import Window, as_batch

FEWEST_STEPS = 300
# Divided by the number of layers, since deeper encoders diverge sooner.
RATE_FOR_ONE_LAYER = 5e-4
HEAD_RATE = 1e-3


def fine_tune(
    network: Any,
    passages: Sequence[tuple[Window, Integers]],
    layers: TagLayers,
    settings: TransformerSettings,
    held_out_edits: Callable[[], float],
    report: StepReport,
) -> None:
    """Train the network in place. A passage is a window, and tags[layer, token] for its tokens."""
    device = best_device()
    on_cpu = device.type == "cpu"
    network.to(device)
    # They are most of a multilingual encoder's weights, and a small corpus meets few of them.
    network.get_input_embeddings().requires_grad_(False)
    body = {id(weights) for weights in network.base_model.parameters()}
    learning = [weights for weights in network.parameters() if weights.requires_grad]
    rate = settings.learning_rate or RATE_FOR_ONE_LAYER / max(network.config.num_hidden_layers, 6)
    groups: list[dict[str, Any]] = [
        {"params": [weights for weights in learning if id(weights) in body], "lr": rate},
        {"params": [weights for weights in learning if id(weights) not in body]},
    ]
    optimiser = torch.optim.AdamW(groups, HEAD_RATE, fused=True)
    has_spans = [bool(tags.any()) for _, tags in passages]
    sampler = HardestFirst(has_spans, 0.3 if on_cpu else 1, 200, settings.seed)
    batch_size = settings.batch_size or (4 if on_cpu else 8)
    enough = min(ceil(FEWEST_STEPS / ceil(sampler.size / batch_size)), 60)
    epochs = settings.epochs or max(8 if on_cpu else 12, enough)

    def backpropagate(numbers: Integers) -> Floats:
        batch = [passages[number] for number in numbers]
        scores = logits(network, *as_batch([window for window, _ in batch]))
        each = [
            _loss(rows[window.places], torch.as_tensor(tags, device=device), layers)
            for rows, (window, tags) in zip(scores, batch, strict=True)
        ]
        losses = torch.stack(each)
        (losses.mean() / settings.window).backward()  # type: ignore[no-untyped-call]
        return np.array(losses.tolist())

    train_network(
        network,
        optimiser,
        sampler,
        EpochSchedule(epochs, batch_size, settings.patience),
        backpropagate=backpropagate,
        held_out_edits=held_out_edits,
        report=report,
    )


def _loss(scores: torch.Tensor, tags: torch.Tensor, layers: TagLayers) -> torch.Tensor:
    """Each layer has its own columns of the last matrix and its own softmax: its own head."""
    losses = [
        torch.nn.functional.cross_entropy(scores[:, columns], row, reduction="sum")
        for columns, row in zip(layers.columns, tags, strict=True)
    ]
    return torch.stack(losses).sum()
