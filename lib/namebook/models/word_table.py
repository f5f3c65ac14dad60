"""A linear model of low rank on the features of a name's words, quick to train on millions."""

from collections.abc import Iterable, Iterator

import numpy as np
from scipy.special import softmax

from namebook.compiled import kernel
from namebook.models.base import NameClassifier
from namebook.models.drawing import draw_rows, drawn_shares, retyped
from namebook.ngrams import sum_rows
from namebook.text import Spelling
from namebook.word_ngrams import word_buckets

BATCH = 512
PROJECTION_RATE, MEMORY = 0.003, 0.99  # of RMSprop, for the one dense layer

Batch = tuple[Spelling, np.ndarray, np.ndarray]


class WordTable(NameClassifier):
    """Adds up a row of `width` numbers for each feature, and projects the sum onto the classes.

    It sees `passes` times as many names as it is given, drawn by `evenness` and retyped by
    `variety`, and a share `dropout` of their features is hidden. With `even_prior` every class
    is equally likely beforehand.
    """

    def __init__(
        self,
        width: int = 64,
        longest: int = 5,
        bits: int = 20,
        passes: float = 4,
        evenness: float = 0.3,
        variety: float = 1.0,
        dropout: float = 0.6,
        learning_rate: float = 0.005,
        even_prior: bool = True,
        seed: int = 0,
    ) -> None:
        self.width = width
        self.longest = longest
        self.bits = bits
        self.passes = passes
        self.evenness = evenness
        self.variety = variety
        self.dropout = dropout
        self.learning_rate = learning_rate
        self.even_prior = even_prior
        self.seed = seed

    def _learn(self, batches: Iterable[Batch], steps: int, classes: int) -> None:
        """Each batch has names, their wanted probabilities, and a log-prior to add to scores."""
        rng = np.random.default_rng(self.seed)
        self.table_ = np.zeros((2**self.bits, self.width), np.float32)
        dense = rng.uniform(-1, 1, (self.width + 1, classes)).astype(np.float32) / self.width**0.5
        self.projection_, self.bias_ = dense[:-1], dense[-1]
        row_squares, dense_squares = np.full(len(self.table_), 0.01, np.float32), 0 * dense
        for step, (names, wanted, prior) in enumerate(batches):
            slowing = min(1, 2 * (1 - step / steps))
            buckets, bounds = word_buckets(names, self.longest, self.bits)
            is_shown = rng.random(len(buckets), np.float32) >= self.dropout
            buckets, bounds = buckets[is_shown, 0], np.append(0, is_shown.cumsum())[bounds]
            sums = sum_rows(self.table_, buckets, bounds) / (1 - self.dropout)
            misses = softmax(sums @ self.projection_ + (self.bias_ + prior), axis=1) - wanted
            slopes, rate = misses @ self.projection_.T, self.learning_rate * slowing
            _descend(self.table_, row_squares, buckets, bounds, slopes, rate)
            gradient = np.vstack([sums.T @ misses, misses.sum(axis=0)])
            dense_squares += (1 - MEMORY) * (gradient**2 - dense_squares)
            spread = np.sqrt(dense_squares / (1 - MEMORY ** (step + 1))) + 1e-8
            dense -= PROJECTION_RATE * slowing * gradient / spread

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        rng = np.random.default_rng(self.seed)
        rows = draw_rows(targets, round(self.passes * len(targets)), self.evenness, rng)
        prior = np.log(drawn_shares(targets, self.evenness), dtype=np.float32)
        one_hot, starts = np.eye(len(prior), dtype=np.float32), range(0, len(rows), BATCH)

        def batches() -> Iterator[Batch]:
            for start in starts:
                batch = rows[start : start + BATCH]
                yield retyped(names, batch, self.variety, rng), one_hot[targets[batch]], prior

        self._learn(batches(), len(starts), len(prior))
        if not self.even_prior:
            self.bias_ += np.log(np.bincount(targets))

    def _scores(self, names: Spelling) -> np.ndarray:
        buckets, bounds = word_buckets(names, self.longest, self.bits)
        return sum_rows(self.table_, buckets, bounds) @ self.projection_ + self.bias_


@kernel(nogil=True)
def _descend(
    table: np.ndarray,
    squares: np.ndarray,
    buckets: np.ndarray,
    bounds: np.ndarray,
    slopes: np.ndarray,
    rate: float,
) -> None:
    """Adagrad with one step size for each row: rare features take long steps."""
    for name, slope in enumerate(slopes):
        square = (slope * slope).mean()
        for bucket in buckets[bounds[name] : bounds[name + 1]]:
            squares[bucket] += square
            row, step = table[bucket], np.float32(rate / np.sqrt(squares[bucket]))
            for column in range(len(row)):
                row[column] -= step * slope[column]
