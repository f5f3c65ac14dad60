"""Fit the engine's table to the probabilities that another model gives."""

import numpy as np
from scipy import linalg, optimize, sparse, special

from namebook.ngrams import NO_NGRAM, sum_rows

PENALTY = 0.1  # keeps rows small, as a new string lands on some of them by chance
SURE, TOLERANCE = 0.8, 0.04
ROUNDS, PATIENCE = 100, 10  # two strings that still fight over a row then try their next best


def distil(
    buckets: np.ndarray, wanted: np.ndarray, importance: np.ndarray, bits: int, least: float = 0.05
) -> tuple[np.ndarray, np.ndarray]:
    """A table and its projection, from a row of `buckets` and of probabilities for each string.

    The table has one column fewer than there are classes, as only differences of scores matter.
    A row that is all under `least` is dropped.
    """
    string, _ = is_hashed = np.nonzero(buckets != NO_NGRAM)
    used, column = np.unique(buckets[is_hashed], return_inverse=True)
    counts = sparse.csr_array((np.ones(len(column)), (string, column)), (len(buckets), len(used)))
    projection = linalg.helmert(wanted.shape[1])
    # Common n-grams get smaller steps, without which the search takes ten times as long.
    step = (PENALTY + importance @ counts / 20)[:, None] ** -0.5

    def loss_and_gradient(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        rows = scaled.reshape(len(used), -1) * step
        logs = special.log_softmax(counts @ rows @ projection, axis=1)
        loss = PENALTY * np.sum(rows**2) / 2 - importance @ (wanted * logs).sum(axis=1)
        misses = importance[:, None] * (np.exp(logs) - wanted) @ projection.T
        return loss, ((counts.T @ misses + PENALTY * rows) * step).ravel()

    start = np.zeros(len(used) * len(projection))
    options = {"maxiter": 150, "maxcor": 5}
    found = optimize.minimize(
        loss_and_gradient, start, method="L-BFGS-B", jac=True, options=options
    )
    table = np.zeros((2**bits, len(projection)))
    table[used] = found.x.reshape(len(used), -1) * step
    table[np.abs(table).max(axis=1) < least] = 0  # zeros cost nothing in the file
    return table, projection


def correct(
    table: np.ndarray, projection: np.ndarray, buckets: np.ndarray, wanted: np.ndarray
) -> None:
    """Mend a rounded table, in place, until it gives every one of these strings its answer.

    A sure answer must be sure, and a divided one close. A string is mended through the row that
    it shares with the fewest others, which is usually that of the whole word. If it has a second
    row to itself, that takes half, so that a new string which lands on either is misled less.
    """
    sharers = np.bincount(buckets[buckets != NO_NGRAM], minlength=len(table))
    crowds = np.where(buckets == NO_NGRAM, np.inf, sharers[buckets])[:, ::-1]
    ranked = np.take_along_axis(buckets[:, ::-1], crowds.argsort(axis=1, kind="stable"), axis=1)
    is_sure, inverse = wanted.max(axis=1) > SURE, np.linalg.pinv(projection)
    for turn in range(1, ROUNDS + 1):
        scores = sum_rows(table, buckets, np.arange(len(buckets) + 1)) @ projection
        stated = special.softmax(scores, axis=1)
        is_unsure = stated[np.arange(len(wanted)), wanted.argmax(axis=1)] < SURE
        is_wrong = np.where(is_sure, is_unsure, np.abs(stated - wanted).max(axis=1) > TOLERANCE)
        if not is_wrong.any():
            return
        change = np.rint((np.log(wanted) - scores)[is_wrong] @ inverse)
        if turn == 1:
            has_second = (crowds[is_wrong] == 1).sum(axis=1) > 1
            second, half = ranked[is_wrong, 1][has_second], np.rint(change[has_second] / 2)
            table[second] = (table[second] + half).clip(-127, 127)
            change[has_second] -= half
        own = ranked[is_wrong, int(turn % PATIENCE == 0)]
        table[own] = (table[own] + change).clip(-127, 127)
    raise ValueError(f"The table is too small to hold {is_wrong.sum()} of the answers.")
