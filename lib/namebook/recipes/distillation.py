"""Fit the engine's table to the probabilities that another model gives."""

import numpy as np
from scipy import linalg, optimize, sparse, special

from namebook.ngrams import NO_NGRAM

PENALTY = 0.1  # keeps rows small, as a new string lands on some of them by chance
NEGLIGIBLE = 0.05


def distil(
    buckets: np.ndarray, wanted: np.ndarray, importance: np.ndarray, bits: int
) -> tuple[np.ndarray, np.ndarray]:
    """A table and its projection, from a row of `buckets` and of probabilities for each string.

    The table has one column fewer than there are classes, as only differences of scores matter.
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
    table[np.abs(table).max(axis=1) < NEGLIGIBLE] = 0  # zeros cost nothing in the file
    return table, projection
