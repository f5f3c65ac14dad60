"""The surname predictor: one `WordTable` on the k-NN study's surnames and the world corpus's."""

import pandas as pd
from sklearn.base import clone

from namebook.cleaning.surname_words import as_surnames
from namebook.datasets.named_splits import knn_split
from namebook.datasets.origins import knn_surnames
from namebook.datasets.world_surnames import surname_keys, world_surnames
from namebook.models.word_table import WordTable
from namebook.predictors.weights_file import Weights
from namebook.recipes.provenance import provenance
from namebook.recipes.word_weights import best_sharpness, word_weights

MODEL = WordTable(width=24, longest=6, bits=19, passes=5, evenness=0.35)
REPEATS = 10  # a dictionary's label is of the surname itself, so it counts as that many people


def training_rows() -> pd.DataFrame:
    """Each `surname` as read, its `origin`, and whether it `is_listed` in the dictionary."""
    listed, test = knn_split(knn_surnames())
    people = world_surnames(without=test["surname"])
    people = people[people["origin"].isin(listed["origin"])].assign(is_listed=False)
    listed = listed.assign(surname=as_surnames(listed["surname"]), is_listed=True)
    rows = pd.concat([people[listed.columns], listed], ignore_index=True)
    return _without(rows, test["surname"])


def with_repeats(rows: pd.DataFrame) -> pd.DataFrame:
    return pd.concat([rows, *[rows[rows["is_listed"]]] * (REPEATS - 1)], ignore_index=True)


def fit_weights(rows: pd.DataFrame) -> Weights:
    """Confidence is tuned on a fifth of the listed surnames, which the final model then learns."""
    dev = knn_split(rows[rows["is_listed"]])[-1]
    first = word_weights(_trained(_without(rows, dev["surname"])))
    sharpness = best_sharpness(first, dev["surname"], dev["origin"])
    return {
        **word_weights(_trained(rows), sharpness),
        **provenance(rows["surname"], rows["origin"]),
    }


def _trained(rows: pd.DataFrame) -> WordTable:
    rows = with_repeats(rows)
    return clone(MODEL).fit(rows["surname"], rows["origin"])


def _without(rows: pd.DataFrame, held_out: pd.Series) -> pd.DataFrame:
    return rows[~surname_keys(rows["surname"]).isin(surname_keys(held_out))]
