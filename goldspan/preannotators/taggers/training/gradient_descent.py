"""Train the convolutional network, a batch of passages at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from goldspan.preannotators.taggers.network.convolution import (
    DISTANCES,
    ConvNetwork,
    Tokens,
    with_neighbours,
)
from goldspan.preannotators.taggers.network.linear_layers import WIDTH, affine, affine_slopes, bags
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers, softmax
from goldspan.preannotators.taggers.training.span_loss import draw_spans, span_slopes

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
        parts = zip(self._network.weights, slopes, self._means, self._squares, strict=True)
        for weights, slope, mean, square in parts:
            if slope is not None:
                share = schedule.projection_rate if weights is self._network.projection else 1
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
        by_state, by_outputs, losses = self._output_slopes(state, tags)
        by_convolutions = []
        for weights, distance, wide, gate in reversed(layers):
            by_change = by_state * gate
            by_convolutions.append(affine_slopes(wide, by_change))
            by_wide = (by_change @ weights[:-1].T).reshape(-1, 3, WIDTH)
            by_state += by_wide[:, 1]
            by_state[:-distance] += by_wide[distance:, 0]
            by_state[distance:] += by_wide[:-distance, 2]
        by_projection = None if values is None else affine_slopes(values, by_state)
        slopes = [by_projection, np.array(by_convolutions[::-1]), *by_outputs]
        return used, bag.T @ by_state, slopes, losses

    def _output_slopes(self, states: Floats, tags: Integers) -> tuple[Floats, list[Floats], Floats]:
        """Return the slopes by the states and by the weights that read them, and the losses."""
        output, every = self._network.output, np.arange(len(states))
        scores, losses = affine(states, output), np.zeros(len(states))
        chances = [softmax(scores[:, columns]) for columns in self._columns]
        for columns, own, wanted in zip(self._columns, chances, tags, strict=True):
            losses -= np.log(own[every, wanted] + 1e-9)
            scores[:, columns] = own
            scores[every, columns.start + wanted] -= 1
        scores[abs(scores) < 1e-6] = 0  # Arithmetic on subnormal numbers is very slow.
        by_spans, slopes, span_losses = span_slopes(
            self._network.spans,
            states,
            draw_spans(chances, tags, self._random),
            [own.shape[1] // 2 for own in chances],
            partial(self._mask, self._schedule.layer_dropout),
        )
        by_states = scores @ output[:-1].T + by_spans
        return by_states, [affine_slopes(states, scores), *slopes], losses + span_losses

    def _mask(self, share: float, like: Floats) -> Floats:
        if like.size >= _MASK_VALUES:
            return np.resize(self._masks[share], like.shape)
        start = self._random.integers(_MASK_VALUES - like.size)
        return self._masks[share][start : start + like.size].reshape(like.shape)
