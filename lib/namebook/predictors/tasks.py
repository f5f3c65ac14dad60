"""The predictors, by task."""

from namebook.predictors.base import Predictor
from namebook.predictors.chinese_gender import ChineseGender
from namebook.predictors.german_gender import GermanGender
from namebook.predictors.weights_file import FOLDER, read_weights

TASKS = {"chinese-gender": ChineseGender, "german-gender": GermanGender}


def load_task(task: str) -> Predictor:
    if task not in TASKS:
        raise ValueError(f"Unknown task {task!r}: choose from {', '.join(TASKS)}.")
    return TASKS[task](read_weights(FOLDER / f"{task}.npz"))
