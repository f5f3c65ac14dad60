"""Draw training names so that small classes come up more often, typed as users might type them."""

import numpy as np

from namebook.compiled import kernel
from namebook.text import Spelling
from namebook.word_ngrams import FIRST_ACCENT, SPACE

NO_ACCENTS, SURNAME_FIRST, ONE_WORD = 0.3, 0.1, 0.06  # how often a name is varied in each way


def drawn_shares(targets: np.ndarray, evenness: float) -> np.ndarray:
    """Each class's share of the draws: as in `targets` at 0, and equal at 1."""
    sizes = np.bincount(targets) ** (1.0 - evenness)
    return sizes / sizes.sum()


def draw_rows(
    targets: np.ndarray, size: int, evenness: float, rng: np.random.Generator
) -> np.ndarray:
    """`size` rows in random order. Rows of one class come up equally often, to within one."""
    order = rng.permutation(len(targets))
    chances = (drawn_shares(targets, evenness) / np.bincount(targets))[targets[order]]
    steps = (np.arange(size) + rng.random()) / size
    return rng.permutation(order[np.searchsorted(chances.cumsum()[:-1], steps)])


def retyped(
    names: Spelling, rows: np.ndarray, variety: float, rng: np.random.Generator
) -> Spelling:
    """The names at `rows`. Some lose their accents, change their order or keep only one word."""
    chances = variety * np.array([NO_ACCENTS, SURNAME_FIRST, ONE_WORD / 2, ONE_WORD / 2])
    changes = rng.random((len(rows), len(chances))) < chances
    return Spelling(*_retype(names.points, names.bounds, rows, changes))


@kernel(nogil=True)
def _retype(
    points: np.ndarray, bounds: np.ndarray, rows: np.ndarray, changes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    typed = np.empty((bounds[rows + 1] - bounds[rows]).sum(), np.uint32)
    new_bounds, size = np.zeros(len(rows) + 1, np.int64), 0
    for name, row in enumerate(rows):
        start, end = bounds[row], bounds[row + 1]
        is_plain, is_turned, is_given_only, is_surname_only = changes[name]
        gap = end - 1
        while gap > start and points[gap] != SPACE:
            gap -= 1
        parts = (start, end, 0, 0, 0, 0)
        if gap > start and is_given_only:
            parts = (start, gap, 0, 0, 0, 0)
        elif gap > start and is_surname_only:
            parts = (gap + 1, end, 0, 0, 0, 0)
        elif gap > start and is_turned:
            parts = (gap + 1, end, gap, gap + 1, start, gap)
        for part in range(0, len(parts), 2):
            for point in points[parts[part] : parts[part + 1]]:
                if not (is_plain and point >= FIRST_ACCENT):
                    typed[size] = point
                    size += 1
        new_bounds[name + 1] = size
    return typed[:size], new_bounds
