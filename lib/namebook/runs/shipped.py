"""A shipped predictor in the guise of a model, so that a stored run can score and time it."""

import hashlib
from typing import Any

import numpy as np
import pandas as pd

from namebook.models.base import NameClassifier
from namebook.predictors.tasks import predictor_class, weights_path
from namebook.predictors.weights_file import read_weights
from namebook.text import Names, Spelling, as_list


class Shipped(NameClassifier):
    """Learns only which labels to answer with. A name that it declines gets the first of them."""

    def __init__(self, task: str, seed: int = 0) -> None:
        self.task = task
        self.seed = seed

    def starts_from(self) -> list[Any]:
        weights = hashlib.sha256(weights_path(self.task).read_bytes()).hexdigest()
        return [predictor_class(self.task), weights]

    def predict(self, names: Names) -> np.ndarray:
        labels = self.predictor_.predict(as_list(names), **self.options_)
        return np.where(pd.isna(labels), self.classes_[0], labels)

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.predictor_ = predictor_class(self.task)(read_weights(weights_path(self.task)))
        self.options_ = {"countries": self.classes_} if self.task == "nationality" else {}

    def _scores(self, names: Spelling) -> np.ndarray:
        stated = self.predictor_.predict_proba(names.tolist(), **self.options_)
        known = pd.DataFrame(stated, columns=self.predictor_.classes_)[self.classes_]
        return np.log(known.fillna(1).clip(lower=1e-300).to_numpy())
