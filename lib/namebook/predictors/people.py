"""What the predictors of surnames and of nationality share."""

from abc import abstractmethod
from typing import Any

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.person_letters import fold
from namebook.cleaning.person_names import Read, read_names
from namebook.predictors import engine
from namebook.predictors.base import Answers, Predictor
from namebook.predictors.weights_file import Weights
from namebook.predictors.word_roles import WordRoles
from namebook.text import Spelling


class PeoplePredictor(Predictor):
    """After a column for each class, its projection may have one for what is no name at all."""

    fold = fold

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        self._roles = WordRoles(weights)
        self._projection, self._no_name = np.hsplit(weights["projection"], [len(self.classes_)])
        self._bias, self._no_name_bias = np.hsplit(weights["bias"], [len(self.classes_)])

    @abstractmethod
    def _to_score(self, read: Read) -> Spelling: ...

    def _details(self, scored: Spelling) -> dict[str, Any]:
        return {}

    def _is_unlikely(self, read: Read) -> np.ndarray:
        """By more than the words that are scored."""
        return read.is_odd

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        read = read_names(names)
        read.statuses[self._roles.two_people(read)] = status.SEVERAL_NAMES
        scored = self._to_score(read)
        sums = engine.sums(self.weights, scored)
        scores = engine.product(sums, self._projection)
        scores += self._bias

        def remarks() -> np.ndarray:
            no_name = np.einsum("nw,wc->nc", sums, self._no_name) + self._no_name_bias
            highest = scores[np.arange(len(scores)), scores.argmax(axis=1)]  # quicker than max
            is_no_name = (no_name > highest[:, None]).any(axis=1)
            return status.UNLIKELY * (is_no_name | self._is_unlikely(read))

        return Answers(scores, read.statuses, lambda: self._details(scored), remarks)
