"""Several models in one: a weighted sum of their log-probabilities."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy import optimize, special
from sklearn.base import clone

from namebook.models.base import NameClassifier
from namebook.text import Names, Spelling, spell


class Blend(NameClassifier):
    """The weights are fitted on `dev` names and labels, or else are equal."""

    def __init__(self, members: Sequence[NameClassifier], seed: int = 0) -> None:
        self.members = members
        self.seed = seed

    def fit(
        self, names: Names, labels: Iterable[Any], dev: tuple[Names, Iterable[Any]] | None = None
    ) -> Self:
        super().fit(names, labels)
        if dev:
            scores = [member._scores(spell(dev[0])) for member in self.members_]
            truth = pd.Index(self.classes_).get_indexer(list(dev[1]))
            self.weights_ = blend_weights([each[truth >= 0] for each in scores], truth[truth >= 0])
        self.history_ = [{"weights": self.weights_.tolist()}]
        return self

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.members_ = [
            clone(member).set_params(seed=self.seed + at).fit(names, targets)
            for at, member in enumerate(self.members)
        ]
        self.weights_ = np.full(len(self.members), 1 / len(self.members))

    def _scores(self, names: Spelling) -> np.ndarray:
        return np.tensordot(self.weights_, [member._scores(names) for member in self.members_], 1)


def blend_weights(scores: Sequence[np.ndarray], truth: np.ndarray) -> np.ndarray:
    """The weights that make the columns `truth` likeliest, with every class counting the same.

    For one table of scores, this is the inverse of its best temperature.
    """
    stacked, rows = np.array(scores, dtype=float), np.arange(len(truth))
    importance = 1 / np.bincount(truth)[truth] / len(np.unique(truth))

    def loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logs = special.log_softmax(np.tensordot(weights, stacked, 1), axis=1)
        misses = np.exp(logs)
        misses[rows, truth] -= 1
        return -importance @ logs[rows, truth], np.tensordot(stacked, importance[:, None] * misses)

    start = np.full(len(stacked), 1 / len(stacked))
    return optimize.minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B").x
