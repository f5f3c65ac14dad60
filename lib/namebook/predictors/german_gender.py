"""`namebook.load("german-gender")`: the grammatical gender of a German noun, f, m or n."""

from typing import Any

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.german_words import PLURAL_ALIKE, RULED_OUT, fold, read_nouns
from namebook.compiled import kernel
from namebook.ngrams import NO_NGRAM, ending_buckets
from namebook.predictors.base import Answers, Predictor
from namebook.probabilities import softmax
from namebook.text import Spelling

ARTICLES = {"f": "die", "m": "der", "n": "das"}
AT_ONCE = 512  # nouns whose rows stay in the cache from one column to the next


class GermanGender(Predictor):
    """`annotate` adds the `article`: der, die or das.

    A plural gets the gender and the article of its singular, and the status `plural`.
    """

    fold = fold

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        nouns, statuses, follows_die = read_nouns(names)
        genders, is_plural = _by_number(self._scores(nouns))

        def remarks() -> np.ndarray:
            rows = np.flatnonzero(follows_die)
            if len(rows := rows[softmax(genders[rows])[:, 0] < RULED_OUT]):
                listed = nouns.tolist()
                is_plural[rows] |= [listed[row].endswith(PLURAL_ALIKE) for row in rows]
            return np.where(is_plural, status.PLURAL, status.OK)

        return Answers(genders, statuses, remarks=remarks)

    def _scores(self, nouns: Spelling) -> np.ndarray:
        """What `engine.scores` gives, in half the time for so narrow a table."""
        table, longest = self.weights["table"], int(self.weights["longest"])
        buckets, _ = ending_buckets(nouns, longest, len(table).bit_length() - 1)
        return _sum_by_column(table, buckets) @ self.weights["projection"]

    def _glosses(self) -> dict[str, Any]:
        return {"article": [ARTICLES[gender] for gender in self.classes_]}


@kernel(nogil=True)
def _sum_by_column(table: np.ndarray, buckets: np.ndarray) -> np.ndarray:
    sums = np.empty((len(buckets), table.shape[1]), np.float32)
    for first in range(0, len(buckets), AT_ONCE):
        for column in range(table.shape[1]):
            for noun in range(first, min(first + AT_ONCE, len(buckets))):
                total = 0
                for bucket in buckets[noun]:
                    if bucket != NO_NGRAM:
                        total += int(table[bucket, column])
                sums[noun, column] = total
    return sums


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
