"""The small network that turns the engine's sums for a name's four slots into its answers.

A hidden layer sees the whole name. It sets a gate for each slot, which is open for a given name,
and the weights by which a word's numbers count towards F. So one word can change what another says.
"""

from typing import NamedTuple

import numpy as np

from namebook.cleaning.name_slots import SLOTS, Slotted
from namebook.predictors import engine
from namebook.predictors.weights_file import Weights

# The outputs: log-odds of F, of a Chinese name, of no given name and of no name; the log of the
# factor that calibrates the first; then the gates, and then the weights.
FEMALE, CHINESE, NO_GIVEN, NO_NAME, SHARPNESS, GATES = range(6)
BLEND = GATES + SLOTS


class Signals(NamedTuple):
    """`female` has the calibrated log-odds of F, and `said` what each open gate added to them."""

    female: np.ndarray
    outputs: np.ndarray
    gates: np.ndarray
    said: np.ndarray


def signals(weights: Weights, names: Slotted) -> Signals:
    """The layers hold the table's scale, so they take the engine's sums as they are."""
    width = weights["table"].shape[1]
    sums = engine.sums(weights, names.slots).reshape(-1, SLOTS * width)
    hidden = engine.product(sums, weights["hidden"])
    hidden += weights["form_bias"].take(names.forms, axis=0)
    np.maximum(hidden, 0, out=hidden)
    outputs = engine.product(hidden, weights["output"])
    outputs += weights["output_bias"]
    gates = 0.5 + 0.5 * np.tanh(outputs[:, GATES:BLEND] / 2)
    said = gates * np.einsum("nsw,nw->ns", sums.reshape(-1, SLOTS, width), outputs[:, BLEND:])
    female = (
        outputs[:, FEMALE]
        + np.einsum("ns->n", said)
        + np.einsum("nw,w->n", sums, weights["direct"])
    )
    return Signals(female * np.exp(outputs[:, SHARPNESS]), outputs, gates, said)
