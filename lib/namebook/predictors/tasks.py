"""The predictors, by task. This module is quick to import, and loads only the task asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from namebook.predictors.base import Predictor

TASKS = ("chinese-gender", "german-gender", "surname-origin", "nationality")


def load_task(task: str) -> "Predictor":
    from namebook.predictors.weights_file import FOLDER, read_weights

    if task not in TASKS:
        raise ValueError(f"Unknown task {task!r}: choose from {', '.join(TASKS)}.")
    module = import_module(f"namebook.predictors.{task.replace('-', '_')}")
    return getattr(module, task.title().replace("-", ""))(read_weights(FOLDER / f"{task}.npz"))
