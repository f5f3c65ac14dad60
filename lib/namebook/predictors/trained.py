"""The predictor that `namebook.train` makes from a user's own list."""

import os
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from namebook.cleaning.any_strings import alphabet_table, fold, read_strings, statuses_of
from namebook.predictors import engine
from namebook.predictors.base import Answers, Predictor
from namebook.predictors.confidence import shift_best
from namebook.predictors.training_report import Report
from namebook.predictors.weights_file import write_weights
from namebook.text import Spelling

MOST_LABELS = 10_000


class Trained(Predictor):
    """It answers with the labels that it was given, and `report` says how well.

    A name gets no label if it has no character of the list's `alphabet`.
    """

    fold = fold

    @cached_property
    def report(self) -> Report:
        return Report.from_json(self.weights["report"].tobytes().decode())

    def save(self, path: str | os.PathLike) -> None:
        """One file of plain arrays, which `namebook.load` opens. It holds none of the names."""
        write_weights(self.weights, Path(path).expanduser())

    @cached_property
    def _alphabet(self) -> np.ndarray:
        return alphabet_table(self.weights["alphabet"])

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        read = read_strings(names)
        scores = engine.scores(self.weights, read)
        scores *= damping(read)[:, None]
        scores += self.weights["bias"]
        shift_best(scores, self.weights["shifts"])
        return Answers(scores, statuses_of(read, self._alphabet))


def damping(names: Spelling) -> np.ndarray:
    """A long name has more features, but they say much the same, so each counts for less."""
    return (names.lengths + 2).astype(np.float32) ** np.float32(-0.25)
