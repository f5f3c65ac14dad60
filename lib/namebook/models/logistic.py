"""Logistic regression on which characters a name holds, as in the Chinese-gender study."""

from typing import Self

import numpy as np
import pandas as pd
from scipy.special import log_expit
from sklearn.linear_model import LogisticRegression

from namebook.models.alphabet import Alphabet
from namebook.models.base import NameClassifier
from namebook.text import Spelling


def newton_regression(C: float, tol: float) -> LogisticRegression:
    """scikit-learn's logistic regression, which from 1.10 on takes 1 / C as `alpha`."""
    solver = LogisticRegression(solver="newton-cg", tol=tol)
    return solver.set_params(**{"alpha": 1 / C} if hasattr(solver, "alpha") else {"C": C})


class OneHotRegression(NameClassifier):
    """One sigmoid for each class against the rest, normalised to sum to one.

    A smaller `C` pulls the weights harder towards zero. Characters seen fewer than `min_count`
    times share the slot of unseen ones, which otherwise never gets a weight.
    """

    def __init__(self, C: float = 1.0, min_count: int = 1, seed: int = 0) -> None:
        self.C = C
        self.min_count = min_count
        self.seed = seed

    def set_weights(self, weights: pd.DataFrame) -> Self:
        """Use a table with a column for each class, and rows for characters, `unseen`, `bias`."""
        self.alphabet_ = Alphabet(weights.index.drop(["unseen", "bias"]))
        self.weights_ = weights.loc[[*self.alphabet_.characters, "unseen"]]
        self.bias_ = weights.loc["bias"].to_numpy()
        self.classes_ = np.array(weights.columns.tolist())
        return self

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        alphabet = Alphabet.of(names, self.min_count)
        presence = alphabet.presence(names)
        weights = pd.DataFrame(index=[*alphabet.characters, "unseen", "bias"])
        for target, label in enumerate(self.classes_.tolist()):
            # Tight enough that the answers do not depend on where the solver happened to stop.
            solver = newton_regression(self.C, tol=1e-7)
            solver.fit(presence, targets == target)
            weights[label] = np.append(solver.coef_, solver.intercept_)
        self.set_weights(weights)

    def _scores(self, names: Spelling) -> np.ndarray:
        evidence = self.alphabet_.presence(names) @ self.weights_.to_numpy() + self.bias_
        return log_expit(evidence)
