"""Rules for cutting the surname off a Chinese name that may or may not have one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import numpy as np

from namebook.models.alphabet import Alphabet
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
        self._alphabet = Alphabet.of(listed)
        first, second = self._first_two(listed)
        # The answer for every possible first two characters, so that a batch is one look-up.
        self._lengths = np.zeros([len(self._alphabet.characters) + 1] * 2, dtype=np.int8)
        self._lengths[first[listed.lengths == 1], :] = 1
        self._lengths[first[listed.lengths == 2], second[listed.lengths == 2]] = 2

    def surname_lengths(self, names: Names) -> np.ndarray:
        return self._lengths[self._first_two(spell(names))]

    def _first_two(self, names: Spelling) -> tuple[np.ndarray, np.ndarray]:
        return self._alphabet.columns(names.point_at(0)), self._alphabet.columns(names.point_at(1))


class LengthRule(SurnameCutter):
    """Keep the last two characters, as few given names have more."""

    def surname_lengths(self, names: Names) -> np.ndarray:
        return np.clip(spell(names).lengths - 2, 0, 2)
