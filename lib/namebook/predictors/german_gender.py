"""`namebook.load("german-gender")`: the grammatical gender of a German noun, f, m or n."""

from typing import Any

from namebook.cleaning.german_words import fold, read_nouns
from namebook.predictors import engine
from namebook.predictors.base import Answers, Predictor
from namebook.text import Spelling

ARTICLES = {"f": "die", "m": "der", "n": "das"}


class GermanGender(Predictor):
    """Takes nouns in the singular. `annotate` adds the `article`: der, die or das."""

    fold = fold

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        nouns, statuses = read_nouns(names)
        return Answers(engine.scores(self.weights, nouns), statuses)

    def _glosses(self) -> dict[str, Any]:
        return {"article": [ARTICLES[gender] for gender in self.classes_]}
