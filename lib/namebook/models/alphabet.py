"""The characters that a model knows, and names as bags of them."""

from collections.abc import Iterable

import numpy as np
from scipy.sparse import csr_array

from namebook.text import Spelling


class Alphabet:
    """A column for each known character, and a last one that all others share."""

    def __init__(self, characters: Iterable[str]) -> None:
        self.characters = list(characters)
        points = np.array([ord(character) for character in self.characters], dtype=np.int64)
        self._columns = np.full(points.max(initial=0) + 2, len(points), dtype=np.int32)
        self._columns[points] = np.arange(len(points))

    @classmethod
    def of(cls, names: Spelling, min_count: int = 1) -> "Alphabet":
        """The characters that occur at least `min_count` times in `names`."""
        return cls(map(chr, np.flatnonzero(np.bincount(names.points) >= max(min_count, 1))))

    def columns(self, points: np.ndarray) -> np.ndarray:
        return self._columns.take(points, mode="clip")

    def counts(self, names: Spelling) -> csr_array:
        """One row a name: how often it holds each character."""
        columns = self.columns(names.points)
        shape = (len(names), len(self.characters) + 1)
        return csr_array((np.ones(len(columns)), columns, names.bounds.astype(np.int32)), shape)

    def presence(self, names: Spelling) -> csr_array:
        """One row a name: whether it holds each character."""
        matrix = self.counts(names)
        matrix.sum_duplicates()
        matrix.data[:] = 1
        return matrix
