"""From a model's scores to probabilities."""

import numpy as np
from numpy.typing import DTypeLike


def softmax(scores: np.ndarray, dtype: DTypeLike | None = None) -> np.ndarray:
    """Probabilities in proportion to the exponentials of each row's scores."""
    # Classes first: NumPy reduces over a few long rows much faster than over many short ones.
    odds = np.array(scores.T, dtype, order="C")
    odds -= odds.max(axis=0, initial=-np.inf)
    np.exp(odds, out=odds)
    odds /= odds.sum(axis=0)
    return odds.T
