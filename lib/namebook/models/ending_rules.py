"""Two baselines that judge a German noun by one rule, as a learner would."""

import numpy as np
import pandas as pd

from namebook.german.endings import TEXTBOOK, textbook_ending
from namebook.german.word_list import SHORTEST_PART
from namebook.models.lookup import Lookup, Majority
from namebook.text import Spelling, spell


class TextbookRules(Majority):
    """The gender of the noun's longest textbook ending, or else the commonest of other nouns."""

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        others = targets[self._ruled(names).isna()]
        counts = np.bincount(others, minlength=len(self.classes_)) + 1
        self.prior_ = counts / counts.sum()

    def _scores(self, names: Spelling) -> np.ndarray:
        says = self._ruled(names).to_numpy(dtype=object)[:, None] == self.classes_
        return np.log(says + self.prior_)

    def _ruled(self, names: Spelling) -> pd.Series:
        return textbook_ending(pd.Series(names.tolist(), dtype="str")).map(TEXTBOOK)


class LastPartLookup(Lookup):
    """The class of the longest training noun that a word ends in, or else the majority class."""

    def _scores(self, names: Spelling) -> np.ndarray:
        known = set(self.names_.tolist())

        def last_part(word: str) -> str:
            endings = (word[cut:] for cut in range(len(word) - SHORTEST_PART + 1))
            return next((ending for ending in endings if ending in known), word)

        return super()._scores(spell(map(last_part, names.tolist())))
