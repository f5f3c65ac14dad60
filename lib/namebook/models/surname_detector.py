"""A learned judge of where a Chinese name's surname ends, if it has one."""

from collections.abc import Iterable
from typing import Self

import numpy as np
import pandas as pd

from namebook.models.alphabet import Alphabet
from namebook.models.surname_rules import SurnameCutter
from namebook.text import Names, Spelling, as_list, spell

LONGEST = 4  # given names of this length or more are counted together
PLACES = 3  # a character is a whole given name, starts one, or continues one


class SurnameDetector(SurnameCutter):
    """Weigh three readings of a string: no surname, one of one character, one of two.

    `listed` surnames share `listed_weight` of the probability, so that one that training never
    saw stays possible. `full_share` is the share of full names expected among the inputs.
    """

    def __init__(
        self, listed: Iterable[str], full_share: float = 0.5, listed_weight: float = 0.01
    ) -> None:
        if not (0 <= full_share <= 1 and 0 < listed_weight < 1):
            raise ValueError("full_share and listed_weight are shares, between 0 and 1.")
        self.listed = as_list(listed)
        self.full_share = full_share
        self.listed_weight = listed_weight

    def fit(self, surnames: Names, given_names: Names) -> Self:
        """Count surnames, given names, and the characters in each place of a given name."""
        seen = pd.Series(as_list(surnames)).value_counts(normalize=True) * (1 - self.listed_weight)
        listed = pd.Series(self.listed).value_counts(normalize=True) * self.listed_weight
        self.surnames_ = seen.add(listed, fill_value=0)

        given = spell(given_names)
        self.given_counts_ = pd.Series(given.tolist()).value_counts()
        distinct = spell(
            self.given_counts_.index
        )  # new names resemble rare ones, so count each once
        lengths = np.bincount(np.minimum(distinct.lengths, LONGEST), minlength=LONGEST + 1) + 1.0
        lengths[0] = 0  # a surname alone is no reading
        self.lengths_ = lengths / lengths.sum()

        self.alphabet_ = Alphabet.of(distinct)
        counts = np.zeros((PLACES, len(self.alphabet_.characters) + 1))
        np.add.at(counts, self._places(distinct), 1)
        counts += 1
        self.characters_ = counts / counts.sum(axis=1, keepdims=True)
        return self

    def readings(self, names: Names) -> np.ndarray:
        """One row a name: the probability that its surname has 0, 1 or 2 characters."""
        names = spell(names)
        joint = np.column_stack([self._joint(names, cut) for cut in (0, 1, 2)])
        joint[~joint.any(axis=1), 0] = 1  # no reading fits, so cut nothing
        return joint / joint.sum(axis=1, keepdims=True)

    def surname_lengths(self, names: Names) -> np.ndarray:
        return self.readings(names).argmax(axis=1)

    def _joint(self, names: Spelling, cut: int) -> np.ndarray:
        given = names.without_first(np.full(len(names), cut))
        kind = self.full_share if cut else 1 - self.full_share
        return kind * self._surname_probability(names, cut) * self._given_probability(given)

    def _surname_probability(self, names: Spelling, cut: int) -> np.ndarray:
        if cut == 0:
            return np.ones(len(names))
        heads = pd.Series(names.tolist(), dtype=str).str[:cut]
        # Any character might be an unlisted surname; it is taken to be far rarer than a listed one.
        unlisted = self.surnames_.min() / 100 if cut == 1 else 0
        return self.surnames_.reindex(heads, fill_value=unlisted).to_numpy()

    def _given_probability(self, given: Spelling) -> np.ndarray:
        """The name's own count, blended with the chance of spelling it out (Witten-Bell)."""
        owner = np.repeat(np.arange(len(given)), given.lengths)
        letters = np.bincount(owner, np.log(self.characters_[self._places(given)]), len(given))
        spelled = self.lengths_[np.minimum(given.lengths, LONGEST)] * np.exp(letters)
        counts = self.given_counts_.reindex(given.tolist(), fill_value=0).to_numpy()
        distinct = len(self.given_counts_)
        return (counts + distinct * spelled) / (self.given_counts_.sum() + distinct)

    def _places(self, given: Spelling) -> tuple[np.ndarray, np.ndarray]:
        place = np.full(len(given.points), 2)
        filled = given.lengths > 0
        place[given.bounds[:-1][filled]] = given.lengths[filled] > 1
        return place, self.alphabet_.columns(given.points)
