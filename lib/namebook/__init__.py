"""The library behind *What's in a Name?*"""

import time
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from namebook.predictors.base import Predictor
    from namebook.study_interface import Gender, GenderLR

__all__ = ["Gender", "GenderLR", "load"]

LOADED_AT = time.time()  # a file edited after this may differ from the code that is running


def load(task: str) -> "Predictor":
    """The predictor for a task, with the weights that ship in the package."""
    from namebook.predictors.tasks import load_task

    return load_task(task)


def __getattr__(name: str) -> Any:
    # Imported on first use: these need scikit-learn, which is slow to load and optional.
    if name not in ("Gender", "GenderLR"):
        raise AttributeError(f"module 'namebook' has no attribute {name!r}")
    try:
        return getattr(import_module("namebook.study_interface"), name)
    except ModuleNotFoundError as error:
        raise ImportError(f'{name} needs {error.name}: pip install ".[book]"') from error
