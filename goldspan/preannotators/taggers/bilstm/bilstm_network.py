"""The network, and its training."""

from collections.abc import Callable, Sequence
from math import ceil

import numpy as np
import torch
from torch import nn

from goldspan.preannotators.protocol import StepReport
from goldspan.preannotators.taggers.bilstm import vocabulary as rows_of
from goldspan.preannotators.taggers.tag_layers import TagLayers
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers, gradients, padded
from goldspan.preannotators.taggers.training.early_stop import EpochSettings
from goldspan.preannotators.taggers.training.hardest_first import HardestFirst
from goldspan.preannotators.taggers.training.torch_loop import (
    EpochSchedule,
    best_device,
    train_network,
)

WORD_SIZE, LAYOUT_SIZE, CHARACTER_SIZE, FILTERS, HIDDEN = 64, 16, 24, 64, 128
DROPOUT, WORD_DROPOUT = 0.35, 0.1
LEARNING_RATE = 6e-3
BATCH_PASSAGES = 16
FEWEST_STEPS = 600


class BilstmNetwork(nn.Module):
    def __init__(self, vocabulary: rows_of.BilstmVocabulary, tag_count: int) -> None:
        super().__init__()
        self.words = nn.Embedding(len(vocabulary.words) + 2, WORD_SIZE, rows_of.PADDING)
        self.layouts = nn.Embedding(rows_of.LAYOUTS, LAYOUT_SIZE, rows_of.PADDING)
        self.letters = nn.Embedding(len(vocabulary.characters) + 2, CHARACTER_SIZE, rows_of.PADDING)
        self.words.weight.data *= 0.2
        self.spelling = nn.Conv1d(CHARACTER_SIZE, FILTERS, 3, padding=1)
        self.dropout = nn.Dropout(DROPOUT)
        self.context = nn.LSTM(WORD_SIZE + LAYOUT_SIZE + FILTERS, HIDDEN, bidirectional=True)
        self.head = nn.Linear(2 * HIDDEN, tag_count)
        self.transitions = nn.Parameter(torch.zeros(tag_count, tag_count))
        self.to(best_device())

    def forward(self, encoded: Integers) -> torch.Tensor:
        """Given rows[time, sequence], return scores[time, sequence, tag]."""
        rows = torch.as_tensor(encoded, device=self.transitions.device)
        words = rows[..., rows_of.WORD]
        if self.training:
            hidden = torch.rand(words.shape, device=words.device) < WORD_DROPOUT
            words = words.masked_fill(hidden & (words != rows_of.PADDING), rows_of.UNKNOWN)
        letters = self.letters(rows[..., rows_of.CHARACTERS].flatten(0, 1)).transpose(1, 2)
        spelling = self.spelling(letters).max(-1).values.relu().unflatten(0, words.shape)
        tokens = torch.cat([self.words(words), spelling], -1)
        tokens = torch.cat([self.dropout(tokens), self.layouts(rows[..., rows_of.LAYOUT])], -1)
        scores: torch.Tensor = self.head(self.dropout(self.context(tokens)[0]))
        return scores

    def scores(self, encoded: Integers) -> tuple[Floats, Floats]:
        """Return one sequence's scores[token, tag], and the transitions."""
        with torch.inference_mode():
            scores = self(encoded[:, None])[:, 0]
            return scores.numpy(force=True), self.transitions.numpy(force=True)


def train_bilstm(
    network: BilstmNetwork,
    passages: Sequence[tuple[Integers, Integers]],
    layers: TagLayers,
    settings: EpochSettings,
    held_out_edits: Callable[[], float],
    report: StepReport,
) -> None:
    """Train the network in place. Each passage is rows[token] and tags[token, layer]."""
    sampler = HardestFirst([bool(tags.any()) for _, tags in passages], 0.4, 400, settings.seed)
    enough = min(ceil(FEWEST_STEPS / ceil(sampler.size / BATCH_PASSAGES)), 150)

    def backpropagate(numbers: Integers) -> Floats:
        rows = padded([passages[n][0] for n in numbers], rows_of.PADDING).swapaxes(0, 1)
        tags = padded([passages[n][1] for n in numbers], -1).swapaxes(0, 1)
        output = network(np.ascontiguousarray(rows))
        scores, transitions = output.numpy(force=True), network.transitions.numpy(force=True)
        by_scores, by_transitions = np.zeros_like(scores), np.zeros_like(transitions)
        losses = np.zeros(len(numbers))
        for layer, own in enumerate(layers.columns):
            loss, by_scores[..., own], by_transitions[own, own] = gradients(
                scores[..., own], transitions[own, own], tags[..., layer]
            )
            losses += loss.sum(0)
        slopes = [
            output.new_tensor(by.round(7) / len(numbers)) for by in (by_scores, by_transitions)
        ]
        torch.autograd.backward([output, network.transitions], slopes)
        return losses

    train_network(
        network,
        torch.optim.AdamW(network.parameters(), LEARNING_RATE, fused=True),
        sampler,
        EpochSchedule(settings.epochs or max(24, enough), BATCH_PASSAGES, settings.patience),
        backpropagate=backpropagate,
        held_out_edits=held_out_edits,
        report=report,
    )
