"""Answers that may name several labels, or none. Each row weighs as much as its `weights`."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike


def likeliest_labels(probabilities: np.ndarray, coverage: float) -> np.ndarray:
    """Marks in each row the fewest labels whose probabilities add up to `coverage`."""
    order = np.argsort(-probabilities, kind="stable")
    ranked = np.take_along_axis(probabilities, order, axis=1)
    is_needed = ranked.cumsum(axis=1) - ranked < coverage
    return np.take_along_axis(is_needed, order.argsort(), axis=1)


def conformal_threshold(of_true_label: ArrayLike, coverage: float, weights: ArrayLike) -> float:
    """The probability that the true label reaches for a share `coverage` of names like these.

    A new name, of the largest weight, is assumed to fall short. So with few names it is zero.
    """
    weights = np.asarray(weights, dtype=float)
    stated, weights = np.append(0, np.asarray(of_true_label)), np.append(weights.max(), weights)
    return -float(np.quantile(-stated, coverage, weights=weights, method="inverted_cdf"))


def accuracy_when_surest(
    is_right: ArrayLike, confidence: ArrayLike, weights: ArrayLike, answered: ArrayLike
) -> pd.Series:
    """The accuracy on each share `answered` of the rows, if the surest are taken first."""
    order = np.argsort(-np.asarray(confidence), kind="stable")
    weights = np.asarray(weights, dtype=float)[order]
    taken, right = (np.append(0, (weights * x).cumsum()) for x in (1, np.asarray(is_right)[order]))
    wanted = np.asarray(answered) * taken[-1]
    return pd.Series(np.interp(wanted, taken, right) / wanted, np.asarray(answered))
