"""The nationality study's interface, on our predictor."""

from typing import Any

import numpy as np

from namebook.predictors.tasks import load_task


class NationalityPrediction:
    def __init__(self) -> None:
        self.model = load_task("nationality")

    def predict(self, name: str, k: int = 5, **options: Any) -> dict[str, float]:
        """The `k` likeliest countries and their probabilities, likeliest first."""
        if not isinstance(name, str):
            raise TypeError('Expected one name. For many, use namebook.load("nationality").')
        if k < 1:
            raise ValueError(f"k must be at least 1, not {k}.")
        stated = self.model.predict_proba(name, **options)[0]
        if np.isnan(stated[0]):
            raise ValueError(f"Can't score {name!r}: {self.model.annotate(name).status[0]}.")
        likeliest = np.argsort(-stated, kind="stable")[:k]
        return {str(self.model.classes_[at]): float(stated[at]) for at in likeliest if stated[at]}
