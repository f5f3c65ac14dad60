"""Surnames as the predictor reads them: one word of a name, closed up with its particles."""

import numpy as np

from namebook.cleaning.cells import unescaped
from namebook.cleaning.listed_words import PARTICLE, kinds_of
from namebook.cleaning.person_names import read_names
from namebook.cleaning.signs import HYPHEN, SPACE
from namebook.compiled import kernel
from namebook.text import Names, Spelling, spell


def as_surnames(names: Names) -> list[str]:
    """Surnames, or names that end in one, cleaned as the predictor cleans them."""
    read = read_names(unescaped(spell(names))).names
    return end_words(read, np.zeros(len(read), bool)).tolist()


def end_words(read: Spelling, is_first: np.ndarray) -> Spelling:
    """The first or the last word of each name as read.

    van der Berg and Vanderberg are one, as are O'Neil, O Neil and ONeil.
    """
    return closed_up(read.points, read.bounds[:-1], read.bounds[1:], is_first)


def closed_up(
    points: np.ndarray, starts: np.ndarray, ends: np.ndarray, is_first: np.ndarray
) -> Spelling:
    """As `end_words`, for any stretches of `points` that hold whole words."""
    return Spelling(*_closed_up(points, starts.copy(), ends.copy(), is_first))


@kernel(nogil=True)
def _closed_up(
    text: np.ndarray, starts: np.ndarray, ends: np.ndarray, is_first: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    kept, bounds = np.empty((ends - starts).sum(), np.uint32), np.zeros(len(starts) + 1, np.int64)
    size = 0
    for name in range(len(starts)):
        word, begun = starts[name], size
        for at in range(word, ends[name]):
            if text[at] == SPACE:
                if not kinds_of(text, word, at) & PARTICLE:
                    if is_first[name]:
                        break
                    size = begun
                word = at + 1
            elif text[at] != HYPHEN:
                kept[size] = text[at]
                size += 1
        bounds[name + 1] = size
    return kept[:size], bounds
