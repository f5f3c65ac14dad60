"""Naive Bayes over hashed character n-grams."""

import numpy as np

from namebook.models.base import NameClassifier
from namebook.ngrams import NO_NGRAM, ngram_buckets, sum_rows
from namebook.text import Spelling


class NgramBayes(NameClassifier):
    """Adds `smoothing` to each count. An n-gram that no training name had counts for nothing."""

    def __init__(
        self, longest: int = 5, smoothing: float = 0.1, bits: int = 20, seed: int = 0
    ) -> None:
        self.longest = longest
        self.smoothing = smoothing
        self.bits = bits
        self.seed = seed

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        buckets, bounds = ngram_buckets(names, self.longest, self.bits)
        place, length = np.nonzero(buckets != NO_NGRAM)
        seen, ngram = np.unique(buckets[place, length], return_inverse=True)
        counts = np.full((len(seen), len(self.classes_)), self.smoothing, float)
        np.add.at(counts, (ngram, np.repeat(targets, np.diff(bounds))[place]), 1)
        self.table_ = np.zeros((2**self.bits, len(self.classes_)), np.float32)
        self.table_[seen] = np.log(counts / counts.sum(axis=0))
        self.log_prior_ = np.log(np.bincount(targets) / len(targets))

    def _scores(self, names: Spelling) -> np.ndarray:
        buckets, bounds = ngram_buckets(names, self.longest, self.bits)
        return sum_rows(self.table_, buckets, bounds) + self.log_prior_
