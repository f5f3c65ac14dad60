"""The tables of the predictor's `SurnameFinder`, for characters and for pinyin."""

import numpy as np
import pandas as pd

from namebook.datasets.chinese_pool import as_units
from namebook.datasets.released import released_counts, released_surname_shares
from namebook.datasets.surnames import population_surnames, surname_readings
from namebook.predictors.chinese_surnames import FIRST, LATER, LONGEST, SURNAME, WHOLE, pair_key
from namebook.predictors.weights_file import Weights
from namebook.text import spell

# The dictionary also lists curiosities such as 朱文, so the well-known compounds get extra weight.
WELL_KNOWN = "欧阳 司马 司徒 上官 诸葛 皇甫 东方 慕容 令狐 夏侯 尉迟 南宫 公孙 宇文 申屠 端木"


def surname_weights(train: pd.DataFrame) -> Weights:
    surnames = _surname_shares()
    singles, compounds = (surnames[surnames.index.str.len() == size] for size in (1, 2))
    scripts = [pd.Series(as_units(train[column])) for column in ("given", "pinyin")]
    given = pd.concat(scripts)
    given = given[given != ""]
    lengths = given.str.len()
    known = "".join([*given.unique(), *surnames.index, *as_units(released_counts().index)])
    units = pd.Index(sorted(set(known)))

    roles = {
        WHOLE: given[lengths == 1],
        FIRST: given[lengths > 1].str[0],
        LATER: given[lengths > 1].str[1:].map(list).explode(),
    }
    odds = np.empty((4, len(units) + 1))  # the last column is for unknown units
    unlisted = singles.min() / 100
    odds[SURNAME] = [*singles.reindex(units, fill_value=unlisted), unlisted]
    for role, seen in roles.items():
        counts = np.append(seen.value_counts().reindex(units, fill_value=0), 0) + 0.5
        odds[role] = counts / (counts.sum() / len(scripts))

    length_counts = np.bincount(lengths.clip(upper=LONGEST), minlength=LONGEST + 1) + 1
    pairs = spell(compounds.index)
    return {
        "units": spell(units).points,
        "unit_odds": np.log(odds, dtype=np.float32),
        "length_odds": np.log(length_counts / length_counts.sum(), dtype=np.float32),
        "compounds": pair_key(pairs.point_at(0), pairs.point_at(1)),
        "compound_odds": np.log(compounds.to_numpy(), dtype=np.float32),
    }


def _surname_shares() -> pd.Series:
    """By units, in order: mostly the population's shares, with room for CCNC's and any listed."""
    readings = surname_readings()
    listed = pd.Series(1 / len(readings), readings.index)
    counted = [0.9 * population_surnames(), 0.09 * released_surname_shares()]
    shares = pd.concat([*counted, 0.01 * listed, pd.Series(2e-4, WELL_KNOWN.split())])
    spoken = readings.reindex(shares.index).fillna("")
    units = as_units(shares.index) + as_units(spoken)
    return pd.concat([shares, shares]).groupby(units).sum().drop("")
