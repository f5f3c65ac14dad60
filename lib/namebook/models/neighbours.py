"""k nearest neighbours by Levenshtein distance."""

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from namebook.models.base import NameClassifier
from namebook.text import Names, Spelling, as_list

TIES = ("order", "all")
PAIRS_AT_ONCE = 2**22


def edit_distances(names: Names, others: Names) -> np.ndarray:
    """How many letters must be added, dropped or changed: a row for each of `names`."""
    return cdist(as_list(names), as_list(others), scorer=Levenshtein.distance, dtype=np.int32)


class Neighbours(NameClassifier):
    """The `k` nearest training names vote, and of two classes with equal votes the nearer wins.

    Of names that are equally near, the earliest are taken, or with `ties="all"` every one.
    A vote is multiplied by `fading` for each edit.
    """

    def __init__(self, k: int = 5, ties: str = "order", fading: float = 1.0, seed: int = 0) -> None:
        self.k = k
        self.ties = ties
        self.fading = fading
        self.seed = seed

    def nearest(self, names: Names) -> np.ndarray:
        """The training rows of each name's `k` neighbours, nearest first."""
        return self._nearest(edit_distances(names, self.names_))

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        if not 1 <= self.k <= len(names) or self.ties not in TIES:
            raise ValueError(f"k is from 1 to the number of names, and ties is one of {TIES}.")
        self.names_, self.targets_ = names.tolist(), targets

    def _nearest(self, distances: np.ndarray) -> np.ndarray:
        rows = len(self.names_)
        ranks = distances * np.int64(rows) + np.arange(rows)  # no two are equal
        return np.sort(np.partition(ranks, self.k - 1)[:, : self.k]) % rows

    def _scores(self, names: Spelling) -> np.ndarray:
        listed, size = names.tolist(), max(1, PAIRS_AT_ONCE // len(self.names_))
        votes = [self._votes(listed[at : at + size]) for at in range(0, len(listed) + 1, size)]
        return np.log(np.vstack(votes) + 1e-9)

    def _votes(self, names: list[str]) -> np.ndarray:
        distances = edit_distances(names, self.names_)
        nearest = self._nearest(distances)
        near = np.take_along_axis(distances, nearest, axis=1)
        if self.ties == "all":
            name, voter = np.nonzero(distances <= near[:, -1:])
        else:
            name, voter = np.repeat(np.arange(len(names)), self.k), nearest.ravel()
        votes = np.zeros((len(names), len(self.classes_)))
        weights = self.fading ** (distances[name, voter] - near[name, 0])
        np.add.at(votes, (name, self.targets_[voter]), weights)
        # Far less than a vote, for the class of each neighbour, and most for the nearest.
        lead = np.zeros_like(votes)
        for place in reversed(range(self.k)):
            lead[np.arange(len(names)), self.targets_[nearest[:, place]]] = 1e-4 / (place + 1)
        return votes + lead
