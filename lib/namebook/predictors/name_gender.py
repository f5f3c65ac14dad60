"""`namebook.load("name-gender")`: how a name from anywhere is usually labelled, F or M."""

from typing import Any

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.name_slots import read_slots
from namebook.cleaning.person_letters import fold
from namebook.cleaning.person_names import TITLED
from namebook.predictors.base import Answers, Predictor
from namebook.predictors.chinese_gender import ChineseGender
from namebook.predictors.chinese_surnames import is_pinyin
from namebook.predictors.slot_network import CHINESE, NO_GIVEN, NO_NAME, signals
from namebook.predictors.weights_file import Weights
from namebook.predictors.word_roles import WordRoles
from namebook.text import Spelling

# As the log-odds of a Chinese name rise from minus this to this, its predictor takes over.
HANDOVER = 2.0
SAY_IN_LATIN = 0.5  # the network knows younger people's pinyin too, so the two are averaged
TELLING = float(np.log(9))  # the log-odds that a surname must reach to get a label by itself
# Where the Chinese predictor finds one of these, it overrules the network.
REFUSALS = [status.NO_GIVEN_NAME, status.NO_NAME, status.SEVERAL_NAMES, status.NOT_A_NAME]


class NameGender(Predictor):
    """Takes full or given names, in either order and in most scripts.

    A lone word is read as a given name. Beside initials or a title it is probably a surname, and
    then it gets a label only if it tells, as Nováková does.
    """

    fold = fold

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        self._roles = WordRoles(weights)
        own = {n.removeprefix("chinese/"): weights[n] for n in weights if n.startswith("chinese/")}
        self.chinese = ChineseGender(own)

    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        slotted = read_slots(names)
        read, found = slotted.read, signals(self.weights, slotted)
        statuses, female = read.statuses, found.female
        statuses[self._roles.two_people(read)] = status.SEVERAL_NAMES
        is_read = statuses == status.OK
        is_surname = (read.kinds >= TITLED) & (found.outputs[:, NO_GIVEN] > 0)
        statuses[is_read & is_surname & (np.abs(female) < TELLING)] = status.NO_GIVEN_NAME

        rows = np.flatnonzero(is_read & (found.outputs[:, CHINESE] > -HANDOVER))
        units = self.chinese.finder.read(_taken(names, rows))
        theirs = self.chinese._answer_read(units, *self.chinese._settings())
        part = (0.5 + found.outputs[rows, CHINESE] / (2 * HANDOVER)).clip(max=1)
        is_scored = theirs.statuses == status.OK
        their_odds = theirs.scores[:, 0] - theirs.scores[:, 1]
        in_han = ~is_pinyin(units.names)
        say = is_scored * part * np.where(in_han, 1, SAY_IN_LATIN)
        female[rows] += say * (their_odds - female[rows])
        is_theirs = (part > 0.5) & (is_scored | np.isin(theirs.statuses, REFUSALS))
        statuses[rows[is_theirs]] = theirs.statuses[is_theirs]

        def remarks() -> np.ndarray:
            is_odd = read.is_odd | (found.outputs[:, NO_NAME] > self.weights["most_no_name"])
            # In Latin letters the Chinese predictor doubts any foreign name, as in Linda Wang.
            is_odd[rows] |= is_theirs & in_han & (theirs.remarks() == status.UNLIKELY)
            return status.UNLIKELY * is_odd

        return Answers(np.column_stack([female, 0 * female]), statuses, remarks=remarks)


def _taken(names: Spelling, rows: np.ndarray) -> Spelling:
    lengths = names.lengths[rows]
    bounds = np.append(0, lengths.cumsum())
    places = np.arange(bounds[-1]) + np.repeat(names.bounds[rows] - bounds[:-1], lengths)
    return Spelling(names.points[places], bounds)
