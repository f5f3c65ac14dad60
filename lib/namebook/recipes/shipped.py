"""A shipped predictor in the guise of a model, so that a stored run can score and time it."""

import hashlib
from collections.abc import Callable

import numpy as np
import pandas as pd

from namebook.models.base import NameClassifier
from namebook.predictors.base import Predictor
from namebook.predictors.chinese_gender import ChineseGender
from namebook.predictors.german_gender import GermanGender
from namebook.predictors.nationality import Nationality
from namebook.predictors.surname_origin import SurnameOrigin
from namebook.predictors.weights_file import FOLDER, Weights, read_weights
from namebook.text import Names, Spelling, as_list

# Imported by name, so that a run's key covers their code.
PREDICTORS: dict[str, Callable[[Weights], Predictor]] = {
    "chinese-gender": ChineseGender,
    "german-gender": GermanGender,
    "surname-origin": SurnameOrigin,
    "nationality": Nationality,
}


class Shipped(NameClassifier):
    """Learns only which labels to answer with. A name that it declines gets the first of them."""

    def __init__(self, task: str, weights_digest: str, seed: int = 0) -> None:
        self.task = task
        self.weights_digest = weights_digest
        self.seed = seed

    @classmethod
    def of(cls, task: str) -> "Shipped":
        return cls(task, hashlib.sha256((FOLDER / f"{task}.npz").read_bytes()).hexdigest())

    def predict(self, names: Names) -> np.ndarray:
        labels = self.predictor_.predict(as_list(names), **self.options_)
        return np.where(pd.isna(labels), self.classes_[0], labels)

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.predictor_ = PREDICTORS[self.task](read_weights(FOLDER / f"{self.task}.npz"))
        self.options_ = {"countries": self.classes_} if self.task == "nationality" else {}

    def _scores(self, names: Spelling) -> np.ndarray:
        stated = self.predictor_.predict_proba(names.tolist(), **self.options_)
        known = pd.DataFrame(stated, columns=self.predictor_.classes_)[self.classes_]
        return np.log(known.fillna(1).clip(lower=1e-300).to_numpy())
