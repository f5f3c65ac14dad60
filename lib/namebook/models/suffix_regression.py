"""Logistic regression on the last letters of a word, and on the nouns that it ends in."""

import math
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer

from namebook.german.word_list import SHORTEST_PART
from namebook.models.base import NameClassifier
from namebook.models.last_parts import LastParts
from namebook.models.logistic import newton_regression
from namebook.text import Spelling

SURE_LENGTH = 6  # a match of this many letters is as telling as any longer one


class SuffixRegression(NameClassifier):
    """A weight for each ending of up to `longest` letters."""

    def __init__(self, C: float = 10.0, longest: int = 8, seed: int = 0) -> None:
        self.C = C
        self.longest = longest
        self.seed = seed

    def features(self, word: str) -> dict[str, float]:
        return {f"-{word[-size:]}": 1 for size in range(1, min(self.longest, len(word)) + 1)}

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.columns_ = DictVectorizer()
        features = self.columns_.fit_transform(map(self.features, names.tolist()))
        features = sparse.csr_matrix(features.tocoo())  # for 32-bit indices
        self.solver_ = newton_regression(self.C, tol=1e-5)
        self.solver_.fit(features, targets)

    def _scores(self, names: Spelling) -> np.ndarray:
        if not len(names):
            return np.zeros((0, len(self.classes_)))
        features = self.columns_.transform(map(self.features, names.tolist()))
        scores = self.solver_.decision_function(features)
        return scores if scores.ndim > 1 else scores[:, None] * [0, 1]


class HeadRegression(SuffixRegression):
    """Adds features that all words share, so that one sighting of a last part can be trusted.

    A noun with several labels is given as one row for each.
    """

    def __init__(self, C: float = 2.0, longest: int = 5, seed: int = 0) -> None:
        super().__init__(C, longest, seed)

    def features(self, word: str) -> dict[str, float]:
        known, cuts = self.known_, range(len(word) - SHORTEST_PART + 1)
        features = super().features(word)
        for kind, votes_at in [("noun", known.noun_votes), ("part", known.last_part_votes)]:
            cut = next((cut for cut in cuts if any(votes_at(word, cut))), None)
            if cut is not None:
                size = min(len(word) - cut, SURE_LENGTH)
                features |= _voted(f"longest {kind} of {size}", votes_at(word, cut))
        features |= _voted("whole word as a last part", known.last_part_votes(word, 0))
        if known.has_feminine_form(word):
            features[f"has a form in -in, and ends in -e: {word.endswith('e')}"] = 1
        for base in (word[:-2], word[:-2] + "e") if word.endswith("in") else ():
            features |= _voted("is a form in -in of", known.votes.get(base, ()))
        return features

    def telling_endings(self) -> set[str]:
        """A word scores as the longest of these that it ends in, unless it is a last part itself,
        or a noun with or without -in.
        """
        sizes = range(1, self.longest + 1)
        return {noun[-size:] for noun in self.known_.nouns for size in sizes} | {
            *self.known_.last_parts
        }

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.known_ = LastParts(names.tolist(), targets.tolist(), len(self.classes_))
        super()._fit(names, targets)


def _voted(feature: str, votes: Sequence[int]) -> dict[str, float]:
    return {f"{feature}: {label}": math.log1p(vote / 2) for label, vote in enumerate(votes) if vote}
