"""Make stated probabilities come true, in two steps that change no answer.

Temperature scaling finds one factor for all scores. With many labels that is not enough, so the
log-odds of the likeliest label are then shifted, as in Platt scaling, along a line with two bends.
"""

from typing import NamedTuple

import numpy as np

from namebook.predictors.confidence import KNOTS, log_odds_of_best
from namebook.probabilities import softmax

SHARPEST, HALVINGS, NEWTON_STEPS = 4.0, 10, 8
CAUTION = 4.0  # a penalty on factors above one and on shifts, as a few names may be lucky


class Scored(NamedTuple):
    """Rows that the model did not learn from."""

    scores: np.ndarray
    targets: np.ndarray
    weights: np.ndarray


def fit_sharpness(dev: Scored) -> tuple[float, float]:
    """The least log loss that a factor can give these rows, and that factor."""
    scores, targets, weights = dev
    rows, low, high = np.arange(len(targets)), 0.0, SHARPEST
    for _ in range(HALVINGS):  # the loss is convex, so its slope says on which side the least is
        sharpness = (low + high) / 2
        stated = softmax(np.float32(sharpness) * scores)
        slope = weights @ (np.einsum("ij,ij->i", stated, scores) - scores[rows, targets])
        is_too_sharp = slope + CAUTION * max(sharpness - 1, 0) > 0
        low, high = (low, sharpness) if is_too_sharp else (sharpness, high)
    return float(-weights @ np.log(stated[rows, targets].clip(min=1e-30))), sharpness


def fit_shifts(dev: Scored, sharpness: float) -> np.ndarray:
    """A shift for each of `KNOTS`, by a logistic regression of being right."""
    log_odds = log_odds_of_best(np.float32(sharpness) * dev.scores)
    is_right = dev.scores.argmax(axis=1) == dev.targets
    nearness = np.array([np.interp(log_odds, KNOTS, own) for own in np.eye(len(KNOTS))])
    shifts = np.zeros(len(KNOTS))
    for _ in range(NEWTON_STEPS):
        stated = (1 + np.tanh((log_odds + shifts @ nearness) / 2)) / 2
        slope = nearness @ (dev.weights * (stated - is_right)) + CAUTION * shifts
        curvature = (nearness * dev.weights * stated * (1 - stated)) @ nearness.T
        shifts -= np.linalg.solve(curvature + CAUTION * np.eye(len(KNOTS)), slope).clip(-1, 1)
    return shifts.astype(np.float32)
