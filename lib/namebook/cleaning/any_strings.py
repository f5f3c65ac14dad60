"""The cleaning of strings about which nothing is known: nouns, towns, drugs, codes, any script.

Case, width and spacing go. Letters, digits and punctuation stay, and an accent follows its letter.
"""

import re
import unicodedata

import numpy as np
from numpy.typing import ArrayLike

from namebook.cleaning import status
from namebook.cleaning.folding import CODE_POINTS, Folding
from namebook.cleaning.person_letters import JOINED, OWN_LETTERS, STROKE
from namebook.compiled import kernel
from namebook.string_ngrams import SPACE, is_accent
from namebook.text import HAN_RANGES, Spelling

FEW_CODES = 0.01  # of names without a letter, up to which they are stray cells, not codes
ZERO, NINE = ord("0"), ord("9")
APOSTROPHES = "’‘ʼ`´ʻ"
# Vowel signs and long joins that are seldom typed, and signs that only choose a letter's shape.
OPTIONAL = "[\u0591-\u05c7\u064b-\u065f\u0670\u0640\ufe00-\ufe0f\U000e0100-\U000e01ef]"


def fold_character(character: str) -> str:
    if character in APOSTROPHES:
        return "'"
    plain = unicodedata.normalize("NFKD", character.casefold())
    if plain != character:
        return "".join(map(fold_character, plain))
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category in ("Pd", "Nd"):
        return "-" if category == "Pd" else str(unicodedata.decimal(character))
    if category in ("Cc", "Cf", "Cs") or re.match(OPTIONAL, character):
        return ""
    if character in OWN_LETTERS:
        return OWN_LETTERS[character] + JOINED
    # Letters such as ł and ø are typed as l and o, though Unicode does not take them apart.
    altered = re.match(r"LATIN SMALL LETTER (\w) WITH", unicodedata.name(character, ""))
    return altered[1].lower() + STROKE if altered else character


fold = Folding(fold_character, widest=6)
unaccented = Folding(lambda sign: "" if is_accent(ord(sign)) else sign, widest=1)
_letters = Folding(lambda sign: sign * sign.isalpha(), widest=1)


def read_strings(names: Spelling) -> Spelling:
    folded = fold(names)
    return Spelling(*_with_single_spaces(folded.points, folded.bounds))


def alphabet_of(read: Spelling) -> np.ndarray:
    """The code points of the letters that occur, and of the digits if many names have no letter."""
    letters = [point for point in np.unique(read.points).tolist() if chr(point).isalpha()]
    codes = statuses_of(read, alphabet_table(letters)) == status.NO_LETTERS
    has_codes = codes.sum() > FEW_CODES * np.count_nonzero(read.lengths)
    return np.array(letters + list(range(ZERO, NINE + 1)) * bool(has_codes), np.uint32)


def alphabet_table(alphabet: ArrayLike) -> np.ndarray:
    """Whether each code point belongs. No list has every Chinese character: one stands for all."""
    belongs = np.zeros(CODE_POINTS, bool)
    belongs[np.asarray(alphabet, int)] = True
    if any(belongs[low : high + 1].any() for low, high in HAN_RANGES):
        for low, high in HAN_RANGES:
            belongs[low : high + 1] = True
    return belongs


def statuses_of(read: Spelling, belongs: np.ndarray) -> np.ndarray:
    """A name can be scored if one of its characters `belongs`."""
    statuses = _statuses(read.points, read.bounds, belongs)
    if len(rows := np.flatnonzero(statuses == status.NO_LETTERS)):
        statuses[rows[_letters(read).lengths[rows] > 0]] = status.OTHER_SCRIPT
    return statuses


@kernel(nogil=True)
def _statuses(points: np.ndarray, bounds: np.ndarray, belongs: np.ndarray) -> np.ndarray:
    statuses = np.full(len(bounds) - 1, status.EMPTY, np.uint8)
    for name in range(len(statuses)):
        start, end = bounds[name], bounds[name + 1]
        for at in range(start, end):
            statuses[name] = status.NO_LETTERS
            # Whatever is not text comes as a lone 0, and must not pass for a code.
            if belongs[points[at]] and (points[at] != ZERO or end - start > 1):
                statuses[name] = status.OK
                break
    return statuses


@kernel(nogil=True)
def _with_single_spaces(points: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Overwrites `points`."""
    new_bounds, size = np.zeros_like(bounds), 0
    for name in range(len(bounds) - 1):
        start, before = size, SPACE
        for at in range(bounds[name], bounds[name + 1]):
            point = points[at]
            points[size] = point
            size += point != SPACE or before != SPACE
            before = point
        size -= size > start and before == SPACE
        new_bounds[name + 1] = size
    return points[:size], new_bounds
