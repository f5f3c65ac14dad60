"""The nationality predictor: one `WordTable` on the pooled corpus."""

import numpy as np
import pandas as pd

from namebook.datasets.countries import countries
from namebook.datasets.world_surnames import world_people
from namebook.models.word_table import WordTable
from namebook.predictors.weights_file import Weights
from namebook.recipes.provenance import provenance
from namebook.recipes.word_roles import role_weights
from namebook.recipes.word_weights import even_weights, tune, tuned, with_labels_even

MODEL = WordTable(bits=19, passes=9, evenness=0.25, dropout=0.7, learning_rate=0.0025)
WITH_INITIALS = 0.25  # of the names are shown once more, as "J. M. García" would be read


def training_rows() -> pd.DataFrame:
    """As `world_people` gives them. Those that are `is_dev` are only tuned on."""
    return world_people()


def fit_weights(rows: pd.DataFrame) -> Weights:
    labelled = rows.assign(label=rows["country"], list=rows["source"])
    train, dev = labelled[~rows["is_dev"]], labelled[rows["is_dev"]]
    shortened = _without_given_names(train.sample(frac=WITH_INITIALS, random_state=0))
    weights = even_weights(MODEL, pd.concat([train, shortened]))
    counts = train["country"][train["is_latin"]].value_counts()
    known = countries().loc[weights["classes"]]
    return {
        **tuned(weights, tune(weights, counts, with_labels_even(dev))),
        **role_weights(train, dev),
        **provenance(rows["read"], rows["country"]),
        "country": known["name"].to_numpy(str),
        "region": known["region"].to_numpy(str),
    }


def _without_given_names(people: pd.DataFrame) -> pd.DataFrame:
    """One surname is left, or at times two, or a surname and its particle."""
    last_two = people["read"].str.extract(r" (\S+ \S+)$", expand=False)
    is_two = last_two.notna() & (np.arange(len(people)) % 2 == 0)
    last = people["read"].str.replace(".* ", "", regex=True).mask(is_two, last_two)
    first = people["read"].str.replace(" .*", "", regex=True)
    return people.assign(read=last.mask(people["is_surname_first"], first))
