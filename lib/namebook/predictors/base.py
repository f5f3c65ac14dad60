"""What every predictor does: take names as users bring them, and give one row for each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from namebook.predictors import status
from namebook.predictors.weights_file import Weights
from namebook.text import Spelling, spell

BATCH = 16_384  # names worked on at once, which bounds the memory
LONGEST_NAME = 200
CLEAR_LEAD = 2  # a label less than this many times as probable as the next is ambiguous

type Inputs = str | Iterable[Any]


class Answers(NamedTuple):
    """A batch's probabilities and statuses, and how to get the task's own columns to show."""

    probabilities: np.ndarray
    statuses: np.ndarray
    details: Callable[[], dict[str, Any]]


class Predictor(ABC):
    """A name that can't be scored gets no label and no probabilities; `annotate` says why."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.classes_ = weights["classes"]

    def predict(self, names: Inputs, **options: Any) -> np.ndarray:
        """Each name's most probable label, or None. A lone string is a batch of one."""
        return np.concatenate(
            [self._labels(a.probabilities) for a in self._batches(names, options)]
        )

    def predict_proba(self, names: Inputs, **options: Any) -> np.ndarray:
        """One row a name, one column for each of `classes_`; NaN where there is no label."""
        return np.concatenate([a.probabilities for a in self._batches(names, options)])

    def annotate(self, names: Inputs, **options: Any) -> pd.DataFrame:
        """`label`, its `probability`, `status` and the task's columns. A Series keeps its index."""
        batches = []
        for probabilities, statuses, details in self._batches(names, options):
            best = probabilities.max(axis=1)
            is_close = (probabilities * CLEAR_LEAD > best[:, None]).sum(axis=1) > 1
            statuses = np.where(is_close, status.AMBIGUOUS, statuses)
            columns = {
                "label": pd.array(self._labels(probabilities), dtype="str"),
                "probability": best,
                "status": pd.array(status.WORDS, dtype="str").take(statuses),
            }
            batches.append(pd.DataFrame(columns | details()))
        rows = pd.concat(batches, ignore_index=True)
        return rows.set_axis(names.index) if isinstance(names, pd.Series) else rows

    @abstractmethod
    def _answer(self, names: Spelling) -> Answers:
        """Clean a batch as its training names were cleaned, and score it. Takes the options."""

    def _batches(self, names: Inputs, options: dict) -> Iterator[Answers]:
        for batch in _in_batches(names):
            spelling = _spell_anything(batch)
            too_long = spelling.lengths > LONGEST_NAME
            if too_long.any():
                kept = np.where(too_long, 0, spelling.lengths)
                points = spelling.points[np.repeat(~too_long, spelling.lengths)]
                spelling = Spelling(points, np.append(0, kept.cumsum()))
            answers = self._answer(spelling, **options)
            answers.statuses[too_long] = status.TOO_LONG
            answers.probabilities[answers.statuses != status.OK] = np.nan
            yield answers

    def _labels(self, probabilities: np.ndarray) -> np.ndarray:
        labels = self.classes_.astype(object)[probabilities.argmax(axis=1)]
        labels[np.isnan(probabilities[:, 0])] = None
        return labels


def _in_batches(names: Inputs) -> Iterator[list]:
    """At least one batch, so that no names still give results of the right shape."""
    if isinstance(names, bytes | pd.DataFrame) or getattr(names, "ndim", 1) > 1:
        raise TypeError("Expected a name, or a list or one column of names, as text.")
    if isinstance(names, str) or not isinstance(names, Iterable):
        names = [names]
    if isinstance(names, np.ndarray | pd.Series | pd.Index):
        column = names.array if isinstance(names, pd.Series) else names
        for start in range(0, max(len(column), 1), BATCH):
            yield column[start : start + BATCH].tolist()
    else:
        remaining = iter(names)
        yield list(islice(remaining, BATCH))
        while batch := list(islice(remaining, BATCH)):
            yield batch


def _spell_anything(batch: list) -> Spelling:
    try:
        return spell(batch)
    except (TypeError, ValueError):
        return spell([_as_text(item) for item in batch])


def _as_text(item: Any) -> str:
    if isinstance(item, str):
        return item.replace("\0", " ").encode(errors="replace").decode()
    if isinstance(item, Iterable):
        raise TypeError(f"Expected each name to be text, not {type(item).__name__}.")
    return "" if pd.isna(item) else "0"  # a number or a date has no letters
