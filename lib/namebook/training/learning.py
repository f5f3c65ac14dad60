"""First version."""

import numpy as np
import pandas as pd

from namebook.compiled import kernel
from namebook.ngrams import sum_rows
from namebook.predictors import engine
from namebook.predictors.weights_file import Weights
from namebook.probabilities import softmax
from namebook.string_ngrams import string_buckets
from namebook.text import spell


def learn(rows: pd.DataFrame, classes: int) -> Weights:
    rng, width = np.random.default_rng(0), min(classes, 64)
    projection = np.eye(width) if width == classes else rng.normal(0, 0.2, (width, classes))
    projection = projection.astype(np.float32)
    table, squares = np.zeros((2**17, width), np.float32), np.full(2**17, 0.1, np.float32)
    for _ in range(5):
        for part in np.array_split(rng.permutation(len(rows)), len(rows) // 128 + 1):
            buckets, bounds = string_buckets(spell(rows["name"].to_numpy()[part]), 5, 17)
            misses = softmax(sum_rows(table, buckets, bounds) @ projection)
            misses[np.arange(len(part)), rows["target"].to_numpy()[part]] -= 1
            _descend(table, squares, buckets[:, 0], bounds, misses @ projection.T)
    marks = {"bias": np.zeros(classes, np.float32), "any_string": np.array(True)}
    return {**engine.engine_weights(table, projection, 5), **marks}


@kernel(nogil=True)
def _descend(table, squares, buckets, bounds, slopes):
    for name, slope in enumerate(slopes):
        for bucket in buckets[bounds[name] : bounds[name + 1]]:
            squares[bucket] += (slope * slope).sum()
            for column in range(len(slope)):
                table[bucket, column] -= 0.1 * slope[column] / np.sqrt(squares[bucket])
