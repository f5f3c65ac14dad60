"""The library behind *What's in a Name?*"""

import os
import time
from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from namebook.predictors.base import Predictor
    from namebook.predictors.nationality_prediction import NationalityPrediction
    from namebook.predictors.trained import Trained
    from namebook.study_interface import Gender, GenderLR

__all__ = ["Gender", "GenderLR", "NationalityPrediction", "load", "train"]

LAZY = {
    "Gender": "namebook.study_interface",
    "GenderLR": "namebook.study_interface",
    "NationalityPrediction": "namebook.predictors.nationality_prediction",
}

LOADED_AT = time.time()  # a file edited after this may differ from the code that is running


def load(task: str | os.PathLike) -> "Predictor":
    """The predictor that ships for a task, or one of your own from the file that it saved."""
    from namebook.predictors.tasks import load_task

    return load_task(task)


def train(names: Iterable[Any], labels: Iterable[Any]) -> "Trained":
    """A predictor of your own labels. Its `report` says how well it does, and `save` keeps it."""
    from namebook.training import procedure

    return procedure.train(names, labels)


def __getattr__(name: str) -> Any:
    # Imported on first use, as they are slow to load, and scikit-learn is optional.
    if name not in LAZY:
        raise AttributeError(f"module 'namebook' has no attribute {name!r}")
    try:
        return getattr(import_module(LAZY[name]), name)
    except ModuleNotFoundError as error:
        raise ImportError(f'{name} needs {error.name}: pip install ".[book]"') from error
