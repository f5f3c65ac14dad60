"""Whether a stated probability of a label matches how often the label is found."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from namebook.metrics.resampling import balanced, bootstrap, resampled_sums, value_and_interval
from namebook.metrics.scores import Estimate

BINS = 10


def calibration_error(
    has_label: ArrayLike, probability: ArrayLike, groups: ArrayLike | None = None
) -> Estimate:
    """The mean distance between a label's probability and its share, over ten equal bins.

    Rows with and without the label weigh the same in all. Noise can only add to this error, so
    on few rows the interval leans high.
    """

    def error(has: np.ndarray, stated: np.ndarray, times: np.ndarray) -> np.ndarray:
        return _binned_error(has, stated, balanced(has > 0, times))

    stated = _rounded(probability, steps=100)
    errors = bootstrap(error, [np.asarray(has_label), stated], groups)
    return Estimate(*value_and_interval(errors), n=len(stated))


def confidence_error(
    is_right: ArrayLike,
    confidence: ArrayLike,
    labels: ArrayLike | None = None,
    groups: ArrayLike | None = None,
) -> Estimate:
    """The expected calibration error of the likeliest label, over ten equal bins of confidence.

    Given the true `labels`, the rows of each weigh the same in all. Given `groups`, such as the
    names, the rows of each are resampled together.
    """

    def error(
        right: np.ndarray, stated: np.ndarray, weight: np.ndarray, times: np.ndarray
    ) -> np.ndarray:
        return _binned_error(right, stated, times * weight / (times @ weight)[:, None])

    stated = _rounded(confidence, steps=1000)  # finely, as most answers are all but certain
    weights = np.ones(len(stated)) if labels is None else even_weights(labels)
    if groups is None:
        errors = bootstrap(error, [np.asarray(is_right), stated, weights], None)
    else:
        gaps = _gaps_by_bin(np.asarray(is_right), stated)
        sums = resampled_sums(np.column_stack([weights, weights[:, None] * gaps]), groups)
        errors = np.abs(sums[:, 1:]).sum(axis=1) / sums[:, 0]
    return Estimate(*value_and_interval(errors), n=len(stated))


def reliability(
    has_label: ArrayLike, probability: ArrayLike, labels: ArrayLike | None = None
) -> pd.Series:
    """The label's share in each bin of `calibration_error`, indexed by its mean probability.

    Given `labels`, rows are weighed as in `confidence_error`.
    """
    has, stated = np.asarray(has_label, dtype=bool), np.asarray(probability)
    weight = even_weights(has if labels is None else labels)
    total, stated_sum, found = (np.bincount(_bin(stated), weight * x) for x in (1, stated, has))
    filled = total > 0
    return pd.Series(found[filled] / total[filled], stated_sum[filled] / total[filled])


def even_weights(labels: ArrayLike) -> np.ndarray:
    """Row weights under which every label counts the same."""
    codes = pd.factorize(np.asarray(labels))[0]
    return 1 / np.bincount(codes)[codes]


def _binned_error(has: np.ndarray, stated: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return np.abs(weights @ _gaps_by_bin(has, stated)).sum(axis=1)


def _gaps_by_bin(has: np.ndarray, stated: np.ndarray) -> np.ndarray:
    return np.eye(BINS)[_bin(stated)] * (stated - has)[:, None]


def _rounded(probability: ArrayLike, steps: int) -> np.ndarray:
    """To the middle of its step, which keeps the kinds of row few and the bins true."""
    return (np.minimum(np.asarray(probability, dtype=float) * steps, steps - 1) // 1 + 0.5) / steps


def _bin(probability: np.ndarray) -> np.ndarray:
    return np.minimum(probability * BINS, BINS - 1).astype(int)
