"""The one list of tasks. This module is quick to import, and loads only the task asked for.

A task such as `german-gender` has the class `GermanGender` in `predictors/german_gender.py`, the
recipe `recipes/german_gender.py`, and the weights `predictors/weights/german-gender.npz`.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from namebook.predictors.base import Predictor


class Task(NamedTuple):
    """`among` is the predictor's option that rules labels out, if it has one."""

    title: str
    among: str | None = None


TASKS = {
    "chinese-gender": Task("Chinese names"),
    "german-gender": Task("German nouns"),
    "surname-origin": Task("Surnames", among="origins"),
    "nationality": Task("Nationality", among="countries"),
}


def load_task(task: str) -> "Predictor":
    from namebook.predictors.weights_file import read_weights

    return predictor_class(task)(read_weights(weights_path(task)))


def predictor_class(task: str) -> type["Predictor"]:
    module = import_module(f"namebook.predictors.{module_name(task)}")
    return getattr(module, task.title().replace("-", ""))


def module_name(task: str) -> str:
    if task not in TASKS:
        raise ValueError(f"Unknown task {task!r}: choose from {', '.join(TASKS)}.")
    return task.replace("-", "_")


def weights_path(task: str) -> Path:
    return Path(__file__).parent / "weights" / f"{task}.npz"
