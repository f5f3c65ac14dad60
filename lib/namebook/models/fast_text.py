"""fastText, the peer that our models are measured against."""

import math
import tempfile
from pathlib import Path
from typing import Any

import fasttext
import numpy as np
from sklearn.utils.validation import check_is_fitted

from namebook.models.base import NameClassifier
from namebook.text import Names, Spelling, spell

LABEL = "__label__"


class FastText(NameClassifier):
    """Averages a vector for each word, and for each run of `shortest` to `longest` letters."""

    def __init__(
        self,
        shortest: int = 2,
        longest: int = 5,
        dimensions: int = 32,
        epochs: int = 5,
        learning_rate: float = 0.1,
        buckets: int = 2_000_000,
        seed: int = 0,
    ) -> None:
        self.shortest = shortest
        self.longest = longest
        self.dimensions = dimensions
        self.epochs = epochs
        self.learning_rate = learning_rate
        self.buckets = buckets
        self.seed = seed

    def __getstate__(self) -> dict[str, Any]:
        state = dict(super().__getstate__())
        if "model_" in state:  # fastText can save itself only to a file
            with tempfile.TemporaryDirectory() as folder:
                self.model_.save_model(f"{folder}/model")
                state["model_"] = Path(folder, "model").read_bytes()
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if "model_" in state:
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "model").write_bytes(state["model_"])
                self.model_: Any = fasttext.FastText._FastText(f"{folder}/model")

    def predict(self, names: Names) -> np.ndarray:
        """By fastText's own call for a batch, which is several times as fast as asking for all."""
        check_is_fitted(self)
        best, _ = self.model_.predict(_lines(spell(names)))
        return self.classes_[[int(label.removeprefix(LABEL)) for (label,) in best]]

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        lines = _lines(names)
        order = np.random.default_rng(self.seed).permutation(len(lines))  # it reads rows in order
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "train.txt")
            file.write_text("".join(f"{LABEL}{targets[at]} {lines[at]}\n" for at in order), "utf-8")
            self.model_ = fasttext.train_supervised(
                str(file),
                minn=self.shortest,
                maxn=self.longest,
                dim=self.dimensions,
                epoch=self.epochs,
                lr=self.learning_rate,
                bucket=self.buckets,
                thread=1,
                verbose=0,
            )

    def _scores(self, names: Spelling) -> np.ndarray:
        scores = np.zeros((len(names), len(self.classes_)))
        for row, line in enumerate(_lines(names)):
            # Under NumPy 2, fastText's own `predict` garbles the probabilities.
            for probability, label in self.model_.f.predict(line + "\n", -1, 0.0, "strict"):
                scores[row, int(label.removeprefix(LABEL))] = math.log(probability)
        return scores


def _lines(names: Spelling) -> list[str]:
    return [" ".join(name.split()) for name in names.tolist()]
