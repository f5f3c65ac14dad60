"""Chinese names as units: a simplified character, or a syllable of pinyin.

Syllable i is the private-use code point `FIRST_SYLLABLE + i`, so that everything later treats both
kinds of name alike.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.folding import Folding
from namebook.cleaning.signs import COMMA, FIRST_HAN, HYPHEN, MASKED, A, Z, fold_letters, survey
from namebook.compiled import kernel
from namebook.text import HAN_RANGES, Spelling

FIRST_SYLLABLE, LAST_SYLLABLE = 0xE000, 0xF8FF
MOST_UNITS = 12
TITLES = ("prof", "professor", "dr", "mr", "mrs", "ms", "miss", "phd")
UMLAUT_SPELLINGS = {"lu": ("lv", "lyu"), "nu": ("nv", "nyu"), "lue": ("lve",), "nue": ("nve",)}

# What stands before a syllable. A later one of these outranks an earlier.
JOINED, HYPHENATED, SPACED, AFTER_COMMA = range(4)
TITLE = 1


def fold_character(character: str) -> str:
    """Lower case, no tone marks, simplified, and one sign for each kind of punctuation."""
    return fold_letters(character, _fold_letter)


def _fold_letter(letter: str) -> str:
    if any(low <= ord(letter) <= high for low, high in HAN_RANGES):
        return _simplifier().convert(_simplifier().convert(letter))  # a few take two steps
    return ""


fold = Folding(fold_character, widest=3)


class Units(NamedTuple):
    names: Spelling
    gaps: np.ndarray
    statuses: np.ndarray


class UnitReader:
    """Reads the characters of a name or, if it has none, its pinyin. Brackets and titles go."""

    def __init__(self, syllables: Sequence[str]) -> None:
        words = dict.fromkeys(TITLES, TITLE)
        for unit, syllable in enumerate(syllables, FIRST_SYLLABLE):
            words |= dict.fromkeys([syllable, *UMLAUT_SPELLINGS.get(syllable, ())], unit)
        prefixes = sorted({word[:end] for word in words for end in range(len(word) + 1)})
        node = {prefix: number for number, prefix in enumerate(prefixes)}
        self._trie = np.zeros((len(prefixes), 26), dtype=np.int16)
        for prefix in prefixes[1:]:
            self._trie[node[prefix[:-1]], ord(prefix[-1]) - A] = node[prefix]
        self._unit_at = np.array([words.get(prefix, 0) for prefix in prefixes], dtype=np.uint32)

    def __call__(self, names: Spelling) -> Units:
        folded = fold(names)
        points, bounds, gaps, statuses = _read(
            folded.points, folded.bounds, self._trie, self._unit_at
        )
        return Units(Spelling(points, bounds), gaps, statuses)


@cache
def _simplifier() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")


@kernel(nogil=True)
def _read(text: np.ndarray, bounds: np.ndarray, trie: np.ndarray, unit_at: np.ndarray) -> tuple:
    units, gaps = np.empty(len(text), np.uint32), np.zeros(len(text), np.uint8)
    new_bounds, statuses = np.zeros_like(bounds), np.zeros(len(bounds) - 1, np.uint8)
    scratch = np.empty((3, len(text) + 1), np.int32)
    for name in range(len(statuses)):
        start, end, first = bounds[name], bounds[name + 1], new_bounds[name]
        has_han, has_latin, has_foreign, has_any, has_mask = survey(text, start, end)
        size = first
        if has_foreign:
            statuses[name] = status.OTHER_SCRIPT
        elif has_han:
            for at in range(start, end):
                if text[at] >= FIRST_HAN or text[at] == MASKED:
                    units[size], gaps[size] = text[at], JOINED
                    size += 1
        elif has_latin:
            size = _read_pinyin(text, start, end, trie, unit_at, scratch, units, gaps, first)
            if size <= first or has_mask:
                statuses[name] = status.NOT_PINYIN
        else:
            statuses[name] = status.NO_LETTERS if has_any else status.EMPTY
        if size - first > MOST_UNITS:
            statuses[name] = status.TOO_LONG
        new_bounds[name + 1] = size if statuses[name] == status.OK else first
    return units[: new_bounds[-1]], new_bounds, gaps[: new_bounds[-1]], statuses


@kernel(inline="always")
def _read_pinyin(
    text: np.ndarray,
    at: int,
    end: int,
    trie: np.ndarray,
    unit_at: np.ndarray,
    scratch: np.ndarray,
    units: np.ndarray,
    gaps: np.ndarray,
    size: int,
) -> int:
    """Append a name's syllables to `units`. Gives their new count, or -1 if it is not pinyin."""
    gap = JOINED
    while at < end:
        stop = at
        while stop < end and A <= text[stop] <= Z:
            stop += 1
        if stop == at:
            sign = text[at]
            gap = max(
                gap, AFTER_COMMA if sign == COMMA else HYPHENATED if sign == HYPHEN else SPACED
            )
            at += 1
        elif not _divide(text, at, stop, trie, unit_at, scratch):
            return -1
        while at < stop:
            if scratch[2, at] != TITLE:
                units[size], gaps[size] = scratch[2, at], gap
                size, gap = size + 1, JOINED
            at = scratch[1, at]
    return size


@kernel(inline="always")
def _divide(
    text: np.ndarray, start: int, stop: int, trie: np.ndarray, unit_at: np.ndarray, best: np.ndarray
) -> bool:
    """Divide a word into the fewest syllables, if it can be divided.

    For each place, the rows of `best` get the cost from there, the next place, and the unit.
    """
    impossible = 10_000
    best[0, stop] = 0
    for at in range(stop - 1, start - 1, -1):
        # Inside a word, pinyin would put an apostrophe before a, e or o: Lina is li-na, not lin-a.
        letter = text[at] - A
        cost = 3 if at > start and (letter == 0 or letter == 4 or letter == 14) else 2
        best[0, at], node = impossible, 0
        for after in range(at + 1, stop + 1):
            node = trie[node, text[after - 1] - A]
            if node == 0:
                break
            unit = unit_at[node]
            fits = unit > TITLE or (unit == TITLE and at == start and after == stop)
            if fits and cost + best[0, after] <= best[0, at]:
                best[0, at], best[1, at], best[2, at] = cost + best[0, after], after, unit
    return best[0, start] < impossible
