"""What scikit-learn asks of a classifier, for one that is already trained and does not need it."""

import traceback
from abc import ABC, abstractmethod
from typing import Any, Self

import numpy as np


def is_asked_by_scorer() -> bool:
    """scikit-learn's scorers fail on a missing answer, and call `predict` just as a user does."""
    callers = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(None))
    return any(module.startswith("sklearn.metrics.") for module in callers)


class Pretrained(ABC):
    classes_: np.ndarray

    @abstractmethod
    def predict(self, names: Any, **options: Any) -> np.ndarray: ...

    def fit(self, names: Any = None, labels: Any = None) -> Self:
        """Learns nothing. It lets the predictor stand in a pipeline or a cross-validation."""
        return self

    def score(self, names: Any, labels: Any, sample_weight: Any = None) -> float:
        """Accuracy. A name that gets no label counts as wrong."""
        is_right = self.predict(names) == np.asarray(labels, dtype=object)
        return float(np.average(is_right, weights=sample_weight))

    def get_params(self, deep: bool = True) -> dict:
        return {}

    def set_params(self) -> Self:
        return self

    def __sklearn_clone__(self) -> Self:
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, InputTags, Tags, TargetTags

        inputs = InputTags(one_d_array=True, string=True, allow_nan=True)
        return Tags("classifier", TargetTags(False), None, ClassifierTags(), input_tags=inputs)
