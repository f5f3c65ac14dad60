"""The nationality predictor: one `WordTable` on the pooled corpus."""

import pandas as pd
from sklearn.base import clone

from namebook.datasets.countries import countries
from namebook.datasets.world import world
from namebook.models.word_table import WordTable
from namebook.predictors.weights_file import Weights
from namebook.recipes.provenance import provenance
from namebook.recipes.word_weights import best_sharpness, word_weights

MODEL = WordTable(bits=19, passes=5, evenness=0.25, dropout=0.65, learning_rate=0.004)


def training_rows() -> pd.DataFrame:
    """Names as `read`, and their `country`. Those that are `is_dev` only tune the confidence."""
    train, dev, *_ = world()
    return pd.concat([train.assign(is_dev=False), dev.assign(is_dev=True)])


def fit_weights(rows: pd.DataFrame) -> Weights:
    train, dev = rows[~rows["is_dev"]], rows[rows["is_dev"]]
    model = clone(MODEL).fit(train["read"], train["country"])
    known = countries().loc[model.classes_]
    return {
        **word_weights(model, best_sharpness(word_weights(model), dev["read"], dev["country"])),
        **provenance(rows["read"], rows["country"]),
        "country": known["name"].to_numpy(str),
        "region": known["region"].to_numpy(str),
    }
