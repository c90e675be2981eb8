"""Linear layers, over dense inputs and over bags of features."""

import numpy as np
from scipy.sparse import csr_array

from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers

# The units of every hidden layer.
WIDTH = 128


def bags(rows: Integers, values: Floats, row_count: int) -> csr_array:
    """Return a sparse matrix [token, embedding] that sums each token's features."""
    starts = np.arange(0, rows.size + 1, rows.shape[1], dtype=np.int32)
    flat = np.asarray(values, np.float32).ravel()
    return csr_array((flat, rows.ravel(), starts), (len(rows), row_count))


def summed(weights: Floats, rows: Integers) -> Floats:
    """Return each token's sum of the weights in its rows[token, feature]."""
    sums: Floats = bags(rows, np.ones(rows.shape, np.float32), len(weights)) @ weights
    return sums


def affine(inputs: Floats, weights: Floats) -> Floats:
    """Apply a linear layer whose last row is its bias."""
    outputs = inputs @ weights[:-1]
    outputs += weights[-1]
    return outputs


def affine_slopes(inputs: Floats, by_outputs: Floats) -> Floats:
    """Return the slopes by such a layer's weights."""
    slopes = np.empty((inputs.shape[1] + 1, by_outputs.shape[1]), np.float32)
    np.matmul(inputs.T, by_outputs, out=slopes[:-1])
    slopes[-1] = by_outputs.sum(0)
    return slopes
