"""Hashed features of a person's name, word by word. Weights depend on every detail of them.

N-grams skip accents, so that Dvořák and Dvorak share most of their features.
"""

import numpy as np

from namebook.compiled import kernel
from namebook.ngrams import END, FIRST_STATE, START, absorb, bucket_of
from namebook.text import Spelling

SPACE, FIRST_ACCENT = ord(" "), 0x300
ANYWHERE, FIRST, MIDDLE, LAST, ALONE = range(4, 9)  # where a word stands
LONGEST_ENDING = 3


def word_buckets(names: Spelling, longest: int, bits: int) -> tuple[np.ndarray, np.ndarray]:
    """The bucket of each feature, in one column, and bounds that say which belong to which name.

    A word has its n-grams of 2 to `longest` signs; itself; itself and its endings together with
    its place in the name; and each accent with the one and the two letters before it.
    """
    buckets, bounds = _word_buckets(names.points, names.bounds, longest, bits)
    return buckets[:, None], bounds


@kernel(nogil=True)
def _word_buckets(
    points: np.ndarray, bounds: np.ndarray, longest: int, bits: int
) -> tuple[np.ndarray, np.ndarray]:
    buckets = np.empty((len(points) + len(bounds)) * (longest + 4), np.int32)
    new_bounds, word = np.zeros_like(bounds), np.empty(len(points) + 2, np.uint32)
    word[0], filled = START, 0
    for name in range(len(bounds) - 1):
        at, end = bounds[name], bounds[name + 1]
        while at < end:
            is_first, size = at == bounds[name], 1
            while at < end and points[at] != SPACE:
                if points[at] < FIRST_ACCENT:
                    word[size] = points[at]
                    size += 1
                else:
                    state = absorb(FIRST_STATE, points[at])
                    for back in range(1, min(size, 2) + 1):
                        state = absorb(state, word[size - back])
                        buckets[filled] = bucket_of(state, bits)
                        filled += 1
                at += 1
            word[size] = END
            place = (ALONE if is_first else LAST) if at == end else FIRST if is_first else MIDDLE
            filled = _add_word(buckets, filled, word, size + 1, place, longest, bits)
            at += 1
        new_bounds[name + 1] = filled
    return buckets[:filled], new_bounds


@kernel(inline="always")
def _add_word(
    buckets: np.ndarray,
    filled: int,
    word: np.ndarray,
    size: int,
    place: int,
    longest: int,
    bits: int,
) -> int:
    for first in range(size - 1):
        state = absorb(FIRST_STATE, word[first])
        for at in range(first + 1, min(first + longest, size)):
            state = absorb(state, word[at])
            buckets[filled] = bucket_of(state, bits)
            filled += 1
    whole, placed = absorb(FIRST_STATE, ANYWHERE), absorb(FIRST_STATE, place)
    for back in range(1, size - 1):
        whole, placed = absorb(whole, word[size - 1 - back]), absorb(placed, word[size - 1 - back])
        if back <= LONGEST_ENDING:
            buckets[filled] = bucket_of(placed, bits)
            filled += 1
    buckets[filled] = bucket_of(whole, bits)
    buckets[filled + 1] = bucket_of(absorb(placed, START), bits)
    return filled + 2
