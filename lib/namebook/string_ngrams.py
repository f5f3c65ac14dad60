"""Hashed features of any string, in any script. Users' files depend on every detail of them.

N-grams skip accents, so that Kraków and Krakow share most of their features.
"""

import numpy as np

from namebook.compiled import kernel
from namebook.ngrams import FIRST_STATE, START, absorb, bucket_of
from namebook.text import Spelling

SPACE = ord(" ")
LONGEST_RUN, LONGEST_BEGINNING, LONGEST_ENDING, LONGEST_EDGE, LONGEST_LENGTH = 4, 5, 8, 4, 20

# A feature's kind is one of these, plus its length less one.
RUN, BEGINNING, ENDING, WORD_BEGINNING, WORD_ENDING, ACCENT, WORD, LENGTH, KINDS = np.cumsum(
    [0, LONGEST_RUN, LONGEST_BEGINNING, LONGEST_ENDING, LONGEST_EDGE, LONGEST_EDGE, 2, 1, 1]
).tolist()


def string_buckets(names: Spelling, longest: int, bits: int) -> tuple[np.ndarray, np.ndarray]:
    """The bucket of each feature, in one column, and bounds that say which belong to which name."""
    buckets, _, bounds = _features(names.points, names.bounds, min(longest, LONGEST_RUN), bits)
    return buckets[:, None], bounds


def string_features(names: Spelling, bits: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each feature's bucket and its kind, and the names' bounds.

    A name has its length, beginnings and endings. A word has itself, its runs of characters, and
    its beginnings and endings where it meets another. An accent goes with one letter and with two.
    """
    return _features(names.points, names.bounds, LONGEST_RUN, bits)


@kernel(inline="always")
def is_accent(point: int) -> bool:
    return 0x300 <= point < 0x370


@kernel(nogil=True)
def _features(
    points: np.ndarray, bounds: np.ndarray, longest: int, bits: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    most = (LONGEST_RUN + 3) * len(points) + (LONGEST_BEGINNING + LONGEST_ENDING + 2) * len(bounds)
    buckets, kinds = np.empty(most, np.int32), np.empty(most, np.uint8)
    new_bounds, text = np.zeros_like(bounds), np.full(len(points) + 3, START, np.uint32)

    def add(filled: int, state: int, kind: int) -> int:
        buckets[np.uint64(filled)], kinds[np.uint64(filled)] = bucket_of(state, bits), kind
        return filled + 1

    def add_growing(filled: int, kind: int, first: int, step: int, count: int) -> int:
        state = absorb(FIRST_STATE, kind)
        for grown in range(count):
            state = absorb(state, text[np.uint64(first + step * grown)])
            filled = add(filled, state, kind + grown)
        return filled

    filled = 0
    for name in range(len(bounds) - 1):
        end = 2  # the text starts here, so that every accent has two signs before it
        for at in range(bounds[name], bounds[name + 1]):
            if is_accent(points[at]):
                state = absorb(absorb(absorb(FIRST_STATE, ACCENT), points[at]), text[end - 1])
                filled = add(add(filled, state, ACCENT), absorb(state, text[end - 2]), ACCENT + 1)
            else:
                text[end] = points[at]
                end += 1
        size = end - 2
        filled = add(filled, absorb(absorb(FIRST_STATE, LENGTH), min(size, LONGEST_LENGTH)), LENGTH)
        filled = add_growing(filled, BEGINNING, 2, 1, min(size, LONGEST_BEGINNING))
        filled = add_growing(filled, ENDING, end - 1, -1, min(size, LONGEST_ENDING))
        first = 2
        while first < end:
            after, whole = first, absorb(FIRST_STATE, WORD)
            while after < end and text[after] != SPACE:
                whole = absorb(whole, text[after])
                after += 1
            filled, edge = add(filled, whole, WORD), min(after - first, LONGEST_EDGE)
            for at in range(first, after):
                filled = add_growing(filled, RUN, at, 1, min(after - at, longest))
            filled = add_growing(filled, WORD_BEGINNING, first, 1, edge * (first > 2))
            filled = add_growing(filled, WORD_ENDING, after - 1, -1, edge * (after < end))
            first = after + 1
        new_bounds[name + 1] = filled
    return buckets[:filled], kinds[:filled], new_bounds
