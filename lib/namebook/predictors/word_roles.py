"""Which word of a name is its surname, by a small table that tells the kinds of word apart."""

import numpy as np

from namebook.cleaning.person_names import Read
from namebook.cleaning.signs import SPACE
from namebook.cleaning.surname_words import closed_up, end_words
from namebook.predictors import engine
from namebook.predictors.weights_file import Weights
from namebook.text import Spelling

ROUNDING = 0.001  # a lead can be just the bar, and Python and the browser must then agree


class WordRoles:
    """A *lead* is how much more like a surname one word is than another, in log-odds.

    The table scores a surname against a given name, and any other word against the two.
    Weights of format 1 have no such table, and then no word leads.
    """

    def __init__(self, weights: Weights) -> None:
        prefix = "roles/"
        self._weights = {n.removeprefix(prefix): weights[n] for n in weights if prefix in n}

    def surnames(self, read: Read) -> Spelling:
        """The last word, unless nothing shows the order and the first is far more like one."""
        is_first = np.zeros(len(read.names), bool)
        rows = _with_several_words(read.names)
        if self._weights and len(rows := rows[~read.is_ordered[rows]]):
            bar = self._weights["first_lead"] + ROUNDING
            is_first[rows] = self.lead_of_first(read.names, rows) > bar
        return end_words(read.names, is_first)

    def two_people(self, read: Read) -> np.ndarray:
        """The rows that are like "Anna Nowak, Jan Novak", and not "García López, José María"."""
        if self._weights and len(rows := np.flatnonzero(read.seams)):
            return rows[self.lead_at_seam(read, rows) > self._weights["seam_lead"]]
        return np.zeros(0, int)

    def has_other_word(self, names: Spelling) -> np.ndarray:
        """Whether a name of several words starts or ends in one that is no name."""
        found = np.zeros(len(names), bool)
        if self._weights and len(rows := _with_several_words(names)):
            found[rows] = self.lead_of_other(names, rows) > self._weights["other_lead"]
        return found

    def lead_of_first(self, names: Spelling, rows: np.ndarray) -> np.ndarray:
        first, last = self._at_ends(names, rows)
        return first[:, 0] - last[:, 0]

    def lead_of_other(self, names: Spelling, rows: np.ndarray) -> np.ndarray:
        """Over the likelier of a surname and a given name, at whichever end it is larger."""
        return np.maximum(
            *(end[:, 1] - np.abs(end[:, 0]) / 2 for end in self._at_ends(names, rows))
        )

    def lead_at_seam(self, read: Read, rows: np.ndarray) -> np.ndarray:
        """Of the last word that was typed over the first. One person's surname would be first."""
        names, seams = read.names, read.seams[rows]
        typed_last = self._scores(names, names.bounds[rows], seams, False)
        return (typed_last - self._scores(names, seams + 1, names.bounds[rows + 1], True))[:, 0]

    def _at_ends(self, names: Spelling, rows: np.ndarray) -> list[np.ndarray]:
        starts, ends = names.bounds[rows], names.bounds[rows + 1]
        return [self._scores(names, starts, ends, is_first) for is_first in (True, False)]

    def _scores(
        self, names: Spelling, starts: np.ndarray, ends: np.ndarray, is_first: bool
    ) -> np.ndarray:
        words = closed_up(names.points, starts, ends, np.full(len(starts), is_first))
        return engine.scores(self._weights, words)


def _with_several_words(names: Spelling) -> np.ndarray:
    spaces = np.flatnonzero(names.points == SPACE)
    rows = names.bounds.searchsorted(spaces, "right") - 1
    return np.unique(rows) if len(rows) > 1 else rows
