"""A linear support-vector machine on character n-grams, which can take another model's advice."""

from collections.abc import Callable

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from namebook.models.base import NameClassifier
from namebook.text import Spelling


class NgramSVM(NameClassifier):
    """`adviser` gives a list of names probabilities, of any classes, which become more features.

    `evenness` weighs the classes, from 0 for as they come to 1 for all alike. The scores are
    margins, so the probabilities rank the classes but are not calibrated.
    """

    def __init__(
        self,
        adviser: Callable[[list[str]], np.ndarray] | None = None,
        C: float = 0.5,
        evenness: float = 0.0,
        seed: int = 0,
    ) -> None:
        self.adviser = adviser
        self.C = C
        self.evenness = evenness
        self.seed = seed

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.ngrams_ = TfidfVectorizer(analyzer="char", ngram_range=(1, 5), sublinear_tf=True)
        self.ngrams_.fit(_marked(names))
        sizes = np.bincount(targets)
        weights = dict(enumerate((sizes.mean() / sizes) ** self.evenness))
        self.svm_ = LinearSVC(C=self.C, class_weight=weights, random_state=self.seed)
        self.svm_.fit(self._features(names), targets)

    def _features(self, names: Spelling) -> sparse.csr_matrix:
        counted = self.ngrams_.transform(_marked(names))
        if self.adviser is None:
            return counted
        # The root lets the adviser's second and third choices be heard.
        return sparse.hstack([counted, np.sqrt(self.adviser(names.tolist())) / 2], format="csr")

    def _scores(self, names: Spelling) -> np.ndarray:
        if not len(names):
            return np.empty((0, len(self.classes_)))
        margins = self.svm_.decision_function(self._features(names))
        return margins if margins.ndim == 2 else np.column_stack([-margins, margins])


def _marked(names: Spelling) -> list[str]:
    return [f"^{name}$" for name in names.tolist()]
