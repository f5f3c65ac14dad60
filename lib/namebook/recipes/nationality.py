"""The nationality predictor: one `WordTable` on the pooled corpus.

Run `make weights` to train it again. Its settings were chosen without the test names.
"""

import pandas as pd

from namebook.datasets.countries import countries
from namebook.datasets.world import world
from namebook.models.word_table import WordTable
from namebook.predictors.weights_file import FOLDER, Weights, write_weights
from namebook.recipes.word_weights import best_sharpness, word_weights

MODEL = WordTable(bits=19, passes=5, evenness=0.25, dropout=0.65, learning_rate=0.004)


def fit_weights(train: pd.DataFrame, dev: pd.DataFrame) -> Weights:
    model = MODEL.fit(train["read"], train["country"])
    known = countries().loc[model.classes_]
    shown = {"country": known["name"].to_numpy(str), "region": known["region"].to_numpy(str)}
    sharpness = best_sharpness(word_weights(model), dev["read"], dev["country"])
    return word_weights(model, sharpness) | shown


if __name__ == "__main__":
    write_weights(fit_weights(*world()[:2]), FOLDER / "nationality.npz")
