"""Naive Bayes over characters, smoothed as in the Chinese-gender study."""

from collections.abc import Callable
from numbers import Integral
from typing import Self

import numpy as np
import pandas as pd

from namebook.models.alphabet import Alphabet
from namebook.models.base import NameClassifier
from namebook.text import Spelling


def laplace(counts: np.ndarray, unseen: int) -> np.ndarray:
    """Pretend that each character was seen once more than it was."""
    return counts + 1.0


def good_turing(counts: np.ndarray, unseen: int) -> np.ndarray:
    """Replace a count r by (r + 1) N(r + 1) / N(r)."""
    r, n = np.unique(counts[counts > 0], return_counts=True)
    r, n = np.append(0, r), np.append(unseen, n)  # N(0) is assumed, not counted

    def n_of(count: np.ndarray) -> np.ndarray:
        return n[np.searchsorted(r, count, side="right") - 1]  # if empty, the nearest below

    return (counts + 1) * n_of(counts + 1) / n_of(counts)


Smoothing = Callable[[np.ndarray, int], np.ndarray]

SMOOTHING: dict[str, Smoothing] = {"laplace": laplace, "good-turing": good_turing}


class NaiveBayes(NameClassifier):
    """A class's prior times the likelihood of each character of the name.

    `smoothing` is a name in `SMOOTHING`, or a function like those.
    `unseen` is how many more characters are assumed to exist than a class has used.
    """

    def __init__(
        self, smoothing: str | Smoothing = "laplace", unseen: int = 5000, seed: int = 0
    ) -> None:
        self.smoothing = smoothing
        self.unseen = unseen
        self.seed = seed

    def fit_counts(self, counts: pd.DataFrame) -> Self:
        """Learn from a table of counts: a row for each character, a column for each class."""
        if not callable(self.smoothing) and self.smoothing not in SMOOTHING:
            raise ValueError(f"smoothing must be one of {list(SMOOTHING)}, not {self.smoothing!r}.")
        if not isinstance(self.unseen, Integral) or self.unseen < 1:
            raise ValueError(f"unseen must be a whole number above 0, not {self.unseen!r}.")
        self.counts_ = counts
        self.classes_ = np.array(counts.columns.tolist())
        self.alphabet_: Alphabet = Alphabet(counts.index)
        never_seen = np.zeros(len(self.classes_), dtype=int)
        smooth = self.smoothing if callable(self.smoothing) else SMOOTHING[self.smoothing]
        self._estimate(np.vstack([counts, never_seen]), smooth)
        return self

    def _estimate(self, counts: np.ndarray, smooth: Smoothing) -> None:
        grown = counts.sum(axis=0) + (counts > 0).sum(axis=0) + self.unseen
        smoothed = np.apply_along_axis(smooth, 0, counts, self.unseen)
        self.log_prior_ = np.log(grown / grown.sum())
        self.log_likelihood_ = np.ascontiguousarray(np.log(smoothed / grown))

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        alphabet = Alphabet.of(names)
        counts = alphabet.counts(names).T @ np.eye(len(self.classes_))[targets]
        self.fit_counts(pd.DataFrame(counts[:-1].astype(int), alphabet.characters, self.classes_))

    def _scores(self, names: Spelling) -> np.ndarray:
        return self.alphabet_.counts(names) @ self.log_likelihood_ + self.log_prior_
