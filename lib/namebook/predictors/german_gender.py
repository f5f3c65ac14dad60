"""`namebook.load("german-gender")`: the grammatical gender of a German noun, f, m or n."""

from typing import Any

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.german_words import PLURAL_ALIKE, RULED_OUT, fold, read_nouns
from namebook.compiled import kernel
from namebook.predictors import engine
from namebook.predictors.base import Answers, Predictor
from namebook.probabilities import softmax
from namebook.text import Spelling

ARTICLES = {"f": "die", "m": "der", "n": "das"}


class GermanGender(Predictor):
    """`annotate` adds the `article`: der, die or das.

    A plural gets the gender and the article of its singular, and the status `plural`.
    """

    fold = fold

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        nouns, statuses, follows_die = read_nouns(names)
        genders, is_plural = _by_number(engine.scores(self.weights, nouns))

        def remarks() -> np.ndarray:
            rows = np.flatnonzero(follows_die)
            if len(rows := rows[softmax(genders[rows])[:, 0] < RULED_OUT]):
                listed = nouns.tolist()
                is_plural[rows] |= [listed[row].endswith(PLURAL_ALIKE) for row in rows]
            return np.where(is_plural, status.PLURAL, status.OK)

        return Answers(genders, statuses, remarks=remarks)

    def _glosses(self) -> dict[str, Any]:
        return {"article": [ARTICLES[gender] for gender in self.classes_]}


@kernel(nogil=True)
def _by_number(scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The genders' scores, and which nouns are plurals.

    Three scores are for a singular. Three more, which weights of format 1 lack, are the log-odds
    of a plural of each gender against a singular.
    """
    genders, is_plural = np.empty((len(scores), 3), scores.dtype), np.zeros(len(scores), np.bool_)
    for noun in range(len(scores)):
        for column in range(3, scores.shape[1]):
            is_plural[noun] |= scores[noun, column] > 0
        for gender in range(3):
            genders[noun, gender] = scores[noun, 3 * is_plural[noun] + gender]
    return genders, is_plural
