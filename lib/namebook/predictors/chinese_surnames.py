"""Find the given name among a name's units, by weighing each place where a surname could be."""

from typing import NamedTuple

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.chinese_units import (
    AFTER_COMMA,
    FIRST_SYLLABLE,
    LAST_SYLLABLE,
    SPACED,
    UnitReader,
    Units,
)
from namebook.compiled import kernel
from namebook.predictors.weights_file import Weights
from namebook.probabilities import softmax
from namebook.text import Names, Spelling, spell

LONGEST = 4  # given names of this length or more share a probability
# Rows of `unit_odds`: a unit's log-probability in each role.
SURNAME, WHOLE, FIRST, LATER = range(4)
# How much likelier each kind of gap in pinyin is at the surname's edge than elsewhere. Assumed.
GAP_ODDS = np.log([0.05, 0.05, 10, 1e6])
TWO_SURNAMES = np.log(1e-4)  # as in 陈林秀英, a husband's surname before a wife's own
TWO_NAMES = np.log(1e-3)  # as in 李娜 王伟, with only a space or a comma between them
ONLY_SURNAME = np.log(100)  # a unit that is so much likelier as a surname is taken to be one
LITTLE = ord("小")  # 小王 is a way to address a Wang, but 小林 is a given name too


def pair_key(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first.astype(np.int64) << 32 | second


def is_pinyin(names: Spelling) -> np.ndarray:
    return _start_with_syllables(names.points, names.bounds)


@kernel(nogil=True)
def _start_with_syllables(points: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    found = np.zeros(len(bounds) - 1, np.bool_)
    for name in range(len(found)):
        if bounds[name] < bounds[name + 1]:
            found[name] = FIRST_SYLLABLE <= points[bounds[name]] <= LAST_SYLLABLE
    return found


class Split(NamedTuple):
    """Each name's likeliest reading, and in `odds` the log-probability of its two parts."""

    surnames: Spelling
    given: Spelling
    odds: np.ndarray


class SurnameFinder:
    """Made by `recipes.chinese_surnames`. `full_share` is the share of full names to expect."""

    def __init__(self, weights: Weights) -> None:
        others = np.char.split(weights.get("spellings", np.array([], str)))
        self.read = UnitReader(weights["syllables"].tolist(), others)
        known = weights["units"]
        self._columns = np.full(known.max() + 2, len(known), dtype=np.int32)
        self._columns[known] = np.arange(len(known))
        self._tables = tuple(
            weights[name] for name in ("unit_odds", "length_odds", "compounds", "compound_odds")
        )

    def __call__(self, units: Units, full_share: float = 0.5) -> Split:
        """`units.statuses` notes where there is no one given name to score."""
        names, odds = units.names, np.zeros(len(units.names))
        parts, bounds = np.stack([names.points] * 2), np.zeros((2, len(names.bounds)), np.int64)
        _find(*self._arguments(units, full_share), *units[1:], parts, bounds, odds)
        surnames, given = (Spelling(parts[at, : bounds[at, -1]], bounds[at]) for at in (0, 1))
        return Split(surnames, given, odds)

    def given_names(self, names: Names, full_share: float = 0.5) -> Spelling:
        """Plain names in characters, as they were written but for their surnames."""
        names = spell(names)
        return names.without_first(self(self.read(names), full_share).surnames.lengths)

    def readings(self, names: Names, full_share: float = 0.5) -> np.ndarray:
        """For each name in characters, the probability that its surname has 0, 1 or 2 of them."""
        return softmax(_readings(*self._arguments(self.read(spell(names)), full_share)))

    def _arguments(self, units: Units, full_share: float) -> tuple:
        with np.errstate(divide="ignore"):
            prior = tuple(np.log([1 - full_share, full_share]))
        columns = self._columns.take(units.names.points, mode="clip")
        return units.names.points, columns, units.names.bounds, prior, self._tables


@kernel(inline="always")
def given_odds(
    columns: np.ndarray, first: int, stop: int, unit_odds: np.ndarray, length_odds: np.ndarray
) -> float:
    """The log-probability of a given name: of its length, and of each unit in its place."""
    odds = float(length_odds[min(stop - first, LONGEST)])
    odds += unit_odds[WHOLE if stop - first == 1 else FIRST, columns[first]]
    for at in range(first + 1, stop):
        odds += unit_odds[LATER, columns[at]]
    return odds


@kernel(inline="always")
def _surname_odds(
    points: np.ndarray, columns: np.ndarray, at: int, size: int, tables: tuple
) -> float:
    unit_odds, _, compounds, compound_odds = tables
    odds = float(unit_odds[SURNAME, columns[at]]) if size else 0.0
    if size == 2:
        key = np.int64(points[at]) << 32 | points[at + 1]
        row = min(np.searchsorted(compounds, key), len(compounds) - 1)
        odds += TWO_SURNAMES + unit_odds[SURNAME, columns[at + 1]]
        odds = compound_odds[row] if compounds[row] == key else odds
    return odds


@kernel(inline="always")
def _best(
    points: np.ndarray,
    columns: np.ndarray,
    gaps: np.ndarray,
    start: int,
    end: int,
    prior: tuple,
    tables: tuple,
) -> tuple[float, float, int, int]:
    """The likeliest reading's weight, the part of it that is `Split.odds`, and its given name."""
    has_syllables = FIRST_SYLLABLE <= points[start] <= LAST_SYLLABLE
    best, best_odds, best_first, best_stop = -np.inf, -np.inf, start, start
    # The surname's length: at the front if positive, at the back if negative.
    for cut in range(-2 if has_syllables else 0, 3):
        first, stop = start + max(cut, 0), end + min(cut, 0)
        if first >= stop:
            continue
        odds = given_odds(columns, first, stop, tables[0], tables[1])
        odds += _surname_odds(points, columns, stop if cut < 0 else start, abs(cut), tables)
        weight = odds + prior[int(cut != 0)]
        if has_syllables and cut > 0:
            weight += GAP_ODDS[gaps[first]]
        elif has_syllables and cut < 0:
            weight += GAP_ODDS[min(gaps[stop], AFTER_COMMA - 1)]  # a comma follows a surname
        if weight > best:
            best, best_odds, best_first, best_stop = weight, odds, first, stop
    return best, best_odds, best_first, best_stop


@kernel(_nrt=False)
def _are_two(
    points: np.ndarray,
    columns: np.ndarray,
    gaps: np.ndarray,
    start: int,
    end: int,
    weight: float,
    tables: tuple,
) -> bool:
    """Whether two full names, one on each side of a gap, outweigh the reading as one."""
    has_syllables, full = FIRST_SYLLABLE <= points[start] <= LAST_SYLLABLE, (-np.inf, 0.0)
    for at in range(start + 2, end - 1):
        if gaps[at] >= (AFTER_COMMA if has_syllables else SPACED):
            both = TWO_NAMES + (GAP_ODDS[AFTER_COMMA] if has_syllables else 0)
            for first, stop in ((start, at), (at, end)):
                both += _best(points, columns, gaps, first, stop, full, tables)[0]
            if both > weight:
                return True
    return False


@kernel(nogil=True, _nrt=False)  # counting references to arrays would take most of the time
def _find(
    points: np.ndarray,
    columns: np.ndarray,
    bounds: np.ndarray,
    prior: tuple,
    tables: tuple,
    gaps: np.ndarray,
    is_titled: np.ndarray,
    statuses: np.ndarray,
    parts: np.ndarray,
    ends: np.ndarray,
    odds: np.ndarray,
) -> None:
    """Fill in the points and the bounds of the surnames (row 0) and given names, and their odds."""
    unit_odds = tables[0]
    for name in range(len(statuses)):
        start, end = bounds[name], bounds[name + 1]
        ends[0, name + 1], ends[1, name + 1] = ends[0, name], ends[1, name]
        if start == end:
            continue
        weight, odds[name], first, stop = _best(points, columns, gaps, start, end, prior, tables)
        if end - start >= 4 and _are_two(points, columns, gaps, start, end, weight, tables):
            statuses[name] = status.SEVERAL_NAMES
            continue
        if end - start <= 2 and prior[1] > -np.inf:  # it may be a surname alone
            lead = prior[1] + _surname_odds(points, columns, start, end - start, tables) - weight
            last = columns[end - 1]
            is_little = points[start] == LITTLE and end - start == 2
            is_little = (
                is_little and unit_odds[SURNAME, last] - unit_odds[LATER, last] > ONLY_SURNAME
            )
            if is_little or (is_titled[name] and (end - start == 1 or lead > 0)):
                start, stop = start + is_little, first
            elif lead > ONLY_SURNAME:
                odds[name] = -np.inf

        is_known = False
        for at in range(start, end):
            part = int(first <= at < stop)
            parts[part, ends[part, name + 1]] = points[at]
            ends[part, name + 1] += 1
            is_known |= part == 1 and columns[at] < unit_odds.shape[1] - 1
        if not is_known:
            statuses[name] = status.UNKNOWN if first < stop else status.NO_GIVEN_NAME


@kernel(nogil=True)
def _readings(
    points: np.ndarray, columns: np.ndarray, bounds: np.ndarray, prior: tuple, tables: tuple
) -> np.ndarray:
    weights = np.full((len(bounds) - 1, 3), -np.inf)
    for name, row in enumerate(weights):
        start, end = bounds[name], bounds[name + 1]
        for cut in range(min(3, end - start)):
            row[cut] = prior[int(cut > 0)] + _surname_odds(points, columns, start, cut, tables)
            row[cut] += given_odds(columns, start + cut, end, tables[0], tables[1])
        if row.max() == -np.inf:
            row[0] = 0  # no reading fits, so nothing is cut
    return weights
