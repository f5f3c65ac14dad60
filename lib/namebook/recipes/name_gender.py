"""The name-gender predictor: a network on made-up people, and a copy of the Chinese predictor."""

import numpy as np
import pandas as pd
from scipy import optimize, special

from namebook.cleaning.name_slots import read_slots
from namebook.cleaning.person_names import as_read
from namebook.datasets.gender_pool import gender_pool
from namebook.datasets.gendered_people import gendered_people
from namebook.datasets.made_up_people import made_up_people
from namebook.predictors.name_gender import NameGender
from namebook.predictors.slot_network import NO_NAME, SHARPNESS, signals
from namebook.predictors.tasks import weights_path
from namebook.predictors.weights_file import Weights, read_weights
from namebook.recipes.provenance import provenance
from namebook.recipes.slot_network import Settings, fit_network, network_weights
from namebook.recipes.trust import fit_trust
from namebook.recipes.word_roles import role_weights
from namebook.recipes.word_weights import FALSE_ALARMS
from namebook.text import spell

MADE_UP, SETTINGS = 5_000_000, Settings()
EVEN = np.array([0.5, 0.5])


def training_rows() -> pd.DataFrame:
    """The pool, and the people that are `is_dev`, who are only tuned on."""
    dev = gendered_people().dev.drop(columns=["in_full", "key"]).assign(is_inflected=False)
    pool = gender_pool().fillna({"gender": ""})  # most surnames have none
    return pd.concat([pool.assign(is_dev=False), dev.assign(is_dev=True)])


def fit_weights(rows: pd.DataFrame) -> Weights:
    pool = rows[~rows["is_dev"]]
    table, layers = fit_network(made_up_people(pool, MADE_UP), SETTINGS)
    return finished(network_weights(table, layers, SETTINGS), rows)


def finished(network: Weights, rows: pd.DataFrame) -> Weights:
    """Adds all that a predictor needs beside its network, and tunes it."""
    people, dev = rows[rows["source"] == "People"], rows[rows["is_dev"]]
    chinese = read_weights(weights_path("chinese-gender"))
    weights = {
        **network,
        **_calibrated(network, dev),
        **role_weights(_in_order(people), _in_order(dev.dropna(subset="given"))),
        **{f"chinese/{name}": part for name, part in chinese.items()},
        **provenance(rows["name"], rows["gender"]),
        "classes": np.array(["F", "M"]),
    }
    untuned = {"prior": EVEN, "leeway": 1, "sharpness": 1, "lean": 0}
    predictor = NameGender(weights | {name: np.array(each) for name, each in untuned.items()})
    stated = predictor.predict_proba(dev["name"])
    is_scored, is_man = ~np.isnan(stated[:, 0]), (dev["gender"] == "M").to_numpy(int)
    regions = [(dev["region"] == each).to_numpy() & is_scored for each in dev["region"].unique()]
    return {**weights, **fit_trust([(np.log(stated[r]), is_man[r]) for r in regions], EVEN)}


def dev_weights(dev: pd.DataFrame) -> np.ndarray:
    """Every region weighs the same, and in each country its women as much as its men."""
    pairs = pd.crosstab(dev["country"].array, dev["gender"].array).min(axis="columns")
    alike = dev.groupby(["country", "gender"])["name"].transform("size")
    weight = dev["country"].map(pairs) / alike
    return (weight / weight.groupby(dev["region"].array).transform("sum")).fillna(0).to_numpy()


def _calibrated(network: Weights, dev: pd.DataFrame) -> Weights:
    found = signals(network, read_slots(spell(dev["name"])))
    margin, weight = found.female * np.where(dev["gender"] == "F", 1, -1), dev_weights(dev)

    def loss(sharpness: float) -> float:
        return -weight @ special.log_expit(np.exp(sharpness) * margin)

    bias = network["output_bias"].copy()
    bias[SHARPNESS] = optimize.minimize_scalar(loss, bounds=(-1, 1)).x
    bar = max(0, np.quantile(found.outputs[:, NO_NAME], 1 - FALSE_ALARMS))
    return {"output_bias": bias, "most_no_name": np.array(bar)}


def _in_order(people: pd.DataFrame) -> pd.DataFrame:
    """As `role_weights` takes them."""
    read = as_read(people["given"] + " " + people["surname"])
    return people.assign(read=read, is_surname_first=False)
