"""A small convolutional network that scores each token's tags, and whole spans.

Its input for a token is a bag of coded features and, if there is an encoder, the token's vector.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from goldspan.preannotators.encoder.encoder_files import Vectors
from goldspan.preannotators.features.feature_codes import CodeIndex, Codes
from goldspan.preannotators.taggers.network.linear_layers import WIDTH, affine, summed
from goldspan.preannotators.taggers.network.span_layer import WholeSpanLayer
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers

# Each layer sees a token and its two neighbours at this distance.
DISTANCES = (1, 2, 4, 8, 1)

_TOKENS_AT_ONCE = 8192


class Tokens(NamedTuple):
    """The network's input for a run of tokens."""

    # [token, feature]: rows of the network's embeddings.
    rows: Integers
    vectors: Vectors | None

    def part(self, tokens: slice) -> "Tokens":
        return Tokens(self.rows[tokens], None if self.vectors is None else self.vectors[tokens])


@dataclass(frozen=True)
class ConvNetwork:
    """The weights of a residual network of dilated convolutions."""

    # Sorted. `embeddings` has one more row, of zeros, for every other feature.
    codes: Codes
    embeddings: Floats
    # These standardise a vector: [2, dimension], for the mean and the inverse deviation.
    standard: Floats
    # The last row of each of these is a bias.
    projection: Floats
    convolutions: Floats
    output: Floats
    spans: WholeSpanLayer

    @classmethod
    def untrained(
        cls, codes: Codes, sample: Vectors, tag_count: int, label_count: int
    ) -> "ConvNetwork":
        """Return a network with random weights. Vectors are standardised by those of `sample`."""

        def drawn(size: float, *shape: int) -> Floats:
            return size * random.standard_normal(shape, np.float32)

        random = np.random.default_rng(0)
        return cls(
            codes,
            np.pad(drawn(0.03, len(codes), WIDTH), ((0, 1), (0, 0))),
            np.array([sample.mean(0), 1 / (sample.std(0) + 4)], np.float32),
            drawn(0.002, sample.shape[1] + 1, WIDTH),
            drawn(0.03, len(DISTANCES), 3 * WIDTH + 1, WIDTH),
            drawn(0.02, WIDTH + 1, tag_count),
            WholeSpanLayer.untrained(label_count),
        )

    @classmethod
    def load(cls, file: Path) -> "ConvNetwork":
        with np.load(file) as saved:
            arrays = {name: saved[name].astype(np.float32) for name in _ARRAYS}
            arrays["embeddings"] *= saved["scales"]
            spans = WholeSpanLayer.from_arrays(saved, arrays["output"].shape[1] // 2)
            return cls(**arrays | {"codes": saved["codes"]}, spans=spans)

    def save(self, file: Path) -> None:
        scales = np.maximum(np.abs(self.embeddings).max(1, keepdims=True), 1e-6) / 127
        np.savez_compressed(
            file,
            codes=self.codes,
            embeddings=np.rint(self.embeddings / scales).astype(np.int8),
            scales=scales,
            standard=self.standard,
            projection=self.projection.astype(np.float16),
            convolutions=self.convolutions.astype(np.float16),
            output=self.output.astype(np.float16),
            **self.spans.arrays(),
        )

    @cached_property
    def index(self) -> CodeIndex:
        """Finds a feature's row in `embeddings`."""
        return CodeIndex(self.codes)

    @property
    def weights(self) -> Sequence[Floats]:
        """The dense weights, which every step of training changes."""
        return self.projection, self.convolutions, self.output, *self.spans

    def copy(self) -> "ConvNetwork":
        # `replace` leaves the cached index behind.
        return deepcopy(replace(self))

    def knowing(self, features: Codes) -> "ConvNetwork":
        """Return the network with room to learn these features too."""
        codes = np.union1d(self.codes, features)
        rows = np.append(self.index.rows(codes), len(self.codes))
        return replace(self, codes=codes, embeddings=self.embeddings[rows])

    def states(self, tokens: Tokens) -> Floats:
        """Return [token, unit], from which tags and spans are scored."""
        reach, parts = sum(DISTANCES), []
        for start in range(0, len(tokens.rows), _TOKENS_AT_ONCE):
            before = min(start, reach)
            part = tokens.part(slice(start - before, start + _TOKENS_AT_ONCE + reach))
            state = summed(self.embeddings, part.rows)
            if part.vectors is not None:
                state += affine(self.standardised(part.vectors), self.projection)
            for weights, distance in zip(self.convolutions, DISTANCES, strict=True):
                change = affine(with_neighbours(state, distance), weights)
                state += np.maximum(change, 0, out=change)
            parts.append(state[before : before + _TOKENS_AT_ONCE])
        return np.concatenate(parts)

    def standardised(self, vectors: Vectors) -> Floats:
        values = vectors.astype(np.float32)
        values -= self.standard[0]
        values *= self.standard[1]
        return values


_ARRAYS = [field.name for field in fields(ConvNetwork) if field.name != "spans"]


def with_neighbours(state: Floats, distance: int) -> Floats:
    """Return each token's state between those of its neighbours, which past the ends are zeros."""
    wide = np.empty((len(state), 3, WIDTH), np.float32)
    wide[:distance, 0] = wide[-distance:, 2] = 0
    wide[distance:, 0], wide[:, 1], wide[:-distance, 2] = state[:-distance], state, state[distance:]
    return wide.reshape(len(state), -1)
