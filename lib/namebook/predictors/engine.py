"""The engine of every predictor: add up a row of a table for each hashed n-gram of a name.

    scores = (sum of table[bucket]) @ projection

The table holds 8-bit integers, and has as few columns as the task allows. Weights marked
`endings_only` use just the n-grams that end a name. The task adds its bias, and turns scores into
probabilities.
"""

import numpy as np
from numba import njit

from namebook.ngrams import NO_NGRAM, ending_buckets, ngram_buckets
from namebook.predictors.weights_file import Weights
from namebook.text import Spelling


def engine_weights(table: np.ndarray, projection: np.ndarray, longest: int) -> Weights:
    """Round a table of floats to 8 bits. Each column's scale moves into the projection."""
    scale = np.abs(table).max(axis=0).clip(min=1e-12) / 127
    return {
        "table": np.rint(table / scale).astype(np.int8),
        "projection": (scale[:, None] * projection).astype(np.float32),
        "longest": np.array(longest),
    }


def scores(weights: Weights, names: Spelling) -> np.ndarray:
    """One row a name, one column for each of the projection's."""
    table = weights["table"]
    hashed = ending_buckets if weights.get("endings_only") else ngram_buckets
    buckets, bounds = hashed(names, int(weights["longest"]), len(table).bit_length() - 1)
    return _sum_rows(table, buckets, bounds) @ weights["projection"].astype(float)


def softmax(scores: np.ndarray) -> np.ndarray:
    """Probabilities in proportion to the exponentials of each row's scores."""
    odds = np.array(scores.T, order="C")  # NumPy reduces a few long rows faster than many short
    odds = np.exp(odds - odds.max(axis=0, initial=-np.inf))
    return (odds / odds.sum(axis=0)).T


@njit(cache=True, nogil=True)
def _sum_rows(table: np.ndarray, buckets: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    sums = np.zeros((len(bounds) - 1, table.shape[1]), dtype=np.float32)
    for name in range(len(sums)):
        for row in range(bounds[name], bounds[name + 1]):
            for length in range(buckets.shape[1]):
                bucket = buckets[row, length]
                if bucket != NO_NGRAM:
                    for column in range(table.shape[1]):
                        sums[name, column] += table[bucket, column]
    return sums
