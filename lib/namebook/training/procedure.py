"""First version."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from namebook.predictors import engine
from namebook.predictors.columns import Inputs
from namebook.predictors.trained import Trained
from namebook.predictors.training_report import LOOKUP, MAJORITY, MODEL
from namebook.probabilities import softmax
from namebook.text import spell
from namebook.training.labelled import labelled
from namebook.training.learning import learn
from namebook.training.scoring import report_on


def train(names: Inputs, labels: Iterable[Any]) -> Trained:
    given = labelled(names, labels)
    rows, classes = given.rows, len(given.classes)
    is_test = np.random.default_rng(0).permutation(rows["group"].max() + 1)[rows["group"]] % 5 == 0
    rest, test = rows[~is_test], rows[is_test].copy()
    stated = softmax(engine.scores(learn(rest, classes), spell(test["name"])))
    test[MODEL], test["confidence"] = stated.argmax(axis=1), stated.max(axis=1)
    test[MAJORITY] = rest.groupby("target")["count"].sum().idxmax()
    endings = rest.groupby(rest["name"].str[-3:])["target"].agg(lambda t: t.mode()[0])
    test[LOOKUP] = test["name"].str[-3:].map(endings).fillna(test[MAJORITY])
    report = report_on(given, test, "last 3 characters")
    counts = np.bincount(rows["target"], rows["count"])
    parts = {"classes": given.classes, "prior": counts / counts.sum()}
    parts |= {"leeway": 1.4, "sharpness": 1.0, "lean": 0.0}
    parts["report"] = np.frombuffer(report.to_json().encode(), np.uint8)
    return Trained({**learn(rows, classes), **{name: np.array(x) for name, x in parts.items()}})
