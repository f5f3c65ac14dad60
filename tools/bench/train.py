"""`namebook.train` against fastText, and its cost on long lists."""

import itertools
import tempfile
import time
from pathlib import Path

import pandas as pd

import namebook
from namebook.datasets.nana import nana
from namebook.metrics.calibration import confidence_error
from namebook.models.fast_text import FastText
from namebook.predictors.trained import Trained
from namebook.report.phrases import count
from tools.bench.own_lists import own_lists
from tools.bench.record import Tables
from tools.bench.timing import lead

RUNS, EPOCHS = [(1, 3), (1, 5), (2, 5), (3, 6)], [5, 15, 40]  # what fastText chooses from
LONG_LISTS = [(100_000, 2), (100_000, 24), (100_000, 128), (100_000, 5_000), (1_000_000, 24)]


def tuned_fast_text(train: pd.DataFrame, dev: pd.DataFrame) -> FastText:
    """The best on the dev rows, which our model does not get. It reads names in lower case."""
    models = (
        FastText(*run, epochs=epochs, learning_rate=0.5, buckets=200_000).fit(
            train["key"], train["label"]
        )
        for run, epochs in itertools.product(RUNS, EPOCHS)
    )
    return max(models, key=lambda model: model.score(dev["key"], dev["label"]))


def race(title: str, train: pd.DataFrame, test: pd.DataFrame, peer: FastText) -> dict[str, str]:
    """Both learn from `train`. Calibration is that of the final predictor, on the test rows."""
    ours = namebook.train(train["name"], train["label"])
    found = ours.annotate(test["name"])
    answers, answered = found["label"].fillna("no answer"), found["label"].notna()
    error = confidence_error((answers == test["label"])[answered], found["probability"][answered])
    return {
        **lead(title, test["label"], answers, peer.predict(test["key"]), "accuracy", test["key"]),
        "Training rows": count(len(train)),
        "Calibration error": f"{error.value:.3f}",
    }


def cost(people: pd.DataFrame, size: int, labels: int) -> dict[str, str]:
    """The commonest nationalities, and "other". For thousands, a name's end divides them."""
    rows = people.sample(size, replace=size > len(people), random_state=0)
    label = rows["demonym"] + (rows["name"].str[-2:] if labels > 200 else "")
    label = label.where(label.isin(label.value_counts().index[: labels - 1]), "other")
    start = time.process_time()
    model = namebook.train(rows["name"], label)
    return {
        "Rows": count(size),
        "Labels": count(len(model.classes_)),
        "Processor seconds": f"{time.process_time() - start:.0f}",
        "File, MB": f"{file_size(model) / 1e6:.1f}",
        "Accuracy": f"{model.report.accuracy:.1%}",
        "Calibration error": f"{model.report.calibration_error:.3f}",
    }


def file_size(model: Trained) -> int:
    with tempfile.TemporaryDirectory() as folder:
        model.save(file := Path(folder, "model.npz"))
        return file.stat().st_size


def tables() -> Tables:
    lists = own_lists()
    leads = [
        race(title, train, test, tuned_fast_text(train, dev)) for title, (train, dev, test) in lists
    ]
    people = pd.concat(nana())
    return {"own-lists": leads, "training": [cost(people, *sizes) for sizes in LONG_LISTS]}
