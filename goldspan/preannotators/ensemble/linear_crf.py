"""A linear-chain CRF that gives whole spans a probability, and trains fast enough for folds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

import numpy as np
from scipy.sparse import csr_array

from goldspan.preannotators.features.feature_codes import CodeIndex, Codes
from goldspan.preannotators.features.token_features import VIEWS
from goldspan.preannotators.taggers.network.linear_layers import summed
from goldspan.preannotators.taggers.tag_layers import TagLayers
from goldspan.preannotators.taggers.tag_probabilities import (
    Floats,
    Integers,
    gradients,
    padded,
    pieces,
)
from goldspan.preannotators.taggers.training.hardest_first import HardestFirst

EPOCHS = 16
PASSAGE_TOKENS = 24
BATCH_PASSAGES = 8
RATE, TRANSITION_RATE, DECAY = 0.3, 0.4, 0.002
FEATURE_DROPOUT, VIEW_DROPOUT = 0.4, 0.8
# The right tag must lead by this much in training.
MARGIN = 5
# A feature that is never in a span is kept only if it is this common.
FEWEST_OUTSIDE = 5
RULE_WEIGHT = 2
# Training leaves the scores too sure of themselves, and of O above all.
TEMPERATURE, OUTSIDE_HANDICAP = 2.5, 1.5


@dataclass(frozen=True)
class LinearChain:
    """A trained CRF's weights."""

    # Sorted. `weights` has one more row, of zeros, for every other feature.
    codes: Codes
    weights: Floats
    transitions: Floats

    @cached_property
    def index(self) -> CodeIndex:
        """Finds a feature's row in `weights`."""
        return CodeIndex(self.codes)

    def scores(self, blocks: Iterable[Integers], layers: TagLayers) -> tuple[Floats, Floats]:
        """Return the scores of each token's tags, and those of going from one tag to the next.

        Each block of tokens comes as rows[token, template].
        """
        scores = np.concatenate([summed(self.weights, rows) for rows in blocks])
        scores[:, [own.start for own in layers.columns]] -= OUTSIDE_HANDICAP
        return scores / TEMPERATURE, self.transitions / TEMPERATURE


class CrfTrainer:
    """Holds the features of all the training documents, and learns from any of them."""

    def __init__(
        self,
        features: Sequence[Codes],
        tags: Sequence[Integers],
        layers: TagLayers,
        trusted: Mapping[int, Sequence[int]],
        allowed: Codes | None = None,
    ) -> None:
        """For each document, features[token, template] and tags[layer, token]. The `trusted`
        features start with a weight for the tags that they name. If `allowed` is given, only those
        and the trusted are learnt."""
        in_span = np.concatenate([own.any(0) for own in tags])
        kept = [np.array(list(trusted), np.uint64)]
        for template in range(features[0].shape[1]):
            column = np.concatenate([own[:, template] for own in features])
            codes, counts = np.unique(column, return_counts=True)
            kept += [column[in_span], codes[counts >= FEWEST_OUTSIDE]]
        self._codes = np.unique(np.concatenate(kept))
        if allowed is not None:
            self._codes = np.union1d(np.intersect1d(self._codes, allowed), kept[0])
        self.rows = list(map(CodeIndex(self._codes).rows, features))
        self._tags, self._layers, self._trusted = tags, layers, trusted

    def train(self, documents: Iterable[int], seed: int) -> LinearChain:
        """Return a CRF trained on the documents with these indexes."""
        passages = [
            (self.rows[document][part], self._tags[document][:, part].T)
            for document in documents
            for part in pieces(self._tags[document], PASSAGE_TOKENS)
        ]
        sampler = HardestFirst([bool(tags.any()) for _, tags in passages], 0.25, 300, seed)
        descent = _Descent(len(self._codes), self._layers, seed)
        for code, columns in self._trusted.items():
            descent.weights[np.searchsorted(self._codes, np.uint64(code)), columns] = RULE_WEIGHT
        for _ in range(EPOCHS):
            for batch in np.array_split(sampler.draw(), ceil(sampler.size / BATCH_PASSAGES)):
                sampler.record(batch, descent.step([passages[number] for number in batch]))
        return LinearChain(self._codes, descent.weights @ descent.spread, descent.transitions)


