"""Open a file that a trained predictor saved. Compiled code checks no bounds, so this does."""

from pathlib import Path

import numpy as np

from namebook.cleaning.folding import CODE_POINTS
from namebook.predictors.confidence import KNOTS
from namebook.predictors.trained import MOST_LABELS, Trained
from namebook.predictors.weights_file import Weights, read_weights
from namebook.string_ngrams import LONGEST_RUN

LARGEST = 1e6  # of any number that is added or multiplied, so that no score overflows
# Each array's type and number of dimensions. The labels may have any of several types.
ARRAYS = {
    "any_string": (bool, 0),
    "longest": (np.int64, 0),
    "table": (np.int8, 2),
    "projection": (np.float32, 2),
    "bias": (np.float32, 1),
    "shifts": (np.float32, 1),
    "prior": (np.float64, 1),
    "leeway": (np.float64, 0),
    "sharpness": (np.float64, 0),
    "lean": (np.float64, 0),
    "alphabet": (np.uint32, 1),
    "report": (np.uint8, 1),
}


def read_trained(file: Path) -> Trained:
    problem = f"{file} is damaged, or is not a predictor that `train` made."
    weights = read_weights(file, problem)
    if not (_has_the_arrays(weights) and _fits_together(weights)):
        raise ValueError(problem)
    model = Trained(weights)
    try:
        str(model.report)
    except Exception as error:  # the text may be anything
        raise ValueError(problem) from error
    return model


def _has_the_arrays(weights: Weights) -> bool:
    return (
        weights.keys() == {*ARRAYS, "classes"}
        and all(isinstance(array, np.ndarray) for array in weights.values())
        and all((weights[name].dtype, weights[name].ndim) == ARRAYS[name] for name in ARRAYS)
        and weights["classes"].ndim == 1
        and weights["classes"].dtype.isnative
        and weights["classes"].dtype.kind in "Ubif"
    )


def _fits_together(weights: Weights) -> bool:
    classes, (rows, width) = weights["classes"], weights["table"].shape
    floats = [weights[name] for name in ARRAYS if weights[name].dtype.kind == "f"]
    signs = classes.view(np.uint32) if classes.dtype.kind == "U" else np.zeros(0)
    return bool(
        weights["any_string"]
        and weights["longest"] == LONGEST_RUN
        and 2 <= rows <= 2**30
        and rows.bit_count() == 1
        and ((signs < 0xD800) | ((signs > 0xDFFF) & (signs < CODE_POINTS))).all()
        and 2 <= len(np.unique(classes)) == len(classes) <= MOST_LABELS
        and 1 <= width <= len(classes)
        and weights["projection"].shape == (width, len(classes))
        and weights["bias"].shape == weights["prior"].shape == classes.shape
        and len(weights["shifts"]) == len(KNOTS)
        and all((np.abs(array) < LARGEST).all() for array in floats)
        and (weights["prior"] > 1e-30).all()
        and weights["leeway"] >= 1
        and weights["sharpness"] > 0
        and weights["lean"] >= 0
        and (weights["alphabet"] < CODE_POINTS).all()
    )
