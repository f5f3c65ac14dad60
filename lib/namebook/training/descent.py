"""One pass of stochastic gradient descent for a softmax regression on hashed features."""

from typing import NamedTuple

import numpy as np

from namebook.compiled import kernel
from namebook.string_ngrams import ACCENT, KINDS

SAMPLED = 64  # wrong labels that a row is set against, where there are too many to score them all
BIAS_RATE, PROJECTION_RATE = 0.1, 0.05


class Examples(NamedTuple):
    """Row i has the features `slots[bounds[i] : bounds[i + 1]]`, which are rows of the table.

    Their sum is multiplied by the row's `damping`.
    """

    slots: np.ndarray
    kinds: np.ndarray
    bounds: np.ndarray
    damping: np.ndarray
    targets: np.ndarray


class Model(NamedTuple):
    """`codes` has a row for each label, which turns the table's columns into its score.

    It is empty where the table has a column for each label. The `squares` are Adagrad's sums of
    squared gradients.
    """

    table: np.ndarray
    codes: np.ndarray
    bias: np.ndarray
    table_squares: np.ndarray
    label_squares: np.ndarray


class Draws(NamedTuple):
    """Labels drawn at random, and the log of each label's chance to be among `SAMPLED` of them."""

    labels: np.ndarray
    log_chances: np.ndarray


@kernel(nogil=True, fastmath=True)
def descend(
    model: Model,
    examples: Examples,
    order: np.ndarray,
    is_plain: np.ndarray,
    draws: Draws,
    rates: np.ndarray,
    emphasis_rate: float,
) -> np.ndarray:
    """Adagrad, with a rate for each kind of feature. Rows that are `is_plain` lose their accents.

    It also learns a multiplier for each kind, and returns them. In a first pass every row is still
    new when it is scored, so that the kinds which carry over to new names gain.
    """
    table, squares = model.table, model.table_squares
    sums, slope = np.empty(table.shape[1], np.float32), np.empty(table.shape[1], np.float32)
    emphasis, kind_squares = np.ones(KINDS, np.float32), np.ones(KINDS, np.float32)
    kind_slopes = np.zeros(KINDS, np.float32)
    for turn, row in enumerate(order):
        first, after = examples.bounds[row], examples.bounds[row + 1]
        while is_plain[turn] and ACCENT <= examples.kinds[first] <= ACCENT + 1:
            first += 1  # accents come first, and the length always follows
        slots, kinds = examples.slots[first:after], examples.kinds[first:after]
        sums[:] = 0
        for at, slot in enumerate(slots):
            factor = emphasis[kinds[at]] * examples.damping[row]
            for column in range(len(sums)):
                sums[column] += factor * table[slot, column]
        if len(model.codes):
            start = turn * SAMPLED % (len(draws.labels) - SAMPLED)
            others = draws.labels[start : start + SAMPLED]
            _sampled_slope(model, sums, examples.targets[row], others, draws.log_chances, slope)
        else:
            _exact_slope(model, sums, examples.targets[row], slope)
        square = _dot(slope, slope)
        if emphasis_rate:
            kind_slopes[:] = 0
            for at, slot in enumerate(slots):
                kind_slopes[kinds[at]] += _dot(table[slot], slope)
            for kind in range(KINDS):
                gradient = kind_slopes[kind] * emphasis[kind] * examples.damping[row]
                kind_squares[kind] += gradient**2
                emphasis[kind] *= np.exp(-emphasis_rate * gradient / np.sqrt(kind_squares[kind]))
        for at, slot in enumerate(slots):
            squares[slot] += square
            step = rates[kinds[at]] / np.sqrt(squares[slot])
            for column in range(len(slope)):
                table[slot, column] -= step * slope[column]
    return emphasis


@kernel(fastmath=True)
def _exact_slope(model: Model, sums: np.ndarray, target: int, slope: np.ndarray) -> None:
    """Fill `slope` with the gradient of the loss in `sums`, and move the bias."""
    for label in range(len(slope)):
        slope[label] = sums[label] + model.bias[label]
    _to_misses(slope, target)
    for label, miss in enumerate(slope):
        model.label_squares[label] += miss * miss
        model.bias[label] -= BIAS_RATE * miss / np.sqrt(model.label_squares[label])


@kernel(fastmath=True)
def _sampled_slope(
    model: Model,
    sums: np.ndarray,
    target: int,
    others: np.ndarray,
    log_chances: np.ndarray,
    slope: np.ndarray,
) -> None:
    """The same for a sampled softmax, in which the labels' codes move."""
    misses = np.empty(len(others) + 1, np.float32)
    for at, label in enumerate(others):
        score = _dot(sums, model.codes[label]) + model.bias[label] - log_chances[label]
        misses[at] = -1e4 if label == target else score
    misses[-1] = _dot(sums, model.codes[target]) + model.bias[target]
    _to_misses(misses, len(others))
    slope[:] = 0
    length = _dot(sums, sums) / len(sums)
    for at, miss in enumerate(misses):
        if abs(miss) > 1e-4:
            label = others[at] if at < len(others) else target
            model.label_squares[label] += miss * miss * length
            step = np.float32(PROJECTION_RATE * miss / np.sqrt(model.label_squares[label]))
            for column in range(len(slope)):
                slope[column] += miss * model.codes[label, column]
                model.codes[label, column] -= step * sums[column]


@kernel(fastmath=True)
def _to_misses(scores: np.ndarray, target: int) -> None:
    """Turn scores into probabilities, less one for the right label."""
    highest, total = scores.max(), np.float32(0)
    for at in range(len(scores)):
        scores[at] = np.exp(max(scores[at] - highest, np.float32(-20)))  # tiny floats are slow
        total += scores[at]
    for at in range(len(scores)):
        scores[at] /= total
    scores[target] -= 1


@kernel(fastmath=True)
def _dot(left: np.ndarray, right: np.ndarray) -> np.floating:
    """Numba's own needs SciPy."""
    total = np.float32(0)
    for at in range(len(left)):
        total += left[at] * right[at]
    return total