class _Descent:
    """AdaGrad with one rate for each feature, touching only the features of each batch."""

    def __init__(self, feature_count: int, layers: TagLayers, seed: int) -> None:
        self._layers, self._random = layers, np.random.default_rng(seed)
        self.spread = _spread(layers)
        self.weights = np.zeros((feature_count + 1, len(self.spread)), np.float32)
        self.transitions = np.zeros((layers.width, layers.width), np.float32)
        self._squares = np.full(feature_count + 1, 0.3, np.float32)
        self._transition_squares = np.ones_like(self.transitions)
        self._slots = np.zeros(feature_count + 1, np.int32)

    def step(self, passages: Sequence[tuple[Integers, Integers]]) -> Floats:
        """Return the loss of each passage."""
        tags = padded([tags for _, tags in passages], -1)
        present = tags[:, :, 0] >= 0
        used, tokens = self._sample(np.concatenate([rows for rows, _ in passages]), present.sum(1))
        weights = self.weights.take(used, 0)
        scores = np.zeros((*present.shape, self._layers.width), np.float32)
        scores[present] = (tokens @ weights) @ self.spread
        losses, slopes = np.zeros(len(passages)), np.empty_like(scores)
        for layer, own in enumerate(self._layers.columns):
            wanted = tags[..., layer]
            lowered = scores[..., own] - MARGIN * np.eye(own.stop - own.start, dtype="f")[wanted]
            loss, by_scores, by_transitions = gradients(
                lowered.swapaxes(0, 1), self.transitions[own, own], wanted.T
            )
            losses, slopes[..., own] = losses + loss.sum(0), by_scores.swapaxes(0, 1)
            self._transition_squares[own, own] += by_transitions**2
            rates = TRANSITION_RATE / np.sqrt(self._transition_squares[own, own])
            self.transitions[own, own] -= rates * by_transitions
        slopes[abs(slopes) < 1e-6] = 0  # Arithmetic on subnormal numbers is very slow.
        by_weights = tokens.T @ (slopes[present] @ self.spread.T)
        by_weights += DECAY * weights
        self._squares[used] += np.einsum("ij,ij->i", by_weights, by_weights)
        by_weights *= (RATE / np.sqrt(self._squares[used]))[:, None]
        self.weights[used] = np.subtract(weights, by_weights, out=weights)
        return losses

    def _sample(self, rows: Integers, lengths: Integers) -> tuple[Integers, csr_array]:
        """Return the features that dropout spares, and a matrix of tokens by those features."""
        random = self._random
        hidden = VIEWS[random.integers(len(VIEWS), size=len(lengths))]
        hidden &= random.random((len(lengths), 1)) < VIEW_DROPOUT
        kept = random.random(rows.shape, np.float32) >= FEATURE_DROPOUT
        kept &= ~hidden.repeat(lengths, 0) & (rows < len(self.weights) - 1)
        features = rows.compress(kept.ravel()).astype(np.intp)
        # This finds the distinct ones without sorting.
        self._slots[features] = order = np.arange(len(features), dtype=np.int32)
        used = features.compress(self._slots[features] == order)
        self._slots[used] = order[: len(used)]
        values = np.full(len(features), 1 / (1 - FEATURE_DROPOUT), np.float32)
        starts = np.append(0, kept.sum(1).cumsum()).astype(np.int32)
        return used, csr_array((values, self._slots[features], starts), (len(rows), len(used)))


def _spread(layers: TagLayers) -> Floats:
    """Return the matrix from a feature's weights to the scores of the tags.

    A feature has a weight for each tag, and also one for each label, for all B's and for all I's,
    so that the little that a rare label has to learn from is pooled.
    """
    tags = np.arange(layers.width)
    pools: list[object] = list(tags)
    for columns in layers.columns:
        begins = tags[columns][1::2]
        pools += [begins, begins + 1, *zip(begins, begins + 1, strict=True)]
    return np.array([np.isin(tags, np.array(pool)) for pool in pools], np.float32)
