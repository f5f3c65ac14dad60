"""A chapter's rows, named once, on which models are trained and compared."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import pandas as pd
from numpy.typing import ArrayLike

from namebook.metrics import Difference, Estimate, compare, score
from namebook.models.base import NameClassifier
from namebook.runs.file import Run
from namebook.runs.store import stored_run

type Part = pd.DataFrame | tuple[Any, Any]


@dataclass(frozen=True, kw_only=True, eq=False)
class Experiment:
    """`names` and `labels` are columns. Each part is a table, or a pair of names and labels.

    `scored`, `dev` and `among` are as for `stored_run`.
    """

    names: str
    labels: str
    train: Part
    scored: Mapping[str, Part]
    dev: Part | None = None
    among: Mapping[str, Collection[Any]] | None = None

    def but(self, **changes: Any) -> Self:
        """The same experiment with some parts changed, as in `but(train=half)`."""
        return replace(self, **changes)

    def run(self, model: NameClassifier, keep: Collection[str] = ()) -> Run:
        """Train `model` and answer every scored part, unless that very run is stored."""
        scored = {name: self._rows(part) for name, part in self.scored.items()}
        dev = None if self.dev is None else self._rows(self.dev)
        return stored_run(model, self._rows(self.train), scored, dev, keep, self.among)

    def score(self, run: Run | ArrayLike, on: str = "test", metric: str = "accuracy") -> Estimate:
        """The score of a run, or of plain answers, on one scored part."""
        return score(self._truth(on), _answers(run, on), metric)

    def lead(
        self,
        first: Run | ArrayLike,
        second: Run | ArrayLike,
        on: str = "test",
        metric: str = "accuracy",
    ) -> Difference:
        """How far `first` beats `second` on the same rows, with a paired interval."""
        return compare(self._truth(on), _answers(first, on), _answers(second, on), metric)

    def _rows(self, part: Part) -> tuple[Any, Any]:
        return (part[self.names], part[self.labels]) if isinstance(part, pd.DataFrame) else part

    def _truth(self, on: str) -> Any:
        return self._rows(self.scored[on])[1]


def _answers(run: Run | ArrayLike, on: str) -> ArrayLike:
    return run.predicted[on] if isinstance(run, Run) else run
