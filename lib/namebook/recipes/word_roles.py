"""The table that tells surnames from given names, for `predictors.word_roles`."""

import numpy as np
import pandas as pd

from namebook.cleaning.person_names import read_names
from namebook.cleaning.surname_words import end_words
from namebook.models.word_table import WordTable
from namebook.predictors.engine import engine_weights
from namebook.predictors.weights_file import Weights
from namebook.predictors.word_roles import WordRoles
from namebook.text import spell

MODEL = WordTable(width=4, bits=19, passes=1, variety=0, dropout=0.3, learning_rate=0.1)
SURNAME_FIRST = 0.15  # the share of names that we expect to come that way round
FALSE_ALARMS = 0.003  # of single names with a comma, taken for two


def role_weights(train: pd.DataFrame, dev: pd.DataFrame) -> Weights:
    """Both have people's `name`, the name as `read`, and whether it `is_surname_first`."""
    train = train[train["read"].str.contains(" ")]
    names, is_first = spell(train["read"]), train["is_surname_first"].to_numpy()
    words = end_words(names, is_first).tolist() + end_words(names, ~is_first).tolist()
    model = MODEL.fit(words, np.repeat([True, False], len(train)))
    odds = model.table_ @ np.diff(model.projection_)
    table = engine_weights(odds, np.ones((1, 1)), model.longest, step=0.05)
    weights = {f"roles/{name}": part for name, part in table.items()}
    weights["roles/by_word"] = np.array(True)

    roles, dev = WordRoles(weights), dev[dev["read"].str.contains(" ")]
    leads = roles.lead_of_first(spell(dev["read"]), np.arange(len(dev)))
    wrong_way = np.where(dev["is_surname_first"], -leads, leads)

    def mistakes(bar: float) -> float:
        missed = np.mean(-wrong_way <= bar)
        return SURNAME_FIRST * missed + (1 - SURNAME_FIRST) * np.mean(wrong_way > bar)

    read = read_names(spell(dev["name"]))
    at_seams = roles.lead_at_seam(read, np.flatnonzero(read.seams))
    return weights | {
        "roles/first_lead": np.array(min(np.arange(0, 8, 0.25), key=mistakes)),
        "roles/seam_lead": np.quantile(np.append(at_seams, 0), 1 - FALSE_ALARMS),
    }
