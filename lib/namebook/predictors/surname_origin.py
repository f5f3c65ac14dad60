"""`namebook.load("surname-origin")`: the language that a surname usually comes from."""

from typing import Any

import numpy as np

from namebook.cleaning.folding import Folding
from namebook.cleaning.person_names import Read
from namebook.predictors.columns import text_column
from namebook.predictors.people import PeoplePredictor
from namebook.predictors.tasks import TASKS
from namebook.text import Spelling

unaccented = Folding(lambda sign: sign if sign.isascii() else "", widest=1)


class SurnameOrigin(PeoplePredictor):
    """Takes surnames, or full names, in which it finds the surname.

    Each method takes `origins`, the only labels to answer with. `annotate` adds the `surname` as
    it was read, in plain Latin letters.
    """

    among = TASKS["surname-origin"].among

    @property
    def levels(self) -> dict[str, Any]:
        return {"language": self.classes_}

    def _to_score(self, read: Read) -> Spelling:
        return self._roles.surnames(read)

    def _is_unlikely(self, read: Read) -> np.ndarray:
        return read.is_odd | self._roles.has_other_word(read.names)

    def _details(self, scored: Spelling) -> dict[str, Any]:
        return {"surname": text_column(unaccented(scored))}
