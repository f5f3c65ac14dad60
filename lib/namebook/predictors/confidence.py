"""How sure a trained predictor is of its likeliest label, and a correction of that alone."""

import numpy as np

from namebook.compiled import kernel

KNOTS = (-2.0, 0.0, 2.0, 4.0)  # log-odds, evenly spaced
FAR = 12  # a score that is so far behind the runner-up adds nothing to its odds
KEPT_LEAD = 0.1  # of the likeliest label's, whatever the shift, so that it stays the likeliest


@kernel(nogil=True)
def log_odds_of_best(scores: np.ndarray) -> np.ndarray:
    return np.array([_standing(row)[2] for row in scores])


@kernel(nogil=True, fastmath=True)
def shift_best(scores: np.ndarray, shifts: np.ndarray) -> None:
    """Move each row's highest score, in place, by a line through the `shifts` at the `KNOTS`."""
    for row in scores:
        best, lead, log_odds = _standing(row)
        place = (log_odds - KNOTS[0]) / (KNOTS[1] - KNOTS[0])
        place, shift = min(max(place, 0), len(KNOTS) - 1), 0.0
        for knot in range(len(KNOTS)):
            shift += shifts[knot] * max(1 - abs(place - knot), 0)
        row[best] += max(shift, (KEPT_LEAD - 1) * lead)


@kernel(fastmath=True, inline="always")
def _standing(row: np.ndarray) -> tuple[int, float, float]:
    """The likeliest label, its lead over the next, and its log-odds against all the rest."""
    best, first, second = 0, row[0], np.float32(-1e30)
    for label in range(1, len(row)):
        best = label if row[label] > first else best
        first, second = max(first, row[label]), max(second, min(first, row[label]))
    rest = np.float32(0)
    for label in range(len(row)):
        rest += _exp(max(min(row[label], second) - second, np.float32(-FAR)))
    return best, first - second, first - second - np.log(rest - 1)  # the best added one too


@kernel(fastmath=True, inline="always")
def _exp(power: float) -> np.floating:
    """To within a hundredth where it matters, and several times as fast as the exact one."""
    near = np.float32(1) + power * np.float32(1 / 1024)
    for _ in range(10):
        near *= near
    return near
