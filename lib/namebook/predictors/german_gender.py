"""`namebook.load("german-gender")`: the grammatical gender of a German noun, f, m or n."""

from typing import Any

import numpy as np
import pandas as pd

from namebook.predictors import engine, status
from namebook.predictors.base import Answers, Predictor
from namebook.predictors.german_words import read_nouns
from namebook.text import Spelling

ARTICLES = {"f": "die", "m": "der", "n": "das"}


class GermanGender(Predictor):
    """Takes nouns in the singular. `annotate` adds the `article`: der, die or das."""

    def _answer(self, names: Spelling) -> Answers:
        nouns, statuses = read_nouns(names)
        probabilities = engine.softmax(engine.scores(self.weights, nouns))

        def details() -> dict[str, Any]:
            articles = pd.array([ARTICLES[gender] for gender in self.classes_], dtype="str")
            best = np.where(statuses == status.OK, probabilities.argmax(axis=1), -1)
            return {"article": articles.take(best, allow_fill=True)}

        return Answers(probabilities, statuses, details)
