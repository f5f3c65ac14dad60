"""Rewrite names character by character, by a rule that is asked once for each character."""

from collections.abc import Callable

import numpy as np

from namebook.compiled import kernel
from namebook.text import Spelling

CODE_POINTS = 0x110000


class Folding:
    """`rule` turns one character into at most `widest`. Its answers fill a table as needed."""

    def __init__(self, rule: Callable[[str], str], widest: int) -> None:
        self._rule = rule
        self._table = np.zeros((CODE_POINTS, widest), dtype=np.uint32)
        self._asked = np.zeros(CODE_POINTS, dtype=bool)

    def __call__(self, names: Spelling) -> Spelling:
        asked = self._asked.take(names.points)
        if not asked.all():
            for point in np.unique(names.points[~asked]).tolist():
                folded = self._rule(chr(point))[: self._table.shape[1]]
                self._table[point, : len(folded)] = [ord(character) for character in folded]
                self._asked[point] = True
        return Spelling(*_rewrite(names.points, names.bounds, self._table))


@kernel(nogil=True)
def _rewrite(
    points: np.ndarray, bounds: np.ndarray, table: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    folded, new_bounds = np.empty(len(points) * table.shape[1], np.uint32), np.zeros_like(bounds)
    size = 0
    for name in range(len(bounds) - 1):
        for at in range(bounds[name], bounds[name + 1]):
            for place in range(table.shape[1]):
                point = table[points[at], place]
                if point == 0:
                    break
                folded[size] = point
                size += 1
        new_bounds[name + 1] = size
    return folded[:size], new_bounds
