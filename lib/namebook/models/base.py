"""What every model in the book has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from namebook.probabilities import softmax
from namebook.text import Names, Spelling, spell


class NameClassifier(ClassifierMixin, BaseEstimator, ABC):
    """A scikit-learn classifier over strings.

    Every model takes a `seed`, so that any can stand in for another; some draw nothing from it.
    """

    classes_: np.ndarray

    def fit(self, names: Names, labels: Iterable[Any]) -> Self:
        spelling = spell(names)
        targets, classes = pd.factorize(pd.Series(labels), sort=True)
        if len(spelling) != len(targets) or not len(targets):
            raise ValueError(f"Can't fit {len(spelling)} names to {len(targets)} labels.")
        if (targets < 0).any():
            raise ValueError(f"Label {targets.argmin()} is missing.")
        self.classes_ = np.array(classes.tolist())
        self._fit(spelling, targets)
        return self

    def predict_proba(self, names: Names) -> np.ndarray:
        """One row a name, one column for each of `classes_`."""
        check_is_fitted(self)
        return softmax(self._scores(spell(names)))

    def predict(self, names: Names) -> np.ndarray:
        """Each name's most probable class."""
        check_is_fitted(self)
        return self.classes_[self._scores(spell(names)).argmax(axis=1)]

    @abstractmethod
    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        """Learn from `targets`, which are positions in `classes_`."""

    @abstractmethod
    def _scores(self, names: Spelling) -> np.ndarray:
        """Log-probabilities, up to a constant in each row."""
