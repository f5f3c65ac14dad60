"""The one list of tasks. This module is quick to import, and loads only the task asked for.

A task such as `german-gender` has the class `GermanGender` in `predictors/german_gender.py`, the
recipe `recipes/german_gender.py`, and the weights `predictors/weights/german-gender.npz`.
Where those learn from the book's test rows too, a *twin* that does not lies beside them.
"""

import os
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from namebook.predictors.base import Predictor


class Task(NamedTuple):
    """`among` is the predictor's option that rules labels out, if it has one."""

    title: str
    among: str | None = None
    has_twin: bool = False


TASKS = {
    "chinese-gender": Task("Chinese names"),
    "german-gender": Task("German nouns", has_twin=True),
    "surname-origin": Task("Surnames", among="origins", has_twin=True),
    "nationality": Task("Nationality", among="countries"),
    "name-gender": Task("Any names"),
}


def load_task(task: str | os.PathLike) -> "Predictor":
    """One of `TASKS`, or else the file in which a trained predictor was saved."""
    from namebook.predictors.weights_file import read_weights

    if isinstance(task, str) and task in TASKS:
        return predictor_class(task)(read_weights(weights_path(task)))
    if not os.path.isfile(file := os.path.expanduser(task)):  # noqa: PTH111, PTH113 (never raise)
        raise ValueError(
            f"Unknown task {os.fspath(task)!r}: choose from {', '.join(TASKS)}, "
            "or name a file that `train` wrote."
        )
    from namebook.predictors.trained_file import read_trained

    return read_trained(Path(file))


def load_scored(task: str) -> "Predictor":
    """The predictor that the book may score: the twin if there is one, or else the shipped one."""
    from namebook.predictors.weights_file import read_weights

    return predictor_class(task)(read_weights(scored_path(task)))


def predictor_class(task: str) -> type["Predictor"]:
    module = import_module(f"namebook.predictors.{module_name(task)}")
    return getattr(module, task.title().replace("-", ""))


def module_name(task: str) -> str:
    if task not in TASKS:
        raise ValueError(f"Unknown task {task!r}: choose from {', '.join(TASKS)}.")
    return task.replace("-", "_")


def weights_path(task: str) -> Path:
    return Path(__file__).parent / "weights" / f"{task}.npz"


def scored_path(task: str) -> Path:
    return weights_path(f"{task}-twin" if TASKS[task].has_twin else task)
