"""Fit the engine's table to some rows of a list. `tools/bench/train_tuning.py` tries the recipe."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from namebook.ngrams import sum_rows
from namebook.predictors import engine
from namebook.predictors.trained import damping
from namebook.predictors.weights_file import Weights
from namebook.string_ngrams import ACCENT, ENDING, KINDS, LONGEST_RUN, RUN, WORD, string_features
from namebook.text import spell
from namebook.training.calibration import Scored
from namebook.training.descent import SAMPLED, Draws, Examples, Model, descend

MOST_BITS, MOST_CELLS = 22, 2**25  # of the table
MOST_PROBED = 40_000  # names from which the emphasis is learned
FIRST_SQUARE = 0.3  # of Adagrad: it softens a feature's first steps


class Recipe(NamedTuple):
    """A name with n rows is shown n ** `repeats` times a pass, and a share `plain` unaccented.

    `probes` are the single passes that learn the emphasis. With more labels than `widest`, the
    table has that many columns. It has `room` rows or more for each feature, so that few share
    one, and its numbers are rounded to `step`. The bias starts at `first_bias` times the log-prior.
    """

    learning_rates: tuple[float, ...] = (0.25, 0.5, 1.0, 2.0)
    passes: int = 5
    probes: int = 3
    emphasis_rate: float = 0.1
    repeats: float = 0.5
    plain: float = 0.2
    first_bias: float = 0.6
    room: int = 8
    widest: int = 128
    step: float = 0.05


class Learner:
    """Holds the features of all `rows`, as `labelled` gives them. A `part` is some rows' places."""

    def __init__(self, rows: pd.DataFrame, classes: int, recipe: Recipe) -> None:
        self.recipe, self.classes, self.width = recipe, classes, min(classes, recipe.widest)
        names = spell(rows["name"])
        buckets, kinds, bounds = string_features(names, MOST_BITS)
        wanted = (recipe.room * int(_is_used(buckets, MOST_BITS).sum())).bit_length()
        self.bits = min(wanted, MOST_BITS, (MOST_CELLS // self.width).bit_length() - 1)
        buckets >>= MOST_BITS - self.bits
        self.is_used = _is_used(buckets, self.bits)  # only these rows are held while it learns
        slots = (self.is_used.cumsum() - 1).astype(np.uint32)[buckets]
        targets = rows["target"].to_numpy(np.int64, copy=True)
        self.examples = Examples(slots, kinds, bounds, damping(names), targets)
        self.kind_shares = np.array([np.count_nonzero(kinds == k) for k in range(KINDS)]) / len(
            kinds
        )
        self.unit_rate = (len(slots) / len(names)) ** -0.5 / self.examples.damping.mean()
        of_name = rows.groupby("group")["count"].transform("sum").to_numpy()
        self.weights = rows["weight"].to_numpy()
        self.showings = rows["count"].to_numpy() * of_name ** (recipe.repeats - 1)
        self.groups = rows["group"].to_numpy()

    def emphasis(self, part: np.ndarray) -> np.ndarray:
        """How fast each kind of feature should learn: endings for nouns, accents for countries."""
        rng, emphasis = np.random.default_rng(0), np.ones(KINDS)
        emphasis[RUN : RUN + LONGEST_RUN] = 0.7 ** np.arange(LONGEST_RUN)
        emphasis[ENDING:ACCENT], emphasis[ACCENT:WORD], emphasis[WORD] = 1.5, 4, 2
        for _ in range(self.recipe.probes):
            order = self._shown(part, self.showings, rng)
            once = np.sort(np.unique(self.groups[order], return_index=True)[1])[:MOST_PROBED]
            model, draws = self._start(part, rng)
            emphasis *= self._pass(model, draws, order[once], emphasis, 1, rng, is_probe=True)
        return emphasis

    def fit(self, part: np.ndarray, emphasis: np.ndarray, learning_rate: float) -> Model:
        rng, passes = np.random.default_rng(0), self.recipe.passes
        model, draws = self._start(part, rng)
        for done in range(passes):
            rate = learning_rate * min(1, 2 * (1 - done / passes))
            self._pass(model, draws, self._shown(part, self.showings, rng), emphasis, rate, rng)
        return model

    def scores(self, model: Model, part: np.ndarray) -> np.ndarray:
        slots, _, bounds, damped, _ = self.examples
        sizes = bounds[part + 1] - bounds[part]
        own_bounds = np.append(0, sizes.cumsum())
        places = np.arange(own_bounds[-1]) + np.repeat(bounds[part] - own_bounds[:-1], sizes)
        sums = sum_rows(model.table, slots[places], own_bounds) * damped[part, None]
        return (sums @ model.codes.T if len(model.codes) else sums) + model.bias

    def scored(self, model: Model, part: np.ndarray) -> Scored:
        return Scored(self.scores(model, part), self.examples.targets[part], self.weights[part])

    def prior(self, part: np.ndarray) -> np.ndarray:
        """The labels' shares of what is shown. One that `part` lacks gets half a row."""
        shown = np.bincount(self.examples.targets[part], self.showings[part], self.classes) + 0.5
        return shown / shown.sum()

    def as_weights(self, model: Model, sharpness: float) -> Weights:
        projection = model.codes.T if len(model.codes) else np.eye(self.classes)
        step = self.recipe.step / np.linalg.norm(projection, axis=1).mean()
        rounded = engine.engine_weights(model.table, sharpness * projection, LONGEST_RUN, step)
        table = np.zeros((2**self.bits, self.width), np.int8)
        table[self.is_used] = rounded["table"]
        bias = (sharpness * model.bias).astype(np.float32)
        marks = {"any_string": np.array(True), "longest": np.array(LONGEST_RUN, np.int64)}
        projection = np.ascontiguousarray(rounded["projection"])
        return {"table": table, "projection": projection, "bias": bias, **marks}

    def _start(self, part: np.ndarray, rng: np.random.Generator) -> tuple[Model, Draws]:
        prior, coded = self.prior(part), self.classes * (self.classes > self.width)
        table = np.zeros((np.count_nonzero(self.is_used), self.width), np.float32)
        codes = rng.choice(np.array([-1, 1], np.float32), (coded, self.width)) / np.float32(
            self.width**0.5
        )
        squares = np.full(len(table), FIRST_SQUARE, np.float32), np.ones(self.classes, np.float32)
        chances = prior**0.5 / (prior**0.5).sum()
        drawn = rng.choice(self.classes, 100_003 * bool(coded), p=chances)
        draws = Draws(drawn, np.log(SAMPLED * chances).astype(np.float32))
        return Model(
            table, codes, (self.recipe.first_bias * np.log(prior)).astype(np.float32), *squares
        ), draws

    def _shown(self, part: np.ndarray, times: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """In random order, each row as often as `times` says, on average."""
        reached = np.floor(np.append(0, times[part].cumsum()) + rng.random()).astype(int)
        return rng.permutation(np.repeat(part, np.diff(reached)))

    def _pass(
        self,
        model: Model,
        draws: Draws,
        order: np.ndarray,
        emphasis: np.ndarray,
        rate: float,
        rng: np.random.Generator,
        is_probe: bool = False,
    ) -> np.ndarray:
        rates = (rate * self.unit_rate * emphasis / (emphasis @ self.kind_shares)).astype(
            np.float32
        )
        is_plain = rng.random(len(order)) < self.recipe.plain
        emphasis_rate = self.recipe.emphasis_rate * is_probe
        return descend(model, self.examples, order, is_plain, draws, rates, emphasis_rate)


def _is_used(buckets: np.ndarray, bits: int) -> np.ndarray:
    is_used = np.zeros(2**bits, bool)
    is_used[buckets] = True
    return is_used
