"""Choose any model's settings by trying each combination on dev names.

scikit-learn's `GridSearchCV` keeps a model only by training it again, on the dev names as well.
"""

import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import numpy as np
from sklearn.base import clone
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import ParameterGrid
from sklearn.utils.validation import check_is_fitted

from namebook.models.base import NameClassifier
from namebook.text import Names, Spelling, as_list


class GridSearch(NameClassifier):
    """Keeps the first of the settings in `space` that have the best balanced accuracy on `dev`.

    `history_` has a row for each, with its score and the processor time that it took to train.
    """

    def __init__(
        self, model: NameClassifier, space: Mapping[str, Sequence[Any]], seed: int = 0
    ) -> None:
        self.model = model
        self.space = space
        self.seed = seed

    def fit(
        self, names: Names, labels: Iterable[Any], dev: tuple[Names, Iterable[Any]] | None = None
    ) -> Self:
        if dev is None:
            raise ValueError("A search needs dev names and labels to judge its trials by.")
        rows, (dev_names, truth) = (as_list(names), list(labels)), (as_list(dev[0]), list(dev[1]))
        super().fit(*rows)
        self.history_: list[dict[str, Any]] = []
        for settings in ParameterGrid(self.space):
            started = time.process_time()
            model = clone(self.model).set_params(seed=self.seed, **settings).fit(*rows)
            seconds = time.process_time() - started
            score = balanced_accuracy_score(truth, model.predict(dev_names))
            if all(score > trial["dev score"] for trial in self.history_):
                self.best_ = model
            self.history_.append({"settings": settings, "dev score": score, "cpu_seconds": seconds})
        return self

    def predict(self, names: Names) -> np.ndarray:
        check_is_fitted(self)
        return self.best_.predict(names)

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        """The trials do the learning."""

    def _scores(self, names: Spelling) -> np.ndarray:
        return self.best_._scores(names)
