"""Hashed features of any string, in any script. Users' files depend on every detail of them.

N-grams skip accents, so that Kraków and Krakow share most of their features.
"""

import numpy as np

from namebook.compiled import kernel
from namebook.ngrams import END, FIRST_STATE, START, absorb, bucket_of
from namebook.text import Spelling

SPACE = ord(" ")


def string_buckets(names: Spelling, longest: int, bits: int) -> tuple[np.ndarray, np.ndarray]:
    """The bucket of each feature, in one column, and bounds that say which belong to which name."""
    buckets, bounds = _string_buckets(names.points, names.bounds, longest, bits)
    return buckets[:, None], bounds


@kernel(inline="always")
def is_accent(point: int) -> bool:
    return 0x300 <= point < 0x370


@kernel(nogil=True)
def _string_buckets(
    points: np.ndarray, bounds: np.ndarray, longest: int, bits: int
) -> tuple[np.ndarray, np.ndarray]:
    buckets = np.empty((len(points) + 2 * len(bounds)) * (longest + 1), np.int32)
    new_bounds, text = np.zeros_like(bounds), np.empty(len(points) + 2, np.uint32)
    text[0], filled = START, 0
    for name in range(len(bounds) - 1):
        size = 1
        for point in points[bounds[name] : bounds[name + 1]]:
            if is_accent(point):
                state = absorb(absorb(FIRST_STATE, point), text[size - 1])
                buckets[filled] = bucket_of(state, bits)
                filled += 1
            else:
                text[size] = point
                size += 1
        text[size] = END
        for first in range(size):
            state = FIRST_STATE
            for at in range(first, min(first + longest, size + 1)):
                state = absorb(state, text[at])
                buckets[filled] = bucket_of(state, bits)
                filled += 1
        new_bounds[name + 1] = filled
    return buckets[:filled], new_bounds
