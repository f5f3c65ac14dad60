"""The library behind *What's in a Name?*"""

import time
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from namebook.predictors.base import Predictor
    from namebook.predictors.nationality_prediction import NationalityPrediction
    from namebook.study_interface import Gender, GenderLR

__all__ = ["Gender", "GenderLR", "NationalityPrediction", "load"]

LAZY = {
    "Gender": "namebook.study_interface",
    "GenderLR": "namebook.study_interface",
    "NationalityPrediction": "namebook.predictors.nationality_prediction",
}

LOADED_AT = time.time()  # a file edited after this may differ from the code that is running


def load(task: str) -> "Predictor":
    """The predictor for a task, with the weights that ship in the package."""
    from namebook.predictors.tasks import load_task

    return load_task(task)


def __getattr__(name: str) -> Any:
    # Imported on first use, as they are slow to load, and scikit-learn is optional.
    if name not in LAZY:
        raise AttributeError(f"module 'namebook' has no attribute {name!r}")
    try:
        return getattr(import_module(LAZY[name]), name)
    except ModuleNotFoundError as error:
        raise ImportError(f'{name} needs {error.name}: pip install ".[book]"') from error
