"""Chinese names as units: a simplified character, or a syllable of pinyin.

Syllable i is the private-use code point `FIRST_SYLLABLE + i`, so that everything later treats both
kinds of name alike.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.chinese_titles import TITLES, is_stand_in, may_start_title, title_length
from namebook.cleaning.folding import Folding
from namebook.cleaning.signs import COMMA, FIRST_HAN, HYPHEN, MASKED, A, Z, fold_letters, survey
from namebook.compiled import kernel
from namebook.text import HAN_RANGES, Spelling

FIRST_SYLLABLE, LAST_SYLLABLE = 0xE000, 0xF8FF
MOST_UNITS = 12
UMLAUT_SPELLINGS = {"lu": ("lv", "lyu"), "nu": ("nv", "nyu"), "lue": ("lve",), "nue": ("nve",)}
OWN_SIGNS = {"'’‘ʼʻ`＇": "`", ";；、/／|｜&＆+＋": ";", "\n\r\u2028": "\n"}
# The apostrophe comes just before a, as it may be a letter of a word.
APOSTROPHE, SEMICOLON, NEW_LINE = map(ord, "`;\n")
ASPIRATED, VOWELS = tuple(map(ord, "ptkhsz")), tuple(map(ord, "aeiou"))
CONJUNCTIONS = tuple(map(ord, "和与及"))

# What stands before a unit. A later one of these outranks an earlier.
JOINED, HYPHENATED, SPACED, AFTER_COMMA, AFTER_NAME = range(5)
# Words that are not syllables.
TITLE, AND = 1, 2
# Rows of `unit_at`: what a node of the trie is in pinyin, and in other spellings. 0 is nothing.
PINYIN, OTHER = range(2)
OTHER_COST = 100  # so that a word that is pinyin divides as pinyin
SHORTEST_PART = 3  # a shorter spelling must be a whole word, or Sato and Naoko would divide


def fold_character(character: str) -> str:
    """Lower case, no tone marks, simplified, and one sign for each kind of punctuation."""
    own = [sign for kind, sign in OWN_SIGNS.items() if character in kind]
    return own[0] if own else fold_letters(character, _fold_letter)


def _fold_letter(letter: str) -> str:
    if any(low <= ord(letter) <= high for low, high in HAN_RANGES):
        return _simplifier().convert(_simplifier().convert(letter))  # a few take two steps
    return ""


fold = Folding(fold_character, widest=3)


class Units(NamedTuple):
    """`is_titled` marks names that lost a title or an initial, and so may be a surname alone."""

    names: Spelling
    gaps: np.ndarray
    is_titled: np.ndarray
    statuses: np.ndarray


class UnitReader:
    """Reads the characters of a name or, if it has none, its syllables.

    Brackets, titles and initials go. `others` pairs further spellings with their syllables. One
    that is also pinyin counts only if the name is not, and is all in other spellings: Chun is jun
    in Chun-Chieh, but not in Xiaochun Lee.
    """

    def __init__(self, syllables: Sequence[str], others: Iterable[Sequence[str]] = ()) -> None:
        pinyin = dict.fromkeys(TITLES, TITLE) | {"and": AND}
        for unit, syllable in enumerate(syllables, FIRST_SYLLABLE):
            pinyin |= dict.fromkeys([syllable, *UMLAUT_SPELLINGS.get(syllable, ())], unit)
        other = {spelling: pinyin[syllable] for spelling, syllable in others}
        prefixes = sorted({word[:end] for word in pinyin | other for end in range(len(word) + 1)})
        node = {prefix: number for number, prefix in enumerate(prefixes)}
        self._trie = np.zeros((len(prefixes), 27), dtype=np.int16)
        for prefix in prefixes[1:]:
            self._trie[node[prefix[:-1]], ord(prefix[-1]) - APOSTROPHE] = node[prefix]
        rows = [[way.get(prefix, 0) for prefix in prefixes] for way in (pinyin, other)]
        self._unit_at = np.array(rows, dtype=np.uint32)

    def __call__(self, names: Spelling) -> Units:
        folded = fold(names)
        text, bounds = folded.points, np.zeros_like(folded.bounds)
        points, gaps = np.empty_like(text), np.empty(len(text), np.uint8)
        is_titled, statuses = np.zeros(len(names), bool), np.zeros(len(names), np.uint8)
        scratch = np.empty((3, len(text) + 1), np.int32)
        filled = points, bounds, gaps, is_titled, statuses
        _read(text, folded.bounds, self._trie, self._unit_at, scratch, filled)
        size = bounds[-1]
        return Units(Spelling(points[:size], bounds), gaps[:size], is_titled, statuses)


@cache
def _simplifier() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")


@kernel(nogil=True, _nrt=False)  # counting references to arrays would take half of the time
def _read(
    text: np.ndarray,
    bounds: np.ndarray,
    trie: np.ndarray,
    unit_at: np.ndarray,
    scratch: np.ndarray,
    filled: tuple,
) -> None:
    units, new_bounds, gaps, is_titled, statuses = filled
    for name in range(len(statuses)):
        start, end, first = bounds[name], bounds[name + 1], new_bounds[name]
        has_han, has_latin, has_foreign, has_any, has_mask = survey(text, start, end)
        size, found, has_title = first, status.OK, False
        if has_foreign:
            found = status.OTHER_SCRIPT
        elif has_han:
            size, found, has_title = _read_characters(text, start, end, units, gaps, first)
            has_title |= has_latin  # as in Mrs 王
        elif has_latin:
            size, found, has_title = _read_syllables(
                text, start, end, trie, unit_at, scratch, units, gaps, first
            )
            found = status.NOT_PINYIN if has_mask else found
        elif has_any and not _is_blank_lines(text, start, end):
            found = status.NO_LETTERS
        else:
            found = status.EMPTY
        if found == status.OK and not 0 < size - first <= MOST_UNITS:
            found = status.TOO_LONG if size > first else status.NO_NAME
        statuses[name], is_titled[name] = found, has_title
        new_bounds[name + 1] = size if found == status.OK else first


@kernel(inline="always")
def _is_blank_lines(text: np.ndarray, start: int, end: int) -> bool:
    lines = spaces = 0
    for at in range(start, end):
        lines, spaces = lines + (text[at] == NEW_LINE), spaces + (text[at] == ord(" "))
    return lines > 0 and lines + spaces == end - start


@kernel(inline="always")
def _gap_of(sign: int) -> int:
    if sign in (HYPHEN, APOSTROPHE):
        return HYPHENATED
    if sign in (SEMICOLON, NEW_LINE):
        return AFTER_NAME
    return AFTER_COMMA if sign == COMMA else SPACED


@kernel(inline="always")
def _read_characters(
    text: np.ndarray, at: int, end: int, units: np.ndarray, gaps: np.ndarray, first: int
) -> tuple[int, int, bool]:
    """Append a name's characters to `units`. Gives their new count, a status, and `is_titled`."""
    size, gap, titled_at, is_several = first, JOINED, -1, False
    while at < end:
        point, title = text[at], 0
        if may_start_title(point):
            is_last = at + 1 == end or (text[at + 1] < FIRST_HAN and text[at + 1] != MASKED)
            title = title_length(text, at, end, size == first, is_last)
        if title:
            is_several |= first < titled_at < size  # 王先生 李太太, but not 王教授秀英
            titled_at = size
        elif point >= FIRST_HAN or point == MASKED:
            is_several |= gap == AFTER_NAME and size > first
            units[size], gaps[size] = point, gap
            size, gap = size + 1, JOINED
        else:
            gap = max(gap, _gap_of(point))
        at += max(title, 1)
    for place in range(first + 2, size - 2):
        is_several |= units[place] in CONJUNCTIONS
    found = status.NOT_A_NAME if size > first and is_stand_in(units, first, size) else status.OK
    return size, status.SEVERAL_NAMES if is_several else found, titled_at >= 0


