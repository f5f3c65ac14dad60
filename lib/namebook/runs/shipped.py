"""A shipped predictor, or its twin, in the guise of a model that a stored run can score."""

import hashlib
from typing import Any

import numpy as np
import pandas as pd

from namebook.models.base import NameClassifier
from namebook.predictors.tasks import load_scored, predictor_class, scored_path
from namebook.text import Names, Spelling, as_list


class Shipped(NameClassifier):
    """Learns only which labels to answer with. A name that it declines gets the first of them."""

    def __init__(self, task: str, seed: int = 0) -> None:
        self.task = task
        self.seed = seed

    def starts_from(self) -> list[Any]:
        weights = hashlib.sha256(scored_path(self.task).read_bytes()).hexdigest()
        return [predictor_class(self.task), weights]

    def predict(self, names: Names) -> np.ndarray:
        labels = self.predictor_.predict(as_list(names), **self.options_)
        return np.where(pd.isna(labels), self.classes_[0], labels)

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.predictor_ = load_scored(self.task)
        even = dict.fromkeys(self.classes_.tolist(), 1)
        self.options_ = {"prior": even} if self.predictor_.among else {}

    def _scores(self, names: Spelling) -> np.ndarray:
        stated = self.predictor_.predict_proba(names.tolist(), **self.options_)
        known = pd.DataFrame(stated, columns=self.predictor_.classes_)[self.classes_]
        return np.log(known.fillna(1).clip(lower=1e-300).to_numpy())
