"""Rules for cutting the surname off a Chinese name that may or may not have one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import numpy as np
import pandas as pd

from namebook.text import Names, Spelling, spell


class SurnameCutter(ABC):
    @abstractmethod
    def surname_lengths(self, names: Names) -> np.ndarray:
        """How many characters of each name are its surname: 0, 1 or 2."""

    def given_names(self, names: Names) -> Spelling:
        """The names less their surnames, as a batch that any model takes."""
        names = spell(names)
        return names.without_first(self.surname_lengths(names))


class MaxMatch(SurnameCutter):
    """The study's rule: cut the longest listed surname that the name starts with."""

    def __init__(self, surnames: Iterable[str]) -> None:
        listed = spell(surnames)
        first, second = listed.point_at(0), listed.point_at(1)
        self._singles = first[listed.lengths == 1]
        self._compounds = _pair(first, second)[listed.lengths == 2]

    def surname_lengths(self, names: Names) -> np.ndarray:
        names = spell(names)
        first, second = names.point_at(0), names.point_at(1)
        is_compound = pd.Index(_pair(first, second)).isin(self._compounds)
        is_single = np.isin(first, self._singles, kind="table")
        return np.where(is_compound, 2, is_single)


class LengthRule(SurnameCutter):
    """Keep the last two characters, as few given names have more."""

    def surname_lengths(self, names: Names) -> np.ndarray:
        return np.clip(spell(names).lengths - 2, 0, 2)


def _pair(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first.astype(np.int64) << 32 | second
