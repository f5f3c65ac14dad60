"""The settings of the Chinese-gender predictor, each fitted to people whom it did not train on."""

from itertools import product

import numpy as np
import pandas as pd

from namebook.datasets.chinese_pool import as_units, in_each_form
from namebook.predictors.chinese_gender import ChineseGender, log_mixture, mixture
from namebook.predictors.shares import Trust
from namebook.predictors.weights_file import Weights
from namebook.recipes.trust import fit_trust
from namebook.text import spell

SCRIPTS = ("given", "pinyin")  # the columns of the names, in the order of the rows of `bias`
SCALES, LEANS = np.arange(10, 26) / 10, np.arange(-6, 7) / 10
NOISE = 0.01  # of leans that come this close to the best, the smallest are taken
# The shares of real people whose names may be marked as too improbable, and as foreign.
IMPROBABLE, FOREIGN = 0.005, 0.003
MARGIN = 0.001  # keeps a threshold off a name's very score, where rounding would decide
EVEN = np.array([0.5, 0.5])
UNTUNED = {name: np.array(value) for name, value in Trust(EVEN)._asdict().items()}


def tune(weights: Weights, dev: pd.DataFrame) -> Weights:
    people = dev[dev["source"] != "name2gender"]
    corrections = fit_corrections(weights, people)
    model = ChineseGender({**weights, **corrections})
    populations = [
        (log_mixture(_log_odds(model, rows[script])), (rows["gender"] == "M").to_numpy(int))
        for (_, rows), script in product(people.groupby("source"), SCRIPTS)
    ]
    return {**corrections, **fit_alarms(model, people), **fit_trust(populations, EVEN)}


def fit_corrections(weights: Weights, people: pd.DataFrame) -> Weights:
    """For each script, `scales` that multiply the three log-odds, and `leans` that add to them."""
    model, scales, leans = ChineseGender(weights), [], []
    for script in SCRIPTS:
        log_odds = _log_odds(model, people[script])
        scales.append(_scales(log_odds, (people["gender"] == "M").to_numpy(int)))
        leans.append(_leans(log_odds * scales[-1], people))
    return {"scales": np.array(scales, np.float32), "leans": np.array(leans, np.float32)}


def _scales(log_odds: np.ndarray, labels: np.ndarray) -> tuple:
    """A noisy list makes the younger expert timid. We minimise log loss, with the genders even."""

    def loss(scales: tuple) -> float:
        stated = log_mixture(log_odds * scales)[np.arange(len(labels)), labels]
        return -np.sum(np.bincount(labels, stated) / np.bincount(labels))

    return min(product([1], [1], SCALES), key=loss)


def _leans(log_odds: np.ndarray, people: pd.DataFrame) -> tuple:
    """So that neither gender is missed much more than the other.

    We minimise the squared share missed, summed over the women and the men of each source.
    """
    is_female = (people["gender"] == "F").to_numpy()
    group = people.groupby(["source", "gender"]).ngroup().to_numpy()

    def missed(leans: tuple) -> float:
        is_wrong = (mixture(log_odds + leans)[:, 0] > 0.5) != is_female
        return np.sum((np.bincount(group, is_wrong) / np.bincount(group)) ** 2)

    tried = {leans: missed(leans) for leans in product([0], LEANS, LEANS)}
    enough = min(tried.values()) * (1 + NOISE)
    return min((leans for leans in tried if tried[leans] <= enough), key=np.linalg.norm)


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