@kernel(inline="always")
def _read_syllables(
    text: np.ndarray,
    start: int,
    end: int,
    trie: np.ndarray,
    unit_at: np.ndarray,
    best: np.ndarray,
    units: np.ndarray,
    gaps: np.ndarray,
    first: int,
) -> tuple[int, int, bool]:
    """As `_read_characters`, for Latin letters."""
    at, size, gap, words, commas = start, first, JOINED, 0, 0
    is_titled = is_several = is_foreign = has_initial = has_later_initial = False
    ended_at = -1  # where a comma closed a name with initials, as in "Wang X, Li Y"
    while at < end:
        if not A <= text[at] <= Z:
            if text[at] == COMMA and has_initial and size > first and ended_at < 0:
                ended_at = size
            gap, at = max(gap, _gap_of(text[at])), at + 1
            continue
        stop = at + 1
        while stop < end and (A <= text[stop] <= Z or _is_aspiration(text, stop, end)):
            stop += 1
        divides = _divide(text, at, stop, trie, unit_at, best)
        kind = unit_at[PINYIN, best[2, at]] if divides else 0
        if kind == AND:
            gap = AFTER_NAME
        elif kind == TITLE:
            is_titled = True
        elif stop - at <= 3 and _is_initials(text, start, at, stop, end, divides):
            is_titled, has_initial, has_later_initial = True, True, ended_at >= 0
        else:
            commas += words > 0 and gap == AFTER_COMMA
            is_several |= words > 0 and gap == AFTER_NAME
            is_foreign, words = is_foreign or not divides, words + 1
            while divides and at < stop:
                units[size], gaps[size] = best[2, at], gap
                size, gap, at = size + 1, JOINED, best[1, at]
            gap = JOINED
        at = stop
    _read_nodes(units, first, size, unit_at)
    if is_several or commas > 1 or (has_later_initial and size > ended_at):
        return size, status.SEVERAL_NAMES, is_titled
    return size, status.NOT_PINYIN if is_foreign else status.OK, is_titled


