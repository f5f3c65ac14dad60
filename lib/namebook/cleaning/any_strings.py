"""The cleaning of strings about which nothing is known: nouns, towns, drugs, codes, any script.

Case, width and spacing go. Letters, digits and punctuation stay, and an accent follows its letter.
"""

import re
import unicodedata

import numpy as np

from namebook.cleaning.folding import Folding
from namebook.cleaning.person_letters import JOINED, OWN_LETTERS, STROKE
from namebook.compiled import kernel
from namebook.string_ngrams import SPACE, is_accent
from namebook.text import Spelling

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
unaccented = Folding(lambda sign: "" if is_accent.py_func(ord(sign)) else sign, widest=1)


def read_strings(names: Spelling) -> Spelling:
    folded = fold(names)
    return Spelling(*_with_single_spaces(folded.points, folded.bounds))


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
