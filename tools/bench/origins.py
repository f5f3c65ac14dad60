"""The surname and nationality predictors against fastText, trained on the same rows."""

import numpy as np
import pandas as pd

import namebook
from namebook.cleaning.surname_words import as_surnames
from namebook.datasets.named_splits import knn_split
from namebook.datasets.nana import nana
from namebook.datasets.origins import knn_surnames
from namebook.datasets.world import world
from namebook.models.fast_text import FastText
from namebook.predictors.tasks import load_scored
from namebook.recipes.surname_origin import taught, twin_rows
from tools.bench.messy import OF_PEOPLE, OF_SURNAMES
from tools.bench.timing import Race, lead, timed_names


def with_even_prior(peer: FastText, names: pd.Series, trained: pd.Series) -> np.ndarray:
    """fastText's answers with the correction to an even prior. Its timed call does without."""
    odds = peer.predict_proba(names) / trained.value_counts()[peer.classes_].to_numpy()
    return peer.classes_[odds.argmax(axis=1)]


def races() -> list[Race]:
    train, test = taught(twin_rows()), knn_split(knn_surnames())[-1]
    by_surname = FastText(learning_rate=0.5).fit(train["surname"], train["origin"])
    ours = load_scored("surname-origin").predict(test["surname"], prior="even")
    theirs = with_even_prior(by_surname, pd.Series(as_surnames(test["surname"])), train["origin"])
    on_surnames = lead("Surnames", test["origin"], ours, theirs)

    train, _, test, _ = world()
    by_name = FastText(learning_rate=0.5).fit(train["read"], train["country"])
    ours = namebook.load("nationality").annotate(test["name"], prior="even")["label"].fillna("none")
    theirs = with_even_prior(by_name, test["read"], train["country"])
    on_names = lead("Full names", test["country"], ours, theirs)

    names = nana().train["name"]
    surnames = timed_names(names.str.rpartition(" ")[2])
    return [
        Race(
            "Surnames",
            "surname-origin",
            by_surname.model_.predict,
            surnames,
            OF_SURNAMES,
            [on_surnames],
        ),
        Race(
            "Full names",
            "nationality",
            by_name.model_.predict,
            timed_names(names),
            OF_PEOPLE,
            [on_names],
        ),
    ]
