"""Turn a trained `WordTable` into the engine's weights, and tune their confidence."""

import numpy as np
import pandas as pd

from namebook.metrics.calibration import confidence_error
from namebook.models.word_table import WordTable
from namebook.predictors import engine
from namebook.predictors.weights_file import Weights
from namebook.probabilities import softmax
from namebook.text import Names, spell

STEP = 0.8  # of the table's standard deviation: it costs next to nothing, and packs in 3 bits
SHARPNESSES = np.arange(0.6, 1.5, 0.05, dtype=np.float32)


def word_weights(model: WordTable, sharpness: float = 1.0) -> dict[str, np.ndarray]:
    """All scores are multiplied by `sharpness`."""
    step = STEP * float(model.table_.std())
    return {
        **engine.engine_weights(model.table_, model.projection_ * sharpness, model.longest, step),
        "bias": model.bias_ * sharpness,
        "by_word": np.array(True),
        "classes": model.classes_,
    }


def best_sharpness(weights: Weights, names: Names, labels: pd.Series) -> float:
    """The one with the least calibration error on these names, with every label weighed equally."""
    scores = engine.scores(weights, spell(names)) + weights["bias"]
    is_right = weights["classes"][scores.argmax(axis=1)] == labels.to_numpy()

    def error(sharpness: float) -> float:
        confidence = softmax(scores * sharpness, float).max(axis=1)
        return confidence_error(is_right, confidence, labels).value

    return min(SHARPNESSES.tolist(), key=error)
