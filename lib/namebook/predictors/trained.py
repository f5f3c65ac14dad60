"""The predictor that `namebook.train` makes from a user's own list, and its file."""

import os
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.any_strings import fold, read_strings
from namebook.predictors import engine
from namebook.predictors.base import Answers, Predictor
from namebook.predictors.training_report import Report
from namebook.predictors.weights_file import write_weights
from namebook.text import Spelling


class Trained(Predictor):
    """It answers with the labels that it was given, and `report` says how well."""

    fold = fold

    @cached_property
    def report(self) -> Report:
        return Report.from_json(self.weights["report"].tobytes().decode())

    def save(self, path: str | os.PathLike) -> None:
        """One file of plain arrays, which `namebook.load` opens. It holds none of the names."""
        write_weights(self.weights, Path(path).expanduser())

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        read = read_strings(names)
        statuses = np.where(read.lengths, status.OK, status.EMPTY).astype(np.uint8)
        return Answers(engine.scores(self.weights, read) + self.weights["bias"], statuses)
