"""`namebook.load("surname-origin")`: which of 25 languages a surname usually comes from."""

from typing import Any

from namebook.cleaning.folding import Folding
from namebook.cleaning.person_names import fold
from namebook.cleaning.surname_words import read_surnames
from namebook.predictors import engine
from namebook.predictors.base import Answers, Predictor
from namebook.predictors.columns import text_column
from namebook.predictors.tasks import TASKS
from namebook.text import Spelling

unaccented = Folding(lambda sign: sign if sign.isascii() else "", widest=1)


class SurnameOrigin(Predictor):
    """Takes surnames in Latin letters, or full names that end in one.

    Every origin is equally likely beforehand. Each method takes `origins`, the only labels to
    answer with, and `prior`, a weight for each label that can occur.
    `annotate` adds the `surname` as it was read, without its accents.
    """

    fold = fold
    among = TASKS["surname-origin"].among

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        surnames, statuses = read_surnames(names)
        scores = engine.scores(self.weights, surnames)
        scores += self.weights["bias"]
        return Answers(scores, statuses, lambda: {"surname": text_column(unaccented(surnames))})
