"""Logistic regression on hashed character n-grams: the model that the predictors' engine runs."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import numpy as np
from scipy import sparse

from namebook.models.base import NameClassifier
from namebook.models.logistic import newton_regression
from namebook.ngrams import NO_NGRAM, ngram_buckets
from namebook.text import Names, Spelling, spell


class NgramRegression(NameClassifier):
    """A weight for each character, each character at an edge of the name, and each longer run.

    `position` and `pairs` scale the last two kinds: less means a harder pull to zero, and 0 leaves
    the kind out. Each of `hints` maps n-grams to numbers whose sum is one more feature.
    """

    def __init__(
        self,
        C: float = 1.0,
        position: float = 1.0,
        pairs: float = 1.0,
        hints: Sequence[Mapping[str, float]] = (),
        longest: int = 3,
        bits: int = 22,
        seed: int = 0,
    ) -> None:
        self.C = C
        self.position = position
        self.pairs = pairs
        self.hints = hints
        self.longest = longest
        self.bits = bits
        self.seed = seed

    def fit(
        self, names: Names, labels: Iterable[Any], sample_weight: np.ndarray | None = None
    ) -> Self:
        self._row_weights = sample_weight
        try:
            return super().fit(names, labels)
        finally:
            del self._row_weights

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        counts, scales = self._ngrams(names)
        used = np.flatnonzero(scales)
        # Each feature is a weighted sum of n-gram counts, so the fit folds back into one table.
        plain = sparse.diags_array(scales, format="csc")[:, used]
        features = sparse.hstack([plain, *map(self._hint_column, self.hints)], format="csr")
        solver = newton_regression(self.C, tol=1e-6)
        solver.fit(counts @ features, targets, self._row_weights)
        self.table_ = features @ solver.coef_.T
        self.bias_ = solver.intercept_

    def _scores(self, names: Spelling) -> np.ndarray:
        scores = self._ngrams(names)[0] @ self.table_ + self.bias_
        # With two classes there is one column: the log-odds of the second.
        return scores if len(self.classes_) > 2 else scores * [0, 1]

    def _ngrams(self, names: Spelling) -> tuple[sparse.csr_array, np.ndarray]:
        """Counts with a row for each name, and the scale of each bucket that occurs."""
        buckets, bounds = ngram_buckets(names, self.longest, self.bits)
        row, extra = np.nonzero(buckets != NO_NGRAM)
        name = np.repeat(np.arange(len(names)), np.diff(bounds))[row]
        marks = (row == bounds[name]).astype(int) + (row + extra + 1 == bounds[name + 1])
        letters = extra + 1 - marks
        scales = np.zeros(2**self.bits)
        kinds = [letters == 0, letters > 1, marks > 0]
        np.maximum.at(
            scales, buckets[row, extra], np.select(kinds, [0, self.pairs, self.position], 1)
        )
        cells = np.ones(len(row)), (name.astype(np.int32), buckets[row, extra])
        return sparse.csr_array(cells, shape=(len(names), 2**self.bits)), scales

    def _hint_column(self, hint: Mapping[str, float]) -> sparse.coo_array:
        ngrams = spell(hint)
        buckets, bounds = ngram_buckets(ngrams, self.longest, self.bits)
        own = buckets[bounds[:-1] + 1, ngrams.lengths - 1]  # each starts after its name's mark
        return sparse.coo_array((list(hint.values()), (own, 0 * own)), shape=(2**self.bits, 1))
