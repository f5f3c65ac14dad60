"""The table that tells surnames, given names and other words apart, for `predictors.word_roles`."""

import numpy as np
import pandas as pd
from sklearn.base import clone

from namebook.cleaning.person_names import read_names
from namebook.cleaning.surname_words import end_words
from namebook.datasets.non_names import non_names
from namebook.models.word_table import WordTable
from namebook.predictors.engine import engine_weights
from namebook.predictors.weights_file import Weights
from namebook.predictors.word_roles import WordRoles
from namebook.text import spell

MODEL = WordTable(width=4, bits=19, passes=1, variety=0, dropout=0.3, learning_rate=0.1)
SURNAME_FIRST = 0.15  # the share of names that we expect to come that way round
FALSE_ALARMS = 0.003  # of real names, taken for two people or for no name


def role_weights(train: pd.DataFrame, dev: pd.DataFrame) -> Weights:
    """Both have people's `name`, the name as `read`, and whether it `is_surname_first`."""
    train = train[train["read"].str.contains(" ")]
    names, is_first = spell(train["read"]), train["is_surname_first"].to_numpy()
    words = end_words(names, is_first).tolist() + end_words(names, ~is_first).tolist()
    others = [cell for cell in non_names(len(train) // 2, words) if " " not in cell]
    kinds = np.repeat(["surname", "given", "other"], [len(train), len(train), len(others)])
    model = clone(MODEL).fit(words + others, kinds)
    given, other, surname = (model.table_ @ model.projection_).T
    odds = np.column_stack([surname - given, other - (surname + given) / 2])
    table = engine_weights(odds, np.eye(2), model.longest, step=0.05)
    weights = {f"roles/{name}": part for name, part in table.items()}
    weights["roles/by_word"] = np.array(True)

    roles, dev = WordRoles(weights), dev[dev["read"].str.contains(" ")]
    everyone = spell(dev["read"]), np.arange(len(dev))
    leads = roles.lead_of_first(*everyone)
    wrong_way = np.where(dev["is_surname_first"], -leads, leads)

    def mistakes(bar: float) -> float:
        missed = np.mean(-wrong_way <= bar)
        return SURNAME_FIRST * missed + (1 - SURNAME_FIRST) * np.mean(wrong_way > bar)

    read = read_names(spell(dev["name"]))
    at_seams = roles.lead_at_seam(read, np.flatnonzero(read.seams))
    return weights | {
        "roles/first_lead": np.array(min(np.arange(0, 8, 0.25), key=mistakes)),
        "roles/other_lead": np.quantile(roles.lead_of_other(*everyone), 1 - FALSE_ALARMS),
        "roles/seam_lead": np.quantile(np.append(at_seams, 0), 1 - FALSE_ALARMS),
    }
