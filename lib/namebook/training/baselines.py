"""What can be had without a model: the commonest label, overall or for a piece of the name."""

import numpy as np
import pandas as pd


class Baselines:
    """For `rows` as `labelled` gives them. `train`, `dev` and `test` are places among those.

    A lookup of the whole name would find no test name, so it goes by a word, a beginning or an end.
    """

    def __init__(self, rows: pd.DataFrame) -> None:
        names = rows["name"].tolist()
        cuts = {
            "last character": lambda name: name[-1],
            "first character": lambda name: name[0],
            **{f"last {n} characters": lambda name, n=n: name[-n:] for n in (2, 3, 4)},
            **{f"first {n} characters": lambda name, n=n: name[:n] for n in (2, 3, 4)},
            "last word": lambda name: name.rpartition(" ")[2],
            "first word": lambda name: name.partition(" ")[0],
        }
        self.pieces = {
            title: pd.factorize(np.array(list(map(cut, names)), object))[0]
            for title, cut in cuts.items()
        }
        self.targets, self.weights = rows["target"].to_numpy(), rows["weight"].to_numpy()

    def majority(self, train: np.ndarray) -> int:
        return int(np.bincount(self.targets[train], self.weights[train]).argmax())

    def lookup(
        self, train: np.ndarray, dev: np.ndarray, test: np.ndarray
    ) -> tuple[str, np.ndarray]:
        """The piece that does best on the dev rows, and its answers for the test rows."""
        answers = {title: self._answers(piece, train) for title, piece in self.pieces.items()}
        best = max(answers, key=lambda x: self.weights[dev] @ (answers[x] == self.targets)[dev])
        return best, answers[best][test]

    def _answers(self, piece: np.ndarray, train: np.ndarray) -> np.ndarray:
        sizes = np.bincount(self.targets[train], self.weights[train])
        pair, pairs = pd.factorize(piece[train] * len(sizes) + self.targets[train])
        pieces, targets = np.divmod(pairs, len(sizes))
        ranked = np.lexsort((-sizes[targets], -np.bincount(pair, self.weights[train])))
        known, first = np.unique(pieces[ranked], return_index=True)
        commonest = np.full(piece.max() + 1, self.majority(train))
        commonest[known] = targets[ranked][first]
        return commonest[piece]
