"""k nearest neighbours by Levenshtein distance."""

from collections.abc import Callable

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from namebook.models.base import NameClassifier
from namebook.text import Names, Spelling, as_list

TIES = ("order", "all")
PAIRS_AT_ONCE = 2**22

Distances = Callable[[list[str], list[str]], np.ndarray]


def edit_distances(names: Names, others: Names) -> np.ndarray:
    """How many letters must be added, dropped or changed: a row for each of `names`."""
    return cdist(as_list(names), as_list(others), scorer=Levenshtein.distance)


class Neighbours(NameClassifier):
    """The `k` nearest training names vote, and of two classes with equal votes the nearer wins.

    Of names that are equally near, the earliest are taken, or with `ties="all"` every one.
    A vote is multiplied by `fading` for each unit of distance. `distances` is a function to use
    in place of `edit_distances`, and may give fractions.
    """

    def __init__(
        self,
        k: int = 5,
        ties: str = "order",
        fading: float = 1.0,
        seed: int = 0,
        distances: Distances | None = None,
    ) -> None:
        self.k = k
        self.ties = ties
        self.fading = fading
        self.seed = seed
        self.distances = distances

    def nearest(self, names: Names) -> np.ndarray:
        """The training rows of each name's `k` neighbours, nearest first."""
        _, voter, _, place = self._ring(as_list(names))
        return voter[place < self.k].reshape(-1, self.k)

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        if not 1 <= self.k <= len(names) or self.ties not in TIES:
            raise ValueError(f"k is from 1 to the number of names, and ties is one of {TIES}.")
        self.names_, self.targets_ = names.tolist(), targets

    def _scores(self, names: Spelling) -> np.ndarray:
        listed, size = names.tolist(), max(1, PAIRS_AT_ONCE // len(self.names_))
        votes = np.zeros((len(listed), len(self.classes_)))
        for at in range(0, len(listed), size):
            votes[at : at + size] = self._votes(listed[at : at + size])
        return np.log(votes + 1e-9)

    def _votes(self, names: list[str]) -> np.ndarray:
        name, voter, distance, place = self._ring(names)
        weight = self.fading ** (distance - distance[place == 0][name])
        is_among_k, ballot = place < self.k, (name, self.targets_[voter])
        votes, lead = np.zeros((2, len(names), len(self.classes_)))
        np.add.at(votes, ballot, weight if self.ties == "all" else weight * is_among_k)
        # Far less than a vote, for the class of each neighbour, and most for the nearest.
        np.maximum.at(lead, ballot, 1e-4 / (place + 1) * is_among_k)
        return votes + lead

    def _ring(self, names: list[str]) -> tuple[np.ndarray, ...]:
        """Each training row that is as near to a name as its `k`th neighbour, nearest first.

        The four arrays give the name, the training row, its distance and its place in the ring.
        """
        distances = np.asarray((self.distances or edit_distances)(names, self.names_))
        if distances.shape != (len(names), len(self.names_)) or not np.isfinite(distances).all():
            raise ValueError("distances must give a finite number for each name and known name.")
        reach = np.partition(distances, self.k - 1)[:, [self.k - 1]]
        name, voter = np.divmod(np.flatnonzero(distances <= reach), len(self.names_))
        voter = voter[np.lexsort((distances[name, voter], name))]
        place = np.arange(len(name)) - np.searchsorted(name, name)
        return name, voter, distances[name, voter].astype(float), place
