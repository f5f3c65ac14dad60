"""The cleaning that predictors share: case, accents, punctuation and brackets."""

import unicodedata
from collections.abc import Callable

import numpy as np

from namebook.compiled import kernel
from namebook.text import HAN_RANGES

# A folded name holds a-z, the task's own letters, these signs, and a full stop for the rest.
HYPHEN, SPACE, COMMA, OPEN, CLOSE, MASKED, FOREIGN = map(ord, "- ,()?#")
SIGNS = {"'’‘ʼ`": "-", ",、": ",", "([【": "(", ")]】": ")", "?*□\ufffd": "?"}
A, Z, FIRST_HAN = ord("a"), ord("z"), HAN_RANGES[0][0]


def fold_letters(character: str, own_rule: Callable[[str], str]) -> str:
    """Lower case, no accents, and one sign for each kind of punctuation.

    `own_rule` is asked about each letter and accent first, and answers "" to pass.
    """
    if signs := [sign for kind, sign in SIGNS.items() if character in kind]:
        return signs[0]
    plain = unicodedata.normalize("NFKD", character.casefold())
    if plain != character:
        return "".join(fold_letters(part, own_rule) for part in plain)
    if own := own_rule(character):
        return own
    category = unicodedata.category(character)
    if category in ("Mn", "Cf"):
        return ""
    if category[0] == "L":
        return character if character.isascii() else "#"
    if character.isspace():
        return " "
    return "-" if category in ("Pd", "Nd") else "."  # a digit may be a tone: xiao3ming2


@kernel(inline="always")
def survey(text: np.ndarray, start: int, end: int) -> tuple[bool, bool, bool, bool, bool]:
    """Blank out whatever is in brackets, and say what kinds of character are left."""
    has_han = has_latin = has_foreign = has_any = has_mask = False
    depth = 0
    for at in range(start, end):
        point = text[at]
        has_any |= point != SPACE
        depth += point == OPEN
        if depth:
            depth -= point == CLOSE
            text[at] = SPACE
        else:
            has_han |= point >= FIRST_HAN
            has_latin |= A <= point <= Z
            has_foreign |= point == FOREIGN
            has_mask |= point == MASKED
    return has_han, has_latin, has_foreign, has_any, has_mask
