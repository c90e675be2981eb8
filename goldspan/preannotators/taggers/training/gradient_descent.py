"""Train the convolutional network, a batch of passages at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from goldspan.preannotators.taggers.convolution import (
    DISTANCES,
    WIDTH,
    ConvNetwork,
    Tokens,
    affine,
    bags,
    with_neighbours,
)
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers, softmax

# The tokens, and tags[layer, token].
Passage = tuple[Tokens, Integers]

_MOMENTUM, _MEMORY = 0.9, 0.98
_MASK_VALUES = 1 << 22


@dataclass(frozen=True, slots=True, kw_only=True)
class DescentSchedule:
    """The length, learning rates and dropout of a training run."""

    steps: int
    rate: float
    # Relative to `rate`.
    embedding_rate: float
    projection_rate: float
    # The share that is hidden: of each column of features, of a vector, and of a layer's output.
    feature_dropout: Sequence[float] | float
    vector_dropout: float
    layer_dropout: float


class Descent:
    """Adam, with a rate that rises quickly and falls to nothing. It changes `network` in place."""

    def __init__(
        self, network: ConvNetwork, columns: Sequence[slice], schedule: DescentSchedule, seed: int
    ) -> None:
        """`columns` has the tags of each layer."""
        self._network, self._columns, self._schedule = network, columns, schedule
        self._random, self._step = np.random.default_rng(seed), 0
        self._means = [np.zeros_like(weights) for weights in network.weights]
        self._squares = [np.zeros_like(weights) for weights in network.weights]
        self._row_squares = np.zeros(len(network.embeddings), np.float32)
        # Drawing new masks would take as long as the step itself.
        noise = self._random.random(_MASK_VALUES, np.float32)
        self._masks = {
            share: (noise >= share) / np.float32(1 - share)
            for share in (schedule.vector_dropout, schedule.layer_dropout)
        }

    def step(self, passages: Sequence[Passage]) -> Floats:
        """Train on a batch, and return each passage's loss. All have vectors, or none has."""
        used, by_embeddings, slopes, losses = self.slopes(passages)
        schedule, self._step = self._schedule, self._step + 1
        done = self._step / (schedule.steps + 1)
        rate = schedule.rate * min(done / 0.08, (1 - done) / 0.92)
        unbiased = rate * (1 - _MEMORY**self._step) ** 0.5 / (1 - _MOMENTUM**self._step)
        shares = (schedule.projection_rate, 1, 1)
        parts = zip(self._network.weights, slopes, self._means, self._squares, shares, strict=True)
        for weights, slope, mean, square, share in parts:
            if slope is not None:
                mean *= _MOMENTUM
                mean += (1 - _MOMENTUM) * slope
                square *= _MEMORY
                square += (1 - _MEMORY) * slope * slope
                weights -= unbiased * share * mean / (np.sqrt(square) + 1e-4)
        # Most features are rare, so each keeps one running size and no momentum.
        squares = 0.995 * self._row_squares[used] + (by_embeddings**2).mean(1)
        self._row_squares[used] = squares
        rates = rate * schedule.embedding_rate / np.sqrt(squares + 1e-3)
        self._network.embeddings[used] -= rates[:, None] * by_embeddings
        self._network.embeddings[-1] = 0
        starts = np.cumsum([0, *(len(tokens.rows) for tokens, _ in passages[:-1])])
        return np.add.reduceat(losses, starts)

    def slopes(
        self, passages: Sequence[Passage]
    ) -> tuple[Integers, Floats, list[Floats | None], Floats]:
        """Return the embeddings used and their slopes, those of the other weights, and each
        token's loss. The passages are read as one text."""
        network, schedule = self._network, self._schedule
        rows = np.concatenate([tokens.rows for tokens, _ in passages])
        used, places = np.unique(rows, return_inverse=True)
        spared = 1 - np.array(schedule.feature_dropout)
        bag = bags(places, (self._random.random(rows.shape) < spared) / spared, len(used))
        state, values = bag @ network.embeddings[used], None
        if vectors := [tokens.vectors for tokens, _ in passages if tokens.vectors is not None]:
            values = network.standardised(np.concatenate(vectors))
            values *= self._mask(schedule.vector_dropout, values)
            state += affine(values, network.projection)
        layers = []
        for weights, distance in zip(network.convolutions, DISTANCES, strict=True):
            wide = with_neighbours(state, distance)
            change = affine(wide, weights)
            gate = (change > 0) * self._mask(schedule.layer_dropout, change)
            state += change * gate
            layers.append((weights, distance, wide, gate))
        tags = np.concatenate([tags for _, tags in passages], 1)
        losses, by_scores = self._loss(affine(state, network.output), tags)
        by_state, by_convolutions = by_scores @ network.output[:-1].T, []
        for weights, distance, wide, gate in reversed(layers):
            by_change = by_state * gate
            by_convolutions.append(_by_weights(wide, by_change))
            by_wide = (by_change @ weights[:-1].T).reshape(-1, 3, WIDTH)
            by_state += by_wide[:, 1]
            by_state[:-distance] += by_wide[distance:, 0]
            by_state[distance:] += by_wide[:-distance, 2]
        by_projection = None if values is None else _by_weights(values, by_state)
        slopes = [by_projection, np.array(by_convolutions[::-1]), _by_weights(state, by_scores)]
        return used, bag.T @ by_state, slopes, losses

    def _loss(self, scores: Floats, tags: Integers) -> tuple[Floats, Floats]:
        every, losses = np.arange(len(scores)), np.zeros(len(scores))
        for columns, wanted in zip(self._columns, tags, strict=True):
            chances = softmax(scores[:, columns])
            losses -= np.log(chances[every, wanted] + 1e-9)
            chances[every, wanted] -= 1
            scores[:, columns] = chances
        scores[abs(scores) < 1e-6] = 0  # Arithmetic on subnormal numbers is very slow.
        return losses, scores

    def _mask(self, share: float, like: Floats) -> Floats:
        if like.size >= _MASK_VALUES:
            return np.resize(self._masks[share], like.shape)
        start = self._random.integers(_MASK_VALUES - like.size)
        return self._masks[share][start : start + like.size].reshape(like.shape)


def _by_weights(inputs: Floats, by_outputs: Floats) -> Floats:
    slopes = np.empty((inputs.shape[1] + 1, by_outputs.shape[1]), np.float32)
    np.matmul(inputs.T, by_outputs, out=slopes[:-1])
    slopes[-1] = by_outputs.sum(0)
    return slopes
