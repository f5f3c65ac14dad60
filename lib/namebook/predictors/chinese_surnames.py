"""Find the given name among a name's units, by weighing each place where a surname could be.

This is the book's `SurnameDetector` without its list of whole given names, and with pinyin, whose
surname may also come last.
"""

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.chinese_units import AFTER_COMMA, FIRST_SYLLABLE, LAST_SYLLABLE, Units
from namebook.compiled import kernel
from namebook.predictors.weights_file import Weights
from namebook.text import Spelling

FULL_SHARE = {"auto": 0.5, "full": 1.0, "given": 0.0}
LONGEST = 4  # given names of this length or more share a probability
# Rows of `unit_odds`: a unit's log-probability in each role.
SURNAME, WHOLE, FIRST, LATER = range(4)
# How much likelier each kind of gap in pinyin is at the surname's edge than elsewhere. Assumed.
GAP_ODDS = np.log([0.05, 0.05, 10, 1e6])
TWO_SURNAMES = np.log(1e-4)  # as in 陈林秀英, a husband's surname before a wife's own


def pair_key(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first.astype(np.int64) << 32 | second


class SurnameFinder:
    def __init__(self, weights: Weights) -> None:
        known = weights["units"]
        self._columns = np.full(known.max() + 2, len(known), dtype=np.int32)
        self._columns[known] = np.arange(len(known))
        self._tables = tuple(
            weights[name] for name in ("unit_odds", "length_odds", "compounds", "compound_odds")
        )

    def __call__(self, units: Units, name_type: str) -> tuple[Spelling, Spelling]:
        """Surnames and given names. `units.statuses` notes where there is nothing to score."""
        if name_type not in FULL_SHARE:
            raise ValueError(f"name_type must be one of {list(FULL_SHARE)}, not {name_type!r}.")
        with np.errstate(divide="ignore"):
            prior = np.log([1 - FULL_SHARE[name_type], FULL_SHARE[name_type]])
        points, bounds = units.names.points, units.names.bounds
        columns = self._columns.take(points, mode="clip")
        is_given, given_bounds = _find(
            points, columns, bounds, units.gaps, units.statuses, prior, *self._tables
        )
        surnames = Spelling(points.compress(~is_given), bounds - given_bounds)
        return surnames, Spelling(points.compress(is_given), given_bounds)


@kernel(nogil=True)
def _find(
    points: np.ndarray,
    columns: np.ndarray,
    bounds: np.ndarray,
    gaps: np.ndarray,
    statuses: np.ndarray,
    prior: np.ndarray,
    unit_odds: np.ndarray,
    length_odds: np.ndarray,
    compounds: np.ndarray,
    compound_odds: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    is_given, given_bounds = np.zeros(len(points), np.bool_), np.zeros_like(bounds)
    for name in range(len(statuses)):
        start, end = bounds[name], bounds[name + 1]
        is_pinyin = start < end and FIRST_SYLLABLE <= points[start] <= LAST_SYLLABLE
        best, best_first, best_stop = -np.inf, start, start
        # The surname's length: at the front if positive, at the back if negative.
        for cut in range(-2 if is_pinyin else 0, 3):
            first, stop = start + max(cut, 0), end + min(cut, 0)
            if first >= stop:
                continue
            odds = prior[int(cut != 0)] + length_odds[min(stop - first, LONGEST)]
            odds += unit_odds[WHOLE if stop - first == 1 else FIRST, columns[first]]
            for at in range(first + 1, stop):
                odds += unit_odds[LATER, columns[at]]
            at = start if cut > 0 else stop
            if abs(cut) == 1:
                odds += unit_odds[SURNAME, columns[at]]
            elif cut:
                key = np.int64(points[at]) << 32 | points[at + 1]
                row = min(np.searchsorted(compounds, key), len(compounds) - 1)
                if compounds[row] == key:
                    odds += compound_odds[row]
                else:
                    odds += TWO_SURNAMES + unit_odds[SURNAME, columns[at]]
                    odds += unit_odds[SURNAME, columns[at + 1]]
            if is_pinyin and cut > 0:
                odds += GAP_ODDS[gaps[first]]
            elif is_pinyin and cut < 0:
                odds += GAP_ODDS[min(gaps[stop], AFTER_COMMA - 1)]  # a comma follows a surname
            if odds > best:
                best, best_first, best_stop = odds, first, stop

        is_known = False
        for at in range(best_first, best_stop):
            is_given[at] = True
            is_known |= columns[at] < unit_odds.shape[1] - 1
        given_bounds[name + 1] = given_bounds[name] + best_stop - best_first
        if statuses[name] == status.OK and not is_known:
            statuses[name] = status.UNKNOWN if best_first < best_stop else status.NO_GIVEN_NAME
    return is_given, given_bounds
