"""The engine of every predictor: add up a row of a table for each hashed n-gram of a name.

    scores = (sum of table[bucket]) @ projection

The table holds 8-bit integers, and has as few columns as the task allows. Weights marked
`endings_only` use just the n-grams that end a name, and those marked `by_word` use the features of
`word_ngrams.py`, or `any_string` those of `string_ngrams.py`. The task adds its bias.
"""

import numpy as np

from namebook.compiled import kernel, prefetcher
from namebook.ngrams import ending_buckets, ngram_buckets, sum_rows
from namebook.predictors.weights_file import Weights
from namebook.string_ngrams import string_buckets
from namebook.text import Spelling
from namebook.word_ngrams import word_buckets

FEATURES = {"endings_only": ending_buckets, "by_word": word_buckets, "any_string": string_buckets}
AHEAD = 32  # rows that are on their way from memory while earlier ones are added
SMALL_PRODUCT = 250_000  # multiplications

prefetch = prefetcher()


def engine_weights(
    table: np.ndarray, projection: np.ndarray, longest: int, step: float | None = None
) -> Weights:
    """Round a table of floats to 8 bits. Each column's scale moves into the projection.

    Rounding to a coarser `step` makes a large table's file much smaller.
    """
    scale = (np.abs(table).max(axis=0) / 127).clip(min=step or 1e-14)
    return {
        "table": np.rint(table / scale).astype(np.int8),
        "projection": (scale[:, None] * projection).astype(np.float32),
        "longest": np.array(longest),
    }


def scores(weights: Weights, names: Spelling) -> np.ndarray:
    """One row a name, one column for each of the projection's."""
    return product(sums(weights, names), weights["projection"])


def product(rows: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """`rows @ matrix`, in blocks so small that BLAS starts no threads, which would fight ours."""
    block = max(SMALL_PRODUCT // matrix.size, 16)
    whole = len(rows) // block * block
    if not whole:
        return rows @ matrix
    found = np.empty((len(rows), matrix.shape[1]), np.result_type(rows, matrix))
    blocks, results = (each[:whole].reshape(-1, block, each.shape[1]) for each in (rows, found))
    np.matmul(blocks, matrix, out=results)
    found[whole:] = rows[whole:] @ matrix
    return found


def sums(weights: Weights, names: Spelling) -> np.ndarray:
    table = weights["table"]
    hashed = next((way for mark, way in FEATURES.items() if weights.get(mark)), ngram_buckets)
    buckets, bounds = hashed(names, int(weights["longest"]), len(table).bit_length() - 1)
    if hashed in (word_buckets, string_buckets):  # these leave no gaps
        return _sum_in_fours(table, buckets.ravel(), bounds)
    return sum_rows(table, buckets, bounds)


@kernel(nogil=True)
def _sum_in_fours(table: np.ndarray, buckets: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """What `sum_rows` gives, in a fraction of the time. The buckets must have no gaps."""
    sums = np.empty((len(bounds) - 1, table.shape[1]), np.float32)
    total, rows = np.empty(table.shape[1], np.int32), buckets.view(np.uint32)
    for name in range(len(sums)):
        total[:] = 0
        at, end = bounds[name], bounds[name + 1]
        while at + 4 <= end:
            if at + AHEAD + 4 <= len(rows):
                for later in range(4):
                    prefetch(table, rows[at + AHEAD + later])
            a, b = table[rows[at]], table[rows[at + 1]]
            c, d = table[rows[at + 2]], table[rows[at + 3]]
            for column in range(len(total)):
                total[column] += np.int16(np.int16(a[column]) + b[column] + c[column] + d[column])
            at += 4
        for rest in range(at, end):
            prefetch(table, rows[min(rest + AHEAD, len(rows) - 1)])
            a = table[rows[rest]]
            for column in range(len(total)):
                total[column] += a[column]
        for column in range(len(total)):
            sums[name, column] = total[column]
    return sums
