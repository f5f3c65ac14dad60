"""`namebook.load("chinese-gender")`: how a Chinese given name is usually labelled, F or M."""

from typing import Any

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.chinese_units import FIRST_SYLLABLE, JOINED, Units, fold
from namebook.cleaning.folding import Folding
from namebook.predictors import engine
from namebook.predictors.base import Answers, Predictor
from namebook.predictors.chinese_surnames import Split, SurnameFinder, is_pinyin
from namebook.predictors.columns import text_column, word_list, words_at
from namebook.predictors.weights_file import Weights
from namebook.text import Spelling

FULL_SHARE = {"auto": 0.5, "full": 1.0, "given": 0.0}
SCRIPTS = word_list(["", "characters", "pinyin"])


class ChineseGender(Predictor):
    """Takes full or given names, in simplified or traditional characters, pinyin or Wade-Giles.

    Each method takes `name_type`: "full", "given", or "auto" to judge each name for itself.
    `annotate` adds the `surname` and the `given` name as they were read, and the `script`.
    """

    fold = fold

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        self.finder = SurnameFinder(weights)
        self._scales = weights.get("scales", np.ones((2, 3)))
        self._bias = weights["bias"] * self._scales + weights.get("leans", 0)
        syllables = weights["syllables"].tolist()
        letters = dict(enumerate(syllables, FIRST_SYLLABLE))
        self._written = Folding(lambda unit: unit.translate(letters), max(map(len, syllables)))

    def log_odds(self, given: Spelling) -> np.ndarray:
        """What `mixture` takes, for given names as units."""
        script = is_pinyin(given)
        scores = engine.scores(self.weights, given) * self._scales.take(script, axis=0)
        return np.add(scores, self._bias.take(script, axis=0), dtype=float)

    def foreignness(self, units: Units) -> np.ndarray:
        """For each name in Latin letters, how foreign its most foreign word looks."""
        names, found = units.names, np.full(len(units.names), -np.inf)
        owner = np.repeat(np.arange(len(names)), names.lengths)
        starts = np.flatnonzero((units.gaps > JOINED) | (np.diff(owner, prepend=-1) > 0))
        words = Spelling(names.points, np.append(starts, len(owner)))
        own = {part: self.weights[f"foreign_{part}"] for part in ("table", "projection", "longest")}
        np.maximum.at(found, owner[starts], engine.scores(own, words)[:, 0].astype(float))
        return np.where(is_pinyin(names), found, -np.inf)

    def _settings(self, name_type: str = "auto") -> tuple:
        if name_type not in FULL_SHARE:
            raise ValueError(f"name_type must be one of {list(FULL_SHARE)}, not {name_type!r}.")
        return (FULL_SHARE[name_type],)

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        return self._answer_read(self.finder.read(names), *settings)

    def _answer_read(self, units: Units, *settings: Any) -> Answers:
        split = self.finder(units, *settings)

        def details() -> dict[str, Any]:
            script = np.where(is_pinyin(units.names), 2, units.names.lengths > 0)
            return {
                "surname": text_column(self._written(split.surnames)),
                "given": text_column(self._written(split.given)),
                "script": words_at(SCRIPTS, script),
            }

        scores = log_mixture(self.log_odds(split.given))
        return Answers(scores, units.statuses, details, lambda: self._remarks(units, split))

    def _remarks(self, units: Units, split: Split) -> np.ndarray | int:
        if "least_odds" not in self.weights:  # format 1
            return status.OK
        in_pinyin, is_full = is_pinyin(units.names), split.surnames.lengths > 0
        is_unlikely = split.odds < self.weights["least_odds"][1 * in_pinyin, 1 * is_full]
        if in_pinyin.any():
            is_unlikely |= self.foreignness(units) > self.weights["most_foreign"]
        return np.where(is_unlikely, status.UNLIKELY, status.OK)


def log_mixture(scores: np.ndarray) -> np.ndarray:
    return np.log(mixture(scores).clip(min=1e-300))


def mixture(scores: np.ndarray) -> np.ndarray:
    """P(F) and P(M), from the log-odds of an older name, and of F by each expert."""
    is_older, older, younger = 1 / (1 + np.exp(-scores.T))
    female = is_older * older + (1 - is_older) * younger
    return np.column_stack([female, 1 - female])
