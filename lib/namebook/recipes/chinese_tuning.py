"""The settings of the Chinese-gender predictor, each fitted to people whom it did not train on."""

from itertools import product

import numpy as np
import pandas as pd

from namebook.datasets.chinese_pool import as_units, in_each_form
from namebook.predictors.chinese_gender import ChineseGender, mixture
from namebook.predictors.shares import Trust
from namebook.predictors.weights_file import Weights
from namebook.recipes.trust import fit_trust
from namebook.text import spell

SCRIPTS = ("given", "pinyin")  # the columns of the names, in the order of the rows of `bias`
LEANS = np.arange(-6, 7) / 10
NOISE = 0.02  # of leans that come this close to the best, the smallest are taken
# The shares of real people whose names may be marked as too improbable, and as foreign.
IMPROBABLE, FOREIGN = 0.005, 0.003
MARGIN = 0.001  # keeps a threshold off a name's very score, where rounding would decide
EVEN = np.array([0.5, 0.5])
UNTUNED = {name: np.array(value) for name, value in Trust(EVEN)._asdict().items()}


def tune(weights: Weights, dev: pd.DataFrame) -> Weights:
    people = dev[dev["source"] != "name2gender"]
    leans = fit_leans(weights, people)
    model = ChineseGender({**weights, **leans})
    populations = [
        (np.log(mixture(_log_odds(model, rows[script]))), (rows["gender"] == "M").to_numpy(int))
        for (_, rows), script in product(people.groupby("source"), SCRIPTS)
    ]
    return {**leans, **fit_alarms(model, people), **fit_trust(populations, EVEN)}


def fit_leans(weights: Weights, people: pd.DataFrame) -> Weights:
    """What to add to each expert's log-odds of F, so that neither gender is missed much more.

    We minimise the squared share missed, summed over the women and the men of each source.
    """
    model, is_female = ChineseGender(weights), (people["gender"] == "F").to_numpy()
    group = people.groupby(["source", "gender"]).ngroup().to_numpy()

    def best(log_odds: np.ndarray) -> tuple:
        def missed(leans: tuple) -> float:
            is_wrong = (mixture(log_odds + leans)[:, 0] > 0.5) != is_female
            return np.sum((np.bincount(group, is_wrong) / np.bincount(group)) ** 2)

        tried = {leans: missed(leans) for leans in product([0], LEANS, LEANS)}
        enough = min(tried.values()) * (1 + NOISE)
        return min((leans for leans in tried if tried[leans] <= enough), key=np.linalg.norm)

    found = [best(_log_odds(model, people[script])) for script in SCRIPTS]
    return {"leans": np.array(found, dtype=np.float32)}


def fit_alarms(model: ChineseGender, people: pd.DataFrame) -> Weights:
    """How improbable a name may be, by script and by type, and how foreign a word may look."""
    forms = in_each_form(people)
    typed = ["Given name", "Full name", "Pinyin, given name", "Pinyin, surname last"]
    units = [model.finder.read(spell(forms[form])) for form in typed]
    least = [np.quantile(model.finder(each).odds, IMPROBABLE, method="lower") for each in units]
    most = np.quantile(model.foreignness(units[-1]), 1 - FOREIGN, method="higher")
    return {
        "least_odds": np.reshape(least, (2, 2)) - MARGIN,
        "most_foreign": np.array(most + MARGIN),
    }


def _log_odds(model: ChineseGender, given: pd.Series) -> np.ndarray:
    return model.log_odds(spell(as_units(given)))
