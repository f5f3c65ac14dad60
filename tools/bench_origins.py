"""The surname and nationality predictors against fastText, trained on the same rows."""

import numpy as np
import pandas as pd

import namebook
from namebook.datasets.origins import knn_surnames
from namebook.datasets.world import world
from namebook.datasets.world_surnames import as_surnames
from namebook.models.fast_text import FastText
from namebook.recipes.surname_origin import training_surnames
from namebook.splits import split_stratified
from tools.timing import SIZES, Race, print_lead


def with_even_prior(peer: FastText, names: pd.Series, trained: pd.Series) -> np.ndarray:
    """fastText's answers with the correction that ours have. Its timed call does without."""
    odds = peer.predict_proba(names) / trained.value_counts()[peer.classes_].to_numpy()
    return peer.classes_[odds.argmax(axis=1)]


def spliced(starts: pd.Series, ends: pd.Series) -> list[str]:
    """Made-up names, all different, of a random start and a random end."""
    rng, size = np.random.default_rng(0), max(SIZES)
    drawn = (rng.choice(part.to_numpy(), 2 * size) for part in (starts, ends))
    return list(dict.fromkeys(map("".join, zip(*drawn, strict=True))))[:size]


def races() -> list[Race]:
    listed, test = split_stratified(knn_surnames(), "origin")
    train = training_surnames(listed, test["surname"])
    by_surname = FastText(learning_rate=0.5).fit(train["surname"], train["origin"])
    ours = namebook.load("surname-origin").predict(test["surname"])
    theirs = with_even_prior(by_surname, pd.Series(as_surnames(test["surname"])), train["origin"])
    print_lead("Test surnames", test["origin"], ours, theirs, "balanced accuracy")

    train, _, test, _ = world()
    by_name = FastText(learning_rate=0.5).fit(train["read"], train["country"])
    ours = namebook.load("nationality").predict(test["name"])
    theirs = with_even_prior(by_name, test["read"], train["country"])
    print_lead("The world's test names", test["country"], ours, theirs, "balanced accuracy")

    words = test["name"].str.split()
    given, last = words.str[0], words.str[-1]
    return [
        Race(
            "Surnames",
            "surname-origin",
            by_surname.model_.predict,
            spliced(last.str[:4], last.str[-4:].str.lower()),
        ),
        Race("Full names", "nationality", by_name.model_.predict, spliced(given + " ", last)),
    ]
