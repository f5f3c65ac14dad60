"""The surname predictor: one `WordTable` on the k-NN study's surnames and the world corpus's.

Run `make weights` to train it again. Its settings were chosen without the test surnames.
"""

import pandas as pd
from sklearn.base import clone

from namebook.datasets.origins import knn_surnames
from namebook.datasets.world_surnames import as_surnames, surname_keys, world_surnames
from namebook.models.word_table import WordTable
from namebook.predictors.weights_file import FOLDER, Weights, write_weights
from namebook.recipes.word_weights import best_sharpness, word_weights
from namebook.splits import split_stratified

MODEL = WordTable(width=24, longest=6, bits=19, passes=5, evenness=0.35)
REPEATS = 10  # a dictionary's label is of the surname itself, so it counts as that many people


def training_surnames(listed: pd.DataFrame, held_out: pd.Series) -> pd.DataFrame:
    """`surname` as read and `origin`. No surname that is read like one of `held_out` is in it."""
    listed = listed[~surname_keys(listed["surname"]).isin(surname_keys(held_out))]
    listed = listed.assign(surname=as_surnames(listed["surname"]))
    people = world_surnames(without=held_out)
    people = people[people["origin"].isin(listed["origin"])]
    return pd.concat([people[listed.columns], *[listed] * REPEATS], ignore_index=True)


def fit_weights(listed: pd.DataFrame, held_out: pd.Series) -> Weights:
    """Confidence is tuned with a fifth of `listed` set aside, which the final model then learns."""

    def trained(without: pd.Series) -> WordTable:
        return clone(MODEL).fit(*training_surnames(listed, without).to_numpy().T)

    dev = split_stratified(listed, "origin")[1]
    first = word_weights(trained(pd.concat([held_out, dev["surname"]])))
    sharpness = best_sharpness(first, as_surnames(dev["surname"]), dev["origin"])
    return word_weights(trained(held_out), sharpness)


if __name__ == "__main__":
    train, test = split_stratified(knn_surnames(), "origin")
    write_weights(fit_weights(train, test["surname"]), FOLDER / "surname-origin.npz")
