"""Hashed character n-grams: the features that models train on and predictors score.

The hash is 32-bit FNV-1a over code points, then one multiplication whose top bits are the bucket.
Weights depend on it, so it can't change without a new weight format.
"""

import numpy as np

from namebook.compiled import kernel
from namebook.text import Spelling

START, END = 2, 3  # marks set around each name, so that n-grams see its edges
NO_NGRAM = -1
FIRST_STATE = 0x811C9DC5


def ngram_buckets(names: Spelling, longest: int, bits: int) -> tuple[np.ndarray, np.ndarray]:
    """The bucket of each n-gram, and bounds that say which rows belong to which name.

    There is a row for each character and mark, and a column for each length from 1 to `longest`.
    """
    bounds = names.bounds + 2 * np.arange(len(names.bounds))
    return _buckets(names.points, names.bounds, longest, bits), bounds


def ending_buckets(names: Spelling, longest: int, bits: int) -> tuple[np.ndarray, np.ndarray]:
    """As `ngram_buckets`, for the n-grams that end a name, each hashed from its last letter.

    A name has one row: a column for each length up to `longest`, and one for the whole name.
    """
    return _ending_buckets(names.points, names.bounds, longest, bits), np.arange(len(names.bounds))


@kernel(nogil=True)
def sum_rows(table: np.ndarray, buckets: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """For each name, the sum of its buckets' rows of `table`."""
    sums = np.zeros((len(bounds) - 1, table.shape[1]), dtype=np.float32)
    for name, total in enumerate(sums):
        for bucket in buckets[bounds[name] : bounds[name + 1]].ravel():
            if bucket != NO_NGRAM:
                row = table[bucket]
                for column in range(len(row)):
                    total[column] += row[column]
    return sums


@kernel(nogil=True)
def _buckets(points: np.ndarray, bounds: np.ndarray, longest: int, bits: int) -> np.ndarray:
    buckets = np.full((len(points) + 2 * (len(bounds) - 1), longest), NO_NGRAM, dtype=np.int32)
    row = 0
    for name in range(len(bounds) - 1):
        before, after = bounds[name] - 1, bounds[name + 1]
        for first in range(before, after + 1):
            state = FIRST_STATE
            for at in range(first, min(first + longest, after + 1)):
                point = START if at == before else END if at == after else points[at]
                state = absorb(state, point)
                buckets[row, at - first] = bucket_of(state, bits)
            row += 1
    return buckets


@kernel(nogil=True)
def _ending_buckets(points: np.ndarray, bounds: np.ndarray, longest: int, bits: int) -> np.ndarray:
    buckets = np.full((len(bounds) - 1, longest + 1), NO_NGRAM, dtype=np.int32)
    for name in range(len(buckets)):
        state = FIRST_STATE
        for back in range(bounds[name + 1] - bounds[name]):
            state = absorb(state, points[bounds[name + 1] - 1 - back])
            if back < longest:
                buckets[name, back] = bucket_of(state, bits)
        buckets[name, longest] = bucket_of(absorb(state, START), bits)
    return buckets


@kernel(inline="always")
def absorb(state: int, point: int) -> int:
    return (state ^ point) * 0x01000193 & 0xFFFFFFFF


@kernel(inline="always")
def bucket_of(state: int, bits: int) -> int:
    return ((state ^ state >> 15) * 0x2C1B3C6D & 0xFFFFFFFF) >> 32 - bits
