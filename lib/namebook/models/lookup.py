"""The two baselines that read no letters."""

import numpy as np
import pandas as pd
from scipy.stats.contingency import crosstab

from namebook.models.base import NameClassifier
from namebook.text import Spelling


class Majority(NameClassifier):
    """Answer the commonest class of the training rows, whatever the name."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.prior_ = np.bincount(targets) / len(targets)

    def _scores(self, names: Spelling) -> np.ndarray:
        return np.tile(np.log(self.prior_), (len(names), 1))


class Lookup(Majority):
    """Answer the commonest class of this very name, and the majority class for a new name."""

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        super()._fit(names, targets)
        rows, self.names_ = pd.Index(names.tolist()).factorize()
        self.counts_ = crosstab(rows, targets).count

    def _scores(self, names: Spelling) -> np.ndarray:
        row = self.names_.get_indexer(names.tolist())
        counts = np.where((row >= 0)[:, None], self.counts_[row], 0)
        return np.log(counts + self.prior_)  # the prior, worth one row, settles ties and new names
