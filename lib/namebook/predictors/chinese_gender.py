"""`namebook.load("chinese-gender")`: how a Chinese given name is usually labelled, F or M."""

from typing import Any

import numpy as np

from namebook.cleaning.chinese_units import FIRST_SYLLABLE, LAST_SYLLABLE, UnitReader, fold
from namebook.cleaning.folding import Folding
from namebook.predictors import engine
from namebook.predictors.base import Answers, Predictor
from namebook.predictors.chinese_surnames import SurnameFinder
from namebook.predictors.columns import text_column, words_at
from namebook.predictors.weights_file import Weights
from namebook.text import Spelling


class ChineseGender(Predictor):
    """Takes full or given names, in simplified or traditional characters or in pinyin.

    Each method takes `name_type`: "full", "given", or "auto" to judge each name for itself.
    `annotate` adds the `surname` and the `given` name as they were read, and the `script`.
    """

    fold = fold

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        syllables = weights["syllables"].tolist()
        self._units = UnitReader(syllables)
        self._split = SurnameFinder(weights)
        letters = dict(enumerate(syllables, FIRST_SYLLABLE))
        self._written = Folding(lambda unit: unit.translate(letters), max(map(len, syllables)))

    def _settings(self, name_type: str = "auto") -> tuple:
        return (name_type,)

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        units = self._units(names)
        surnames, given = self._split(units, *settings)
        first = units.names.point_at(0)
        is_pinyin = (first >= FIRST_SYLLABLE) & (first <= LAST_SYLLABLE)
        scores = engine.scores(self.weights, given) + self.weights["bias"].take(is_pinyin, axis=0)

        def details() -> dict[str, Any]:
            return {
                "surname": text_column(self._written(surnames)),
                "given": text_column(self._written(given)),
                "script": words_at(["", "characters", "pinyin"], np.where(is_pinyin, 2, first > 0)),
            }

        stated = mixture(scores.astype(float))
        return Answers(np.log(stated.clip(min=1e-300)), units.statuses, details)


def mixture(scores: np.ndarray) -> np.ndarray:
    """P(F) and P(M), from the log-odds of an older name, and of F by each expert."""
    is_older, older, younger = 1 / (1 + np.exp(-scores.T))
    female = is_older * older + (1 - is_older) * younger
    return np.column_stack([female, 1 - female])
