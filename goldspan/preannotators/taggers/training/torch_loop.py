"""The training loop that the PyTorch taggers share."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

import numpy as np
import torch

from goldspan.preannotators.protocol import StepReport
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers
from goldspan.preannotators.taggers.training.early_stop import EarlyStopping
from goldspan.preannotators.taggers.training.hardest_first import HardestFirst

WARM_UP_SHARE = 0.06


@dataclass(frozen=True, slots=True)
class EpochSchedule:
    epochs: int
    batch_size: int
    patience: int


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def train_network(
    network: torch.nn.Module,
    optimiser: torch.optim.Optimizer,
    sampler: HardestFirst,
    schedule: EpochSchedule,
    *,
    backpropagate: Callable[[Integers], Floats],
    held_out_edits: Callable[[], float],
    report: StepReport,
) -> None:
    """Train `network`, and leave it with the weights that did best on the held-out documents.

    `backpropagate` is given the numbers of some passages, and returns the loss of each.
    """
    batches = ceil(sampler.size / schedule.batch_size)
    steps = schedule.epochs * batches
    rates = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP_SHARE * steps), 1 - step / steps)
    )
    learning = {name: p for name, p in network.named_parameters() if p.requires_grad}
    stopping, best = EarlyStopping(schedule.patience), {}
    for epoch in range(schedule.epochs):
        network.train()
        for done, batch in enumerate(np.array_split(sampler.draw(), batches), epoch * batches + 1):
            sampler.record(batch, backpropagate(batch))
            torch.nn.utils.clip_grad_norm_(learning.values(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            rates.step()
            report(done, steps)
        network.eval()
        # While the learning rate is high, a bad epoch says little about those to come.
        if 2 * (epoch + 1) > schedule.epochs:
            if stopping.is_best(held_out_edits()):
                best = {name: p.detach().to("cpu", copy=True) for name, p in learning.items()}
            if stopping.should_stop:
                break
    network.load_state_dict(best, strict=False)
