"""The surname and nationality predictors against fastText, trained on the same rows."""

import numpy as np
import pandas as pd

import namebook
from namebook.cleaning.surname_words import as_surnames
from namebook.datasets.named_splits import knn_split
from namebook.datasets.origins import knn_surnames
from namebook.datasets.world import world
from namebook.models.fast_text import FastText
from namebook.predictors.tasks import load_scored
from namebook.recipes.surname_origin import taught, twin_rows
from tools.bench.timing import SIZES, Race, lead


def with_even_prior(peer: FastText, names: pd.Series, trained: pd.Series) -> np.ndarray:
    """fastText's answers with the correction to an even prior. Its timed call does without."""
    odds = peer.predict_proba(names) / trained.value_counts()[peer.classes_].to_numpy()
    return peer.classes_[odds.argmax(axis=1)]


def spliced(starts: pd.Series, ends: pd.Series) -> list[str]:
    """Made-up names, all different, of a random start and a random end."""
    rng, size = np.random.default_rng(0), max(SIZES)
    drawn = (rng.choice(part.to_numpy(), 2 * size) for part in (starts, ends))
    return list(dict.fromkeys(map("".join, zip(*drawn, strict=True))))[:size]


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

    words = test["name"][~test["name"].str.contains(",")].str.split()
    given, last = words.str[0], words.str[-1]
    surnames, names = spliced(last.str[:4], last.str[-4:].str.lower()), spliced(given + " ", last)
    return [
        Race("Surnames", "surname-origin", by_surname.model_.predict, surnames, [on_surnames]),
        Race("Full names", "nationality", by_name.model_.predict, names, [on_names]),
    ]
