"""Shares where a random part of a list has known labels: prediction-powered inference.

The names' estimate is corrected by its mean error on the known rows (Angelopoulos and others,
2023). Nothing here trusts the predictor: a poor one only leaves the intervals wider.
"""

import numpy as np

from namebook.predictors.share_intervals import Ends

Z = 1.96
PRESUMED = 10  # rows' worth of belief that the probabilities can be taken as they are
STEPS = 200  # that the errors are rounded to, so that a long list costs no more than a short one
SLACKS = np.append(0, np.geomspace(1e-4, 1e3, 80))
# Wilson's lower end is too high after one or two cases. These are Poisson's, in cases.
FEW_CASES = np.array([0, 0.0513, 0.3554, np.inf])


def corrected(truth: np.ndarray, stated: np.ndarray, others: np.ndarray) -> Ends:
    """Each label's share, and the two ends of its interval.

    `truth` has the label of each known row, by number, and `stated` its probability of each label.
    `others` has the probabilities of the rows whose label is not known.
    """
    has_label = truth[:, None] == np.arange(stated.shape[1])
    if len(others) < 2:
        return from_labels_alone(has_label.sum(axis=0))
    weight = _weight_of_names(has_label, stated, others)
    errors = has_label - weight * stated
    share = weight * others.mean(axis=0) + errors.mean(axis=0)

    # The known rows may have missed the worst errors that the list can hold.
    least = np.minimum(stated.min(axis=0), others.min(axis=0))
    most = np.maximum(stated.max(axis=0), others.max(axis=0))
    below, above = _reach(-errors, weight * most), _reach(errors, 1 - weight * least)
    of_others = Z * weight * others.std(axis=0) / np.sqrt(len(others))
    low, high = share - np.hypot(below, of_others), share + np.hypot(above, of_others)

    # A correction no larger than its own noise is made only in part. The interval stays put.
    by_names = (stated.sum(axis=0) + others.sum(axis=0)) / (len(stated) + len(others))
    gap, noise = share - by_names, (most > 0) * (high - low) / (2 * Z)
    share = by_names + gap**3 / (gap**2 + noise**2 + 1e-12)
    return _finished(share, low, high, has_label.sum(axis=0))


def from_labels_alone(counts: np.ndarray) -> Ends:
    """With Wilson's interval."""
    size, share = counts.sum(), counts / counts.sum()
    middle = (counts + Z**2 / 2) / (size + Z**2)
    reach = Z * np.sqrt(counts * (1 - share) + Z**2 / 4) / (size + Z**2)
    return _finished(share, middle - reach, middle + reach, counts)


def _weight_of_names(has_label: np.ndarray, stated: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The weight that leaves the least variance: the slope of the truth on the probability."""
    centred = stated - stated.mean(axis=0)
    presumed = PRESUMED * others.var(axis=0)
    slope = ((centred * has_label).sum(axis=0) + presumed) / (
        (centred**2).sum(axis=0) + presumed + 1e-12
    )
    return slope.clip(0, 1.5) * len(others) / (len(others) + len(stated))


def _reach(errors: np.ndarray, worst: np.ndarray) -> np.ndarray:
    """How far above each column's mean the true mean may lie, if no error exceeds `worst`.

    It is the highest mean of any distribution that Pearson's test accepts for these errors. For
    errors of 0 and 1 that is Wilson's interval. We search its dual, which has one unknown.
    """
    reaches = []
    for gaps in (worst - errors).T.clip(min=0):
        step = np.rint(gaps * STEPS).astype(int)
        rows = np.bincount(step)
        typical = np.bincount(step, gaps)[rows > 0] / rows[rows > 0]
        roots = np.sqrt(SLACKS[:, None] + typical) @ rows[rows > 0] / len(gaps)
        reaches.append(gaps.mean() + np.min(SLACKS - roots**2 / (1 + Z**2 / len(gaps))))
    return np.array(reaches)


def _finished(share: np.ndarray, low: np.ndarray, high: np.ndarray, counts: np.ndarray) -> Ends:
    size = counts.sum()
    low = np.minimum(low, FEW_CASES.take(counts, mode="clip") / size)
    high = np.maximum(high, 1 - FEW_CASES.take(size - counts, mode="clip") / size)
    share = share.clip(min=0) / share.clip(min=0).sum()
    return share, low.clip(0, share), high.clip(share, 1)
