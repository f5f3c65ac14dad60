"""`namebook.load("nationality")`: the countries in which a full name is usually found."""

from typing import Any

from namebook.cleaning.person_names import fold, read_names
from namebook.predictors import engine
from namebook.predictors.base import Answers, Predictor
from namebook.predictors.tasks import TASKS
from namebook.text import Spelling


class Nationality(Predictor):
    """Takes full names in Latin letters, and answers with ISO 3166-1 alpha-2 codes.

    Every country is equally likely beforehand. Each method takes `countries`, the only codes to
    answer with, and `prior`, a weight for each code that can occur.
    `annotate` adds the `country`'s name and its `region`.
    """

    fold = fold
    among = TASKS["nationality"].among

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        read, statuses = read_names(names)
        scores = engine.scores(self.weights, read)
        scores += self.weights["bias"]
        return Answers(scores, statuses)

    def _glosses(self) -> dict[str, Any]:
        return {part: self.weights[part] for part in ("country", "region")}