@kernel(inline="always")
def _read_nodes(nodes: np.ndarray, first: int, size: int, unit_at: np.ndarray) -> None:
    """Turn a name's nodes of the trie into units, in the way of spelling that fits them all."""
    is_pinyin = is_other = True
    for at in range(first, size):
        is_pinyin &= unit_at[PINYIN, nodes[at]] > 0
        is_other &= unit_at[OTHER, nodes[at]] > 0
    way = OTHER if is_other and not is_pinyin else PINYIN
    for at in range(first, size):
        nodes[at] = unit_at[way, nodes[at]] or unit_at[OTHER, nodes[at]]


@kernel(inline="always")
def _is_aspiration(text: np.ndarray, at: int, end: int) -> bool:
    """The apostrophe of Wade-Giles, in Ch'en or Ts'ai. That of pinyin divides a word: Xi'an."""
    is_inside = text[at] == APOSTROPHE and at + 1 < end and A <= text[at + 1] <= Z
    return is_inside and text[at - 1] in ASPIRATED


@kernel(inline="always")
def _is_initials(text: np.ndarray, start: int, at: int, stop: int, end: int, divides: bool) -> bool:
    """Of a short word: X, XM, XYZ and a lone A are initials, but not the A of A-Mei or Xiu'e."""
    if divides and stop - at > 1:
        return False
    if stop - at == 3 and (text[at] in VOWELS or text[at + 1] in VOWELS or text[at + 2] in VOWELS):
        return False
    follows = at - 3 >= start and _gap_of(text[at - 1]) == HYPHENATED
    follows = follows and min(text[at - 3], text[at - 2]) >= A
    leads = stop + 2 < end and _gap_of(text[stop]) == HYPHENATED
    return not (follows or (leads and min(text[stop + 1], text[stop + 2]) >= A))


@kernel(inline="always")
def _divide(
    text: np.ndarray, start: int, stop: int, trie: np.ndarray, unit_at: np.ndarray, best: np.ndarray
) -> bool:
    """Divide a word into the fewest syllables, if it can be divided.

    For each place, the rows of `best` get the cost from there, the next place, and the trie's node.
    """
    impossible = 1_000_000
    best[0, stop] = 0
    for at in range(stop - 1, start - 1, -1):
        # Inside a word, pinyin would put an apostrophe before a, e or o: Lina is li-na, not lin-a.
        letter = text[at] - A
        step = 3 if at > start and (letter == 0 or letter == 4 or letter == 14) else 2
        best[0, at], node = impossible, 0
        for after in range(at + 1, stop + 1):
            node = trie[node, text[after - 1] - APOSTROPHE]
            if node == 0:
                break
            if at == start and after == stop and (unit_at[PINYIN, node] or unit_at[OTHER, node]):
                cost = 0  # a listed word stays whole: Lee is not le-e
            elif unit_at[PINYIN, node] > AND:
                cost = step + best[0, after]
            elif unit_at[OTHER, node] and after - at >= SHORTEST_PART:
                cost = step + OTHER_COST + best[0, after]
            else:
                continue
            if cost <= best[0, at]:
                best[0, at], best[1, at], best[2, at] = cost, after, node
    return best[0, start] < impossible
