"""The LSTM that the German study released, run in NumPy as a teacher for the predictor."""

import re
from collections.abc import Iterable

import numpy as np
from scipy.special import softmax

from namebook.datasets.fetch import fetch
from namebook.text import spell

LETTERS = "abcdefghijklmnopqrstuvwxyzßäöü$"  # the last is the end mark
HIDDEN, BATCH = 128, 2_000
# The checkpoint is bare floats. For each layer: where its bias and weights start, and their shape.
LAYERS = [(1_161, 2_697, (159, 512)), (246_921, 248_457, (256, 512)), (0, 9, (128, 3))]

Layer = tuple[np.ndarray, np.ndarray]


def released_lstm(words: Iterable[str]) -> np.ndarray:
    """The probabilities of f, m and n, for words in lower case. Other signs are skipped."""
    floats = np.fromfile(fetch("deep-german/lstm.ckpt"), "<f4")
    layers = [
        (floats[bias:][:columns], floats[weights:][: rows * columns].reshape(rows, columns))
        for bias, weights, (rows, columns) in LAYERS
    ]
    spelt = np.array([re.sub(f"[^{LETTERS[:-1]}]", "", word) + "$" for word in words], object)
    scores, order = np.zeros((len(spelt), 3)), np.argsort(spelt)
    for batch in np.split(order, range(BATCH, len(order), BATCH)):
        scores[batch] = _scores(spelt[batch].tolist(), layers)
    return softmax(scores, axis=1)[:, [1, 0, 2]]


def _scores(words: list[str], layers: list[Layer]) -> np.ndarray:
    """Words that start alike share a state until they part, which saves most of the work."""
    spelling, alphabet = spell(words), spell([LETTERS]).points
    scores, state_of = np.zeros((len(words), 3)), np.zeros(len(words), int)
    states = [np.zeros((2, 1, HIDDEN), np.float32)] * 2
    for at in range(spelling.lengths.max()):
        is_going = spelling.lengths > at
        steps = state_of[is_going] << 8 | spelling.point_at(at)[is_going]
        steps, state_of[is_going] = np.unique(steps, return_inverse=True)
        signal = (steps[:, None] & 255 == alphabet).astype(np.float32)
        for depth, layer in enumerate(layers[:2]):
            states[depth] = _step(signal, states[depth][:, steps >> 8], layer)
            signal = states[depth][0]
        bias, weights = layers[2]
        scores[is_going] = (signal @ weights + bias)[state_of[is_going]]
    return scores


def _step(signal: np.ndarray, state: np.ndarray, layer: Layer) -> np.ndarray:
    (hidden, cell), (bias, weights) = state, layer
    enter, candidate, forget, show = np.split(np.hstack([signal, hidden]) @ weights + bias, 4, 1)
    cell = cell * _sigmoid(forget + 1) + np.tanh(candidate) * _sigmoid(enter)
    return np.stack([np.tanh(cell) * _sigmoid(show), cell])


def _sigmoid(values: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(values / 2)) / 2  # several times as fast as SciPy's
