"""Hashed character n-grams: the features that models train on and predictors score.

The hash is 32-bit FNV-1a over code points, then one multiplication whose top bits are the bucket.
Weights depend on it, so it can't change without a new weight format.
"""

import numpy as np
from numba import njit

from namebook.text import Spelling

START, END = 2, 3  # marks set around each name, so that n-grams see its edges
NO_NGRAM = -1


def ngram_buckets(names: Spelling, longest: int, bits: int) -> tuple[np.ndarray, np.ndarray]:
    """The bucket of each n-gram, and bounds that say which rows belong to which name.

    There is a row for each character and mark, and a column for each length from 1 to `longest`.
    """
    bounds = names.bounds + 2 * np.arange(len(names.bounds))
    return _buckets(names.points, names.bounds, longest, bits), bounds


@njit(cache=True, nogil=True)
def _buckets(points: np.ndarray, bounds: np.ndarray, longest: int, bits: int) -> np.ndarray:
    buckets = np.full((len(points) + 2 * (len(bounds) - 1), longest), NO_NGRAM, dtype=np.int32)
    row = 0
    for name in range(len(bounds) - 1):
        before, after = bounds[name] - 1, bounds[name + 1]
        for first in range(before, after + 1):
            state = 0x811C9DC5
            for at in range(first, min(first + longest, after + 1)):
                point = START if at == before else END if at == after else points[at]
                state = (state ^ point) * 0x01000193 & 0xFFFFFFFF
                mixed = (state ^ state >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
                buckets[row, at - first] = mixed >> 32 - bits
            row += 1
    return buckets
