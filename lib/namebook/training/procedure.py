"""Split a list by name, choose and calibrate on dev names, test, and then learn from all of it.

The names are dealt into ten parts: one for testing, one for development, and eight for training.
On a short list the parts take turns, so that the report rests on thousands of names.
"""

from collections.abc import Iterable, Iterator
from statistics import mode
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from namebook.cleaning.any_strings import alphabet_of
from namebook.predictors.columns import Inputs
from namebook.predictors.confidence import shift_best
from namebook.predictors.trained import Trained
from namebook.predictors.training_report import LOOKUP, MAJORITY, MODEL
from namebook.probabilities import softmax
from namebook.text import spell
from namebook.training.baselines import Baselines
from namebook.training.calibration import Scored, fit_sharpness, fit_shifts
from namebook.training.descent import Model
from namebook.training.labelled import labelled
from namebook.training.learner import Learner, Recipe
from namebook.training.scoring import report_on

PARTS, ENOUGH_TESTED = 10, 5_000
MOST_SCORES = 5_000_000  # rows times labels, held at once
RECIPE = Recipe()
TRUST = {"leeway": 2.0, "sharpness": 1.0, "lean": 0.0}  # see predictors/shares.py


class Choice(NamedTuple):
    """What is settled on dev names."""

    learning_rate: float
    sharpness: float
    shifts: np.ndarray


def train(names: Inputs, labels: Iterable[Any], recipe: Recipe = RECIPE) -> Trained:
    given = labelled(names, labels)
    learner, baselines = Learner(given.rows, len(given.classes), recipe), Baselines(given.rows)
    devs, tested, pieces = [], [], []
    for train, dev, test in (splits := list(turns(given.rows))):
        dev, emphasis = (
            dev[: MOST_SCORES // learner.classes // len(splits)],
            learner.emphasis(train),
        )
        models = {rate: learner.fit(train, emphasis, rate) for rate in recipe.learning_rates}
        devs.append({rate: learner.scored(model, dev) for rate, model in models.items()})
        choice = choose(devs[-1:])
        answers = _answers(learner, models[choice.learning_rate], choice, test)
        piece, answers[LOOKUP] = baselines.lookup(train, dev, test)
        answers[MAJORITY] = baselines.majority(train)
        tested.append(given.rows.iloc[test].assign(**answers))
        pieces.append(piece)
        del models  # they may be large
    report = report_on(given, pd.concat(tested), mode(pieces))

    choice, everything = choose(devs), np.arange(len(given.rows))
    model = learner.fit(everything, learner.emphasis(everything), choice.learning_rate)
    parts = {
        "classes": given.classes,
        "prior": learner.prior(everything),
        "shifts": choice.shifts,
        "alphabet": alphabet_of(spell(given.rows["name"])),
        "report": np.frombuffer(report.to_json().encode(), np.uint8),
        **{name: np.array(value) for name, value in TRUST.items()},
    }
    return Trained({**learner.as_weights(model, choice.sharpness), **parts})


def turns(rows: pd.DataFrame) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """The places of the train, dev and test rows. Each label's names are dealt out evenly."""
    rng, group = np.random.default_rng(0), rows["group"].to_numpy()
    label = rows.groupby("group")["target"].first().to_numpy()
    part = (np.lexsort((rng.random(len(label)), label)).argsort() % PARTS)[group]
    for turn in range(min(PARTS, -(-ENOUGH_TESTED * PARTS // len(label)))):
        is_test, is_dev = part == turn, part == (turn + 1) % PARTS
        train, dev, test = map(np.flatnonzero, (~is_test & ~is_dev, is_dev, is_test))
        yield train, rng.permutation(dev), test


def choose(devs: list[dict[float, Scored]]) -> Choice:
    """From some turns' dev rows, as scored after training at each learning rate."""
    pooled = {
        rate: Scored(*map(np.concatenate, zip(*(dev[rate] for dev in devs), strict=True)))
        for rate in devs[0]
    }
    _, sharpness, rate = min((*fit_sharpness(dev), rate) for rate, dev in pooled.items())
    return Choice(rate, sharpness, fit_shifts(pooled[rate], sharpness))


def _answers(learner: Learner, model: Model, choice: Choice, test: np.ndarray) -> dict[str, Any]:
    best, confidence = [], []
    for batch in np.array_split(test, len(test) * learner.classes // MOST_SCORES + 1):
        scores = np.float32(choice.sharpness) * learner.scores(model, batch)
        shift_best(scores, choice.shifts)
        best.append(scores.argmax(axis=1))
        confidence.append(softmax(scores).max(axis=1))
    return {MODEL: np.concatenate(best), "confidence": np.concatenate(confidence)}
