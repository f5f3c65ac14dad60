"""German nouns as the predictor reads them: one word in lower case, with ä as ae and ß as ss."""

from functools import partial

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.folding import Folding
from namebook.cleaning.signs import COMMA, MASKED, SPACE, A, Z, fold_letters, survey
from namebook.compiled import kernel
from namebook.text import Names, Spelling, spell

UMLAUT = "\N{COMBINING DIAERESIS}"
OWN_LETTERS = {UMLAUT: "e", "ø": "oe", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i"}
ARTICLES = tuple(int.from_bytes(word) for word in (b"der", b"die", b"das", b"ein", b"eine"))

fold = Folding(partial(fold_letters, own_rule=lambda letter: OWN_LETTERS.get(letter, "")), widest=3)


def as_nouns(names: Names) -> list[str]:
    """Cleaned as the predictor cleans them."""
    return read_nouns(spell(names))[0].tolist()


def read_nouns(names: Spelling) -> tuple[Spelling, np.ndarray]:
    """The nouns and their statuses. One that can't be read is empty.

    Brackets, an article in front, and whatever follows a comma are dropped. Hyphens close up.
    """
    folded = fold(names)
    points, bounds, statuses = _read(folded.points, folded.bounds)
    return Spelling(points, bounds), statuses


@kernel(nogil=True)
def _read(text: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    letters, new_bounds = np.empty(len(text), np.uint32), np.zeros_like(bounds)
    statuses = np.zeros(len(bounds) - 1, np.uint8)
    for name in range(len(statuses)):
        start, end, first = bounds[name], bounds[name + 1], new_bounds[name]
        _, has_latin, has_foreign, has_any, _ = survey(text, start, end)
        size, is_spaced, had_article = first, False, False
        if has_foreign:
            statuses[name] = status.OTHER_SCRIPT
        elif not has_latin:
            statuses[name] = status.NO_LETTERS if has_any else status.EMPTY
        for at in range(start, end):
            point = text[at]
            if A <= point <= Z:
                if is_spaced:
                    if had_article or not _is_article(letters, first, size):
                        statuses[name] = statuses[name] or status.SEVERAL_WORDS
                    size, is_spaced, had_article = first, False, True
                letters[size] = point
                size += 1
            elif size > first:
                if point == COMMA:
                    break
                is_spaced |= point == SPACE
                # A mask inside a word holds a letter's place; at the end it is punctuation.
                if point == MASKED and at + 1 < end and A <= text[at + 1] <= Z:
                    letters[size] = point
                    size += 1
        new_bounds[name + 1] = size if statuses[name] == status.OK else first
    return letters[: new_bounds[-1]], new_bounds, statuses


@kernel(inline="always")
def _is_article(letters: np.ndarray, start: int, end: int) -> bool:
    packed = 0
    for at in range(start, min(end, start + 5)):
        packed = packed << 8 | letters[at]
    return packed in ARTICLES
