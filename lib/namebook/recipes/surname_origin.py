"""The surname predictor: one `WordTable` on the k-NN study's surnames and the world corpus's."""

import pandas as pd

from namebook.cleaning.surname_words import as_surnames
from namebook.datasets.named_splits import knn_split
from namebook.datasets.origins import knn_surnames
from namebook.datasets.world_surnames import surname_keys, with_surnames, world_people
from namebook.models.word_table import WordTable
from namebook.predictors.weights_file import Weights
from namebook.recipes.provenance import provenance
from namebook.recipes.word_roles import role_weights
from namebook.recipes.word_weights import even_weights, tune, tuned, with_labels_even

MODEL = WordTable(
    width=32, longest=6, bits=19, passes=12, evenness=0.35, dropout=0.7, learning_rate=0.003
)
REPEATS = 20  # a dictionary's label is of the surname itself, so it counts as that many people


def training_rows() -> pd.DataFrame:
    """People as `with_surnames` gives them, and the surnames that are `is_listed` in a dictionary.

    People with no `origin` still show which word is the surname.
    """
    listed = knn_surnames()
    listed = listed.assign(key=surname_keys(listed["surname"]), is_listed=True)
    listed = listed.assign(surname=as_surnames(listed["surname"]), is_latin=True, is_dev=False)
    people = with_surnames(world_people()).assign(is_listed=False)
    return pd.concat([people, listed], ignore_index=True)


def twin_rows() -> pd.DataFrame:
    """Less every bearer of a test surname. Users would miss those, as Murphy is among them."""
    rows, test = training_rows(), knn_split(knn_surnames())[-1]
    return rows[~rows["key"].isin(surname_keys(test["surname"]))]


def fit_weights(rows: pd.DataFrame) -> Weights:
    """It is tuned on dev people and a fifth of the listed surnames, which it then learns too."""
    people = rows[~rows["is_listed"]].astype({"is_surname_first": bool})
    labelled = rows.dropna(subset="origin").assign(read=rows["surname"], label=rows["origin"])
    train, dev = taught(labelled), labelled[labelled["is_dev"]].assign(list="People")
    listed = knn_split(labelled[labelled["is_listed"]])[-1].assign(list="Listed", weight=1.0)
    first = even_weights(MODEL, train[~train["key"].isin(listed["key"])])
    counts = train["label"][train["is_latin"]].value_counts()
    tuning = tune(first, counts, with_labels_even(pd.concat([dev, listed])), surest="Listed")
    return {
        **tuned(even_weights(MODEL, train), tuning),
        **role_weights(people[~people["is_dev"]], people[people["is_dev"]]),
        **provenance(rows["surname"], rows["origin"]),
    }


fit_twin = fit_weights


def taught(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows to learn from, with the listed surnames repeated."""
    rows = rows[~rows["is_dev"]].dropna(subset="origin")
    return pd.concat([rows, *[rows[rows["is_listed"]]] * (REPEATS - 1)], ignore_index=True)
