"""scikit-learn's Naive Bayes over hashed character n-grams, scored from a table."""

import numpy as np
from scipy.sparse import coo_array
from sklearn.naive_bayes import MultinomialNB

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
        name = np.repeat(np.arange(len(names)), np.diff(bounds))[place]
        counts = coo_array((np.ones(len(ngram)), (name, ngram)), (len(names), len(seen)))
        bayes = MultinomialNB(alpha=self.smoothing).fit(counts, targets)
        self.table_ = np.zeros((2**self.bits, len(self.classes_)), np.float32)
        self.table_[seen] = bayes.feature_log_prob_.T
        self.log_prior_ = bayes.class_log_prior_

    def _scores(self, names: Spelling) -> np.ndarray:
        buckets, bounds = ngram_buckets(names, self.longest, self.bits)
        return sum_rows(self.table_, buckets, bounds) + self.log_prior_
