"""German nouns as the predictor reads them: one word in lower case, with ä as ae and ß as ss."""

from functools import partial

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.folding import Folding
from namebook.cleaning.signs import COMMA, HYPHEN, MASKED, SPACE, A, Z, fold_letters, survey
from namebook.compiled import kernel
from namebook.text import Names, Spelling, spell

UMLAUT = "\N{COMBINING DIAERESIS}"
OWN_LETTERS = {UMLAUT: "e", "ø": "oe", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i"}
OWN_LETTERS |= dict.fromkeys("/|;&+", "/")
SLASH = ord("/")
ARTICLES = tuple(int.from_bytes(word) for word in (b"der", b"die", b"das", b"ein", b"eine"))
DIE = ARTICLES[1]
SHORTEST_HEAD = 3  # after a hyphen, a shorter part would pass for a suffix: Bio-Ei
# Such nouns can be their own plural. After "die" they are, if the feminine is all but ruled out.
PLURAL_ALIKE, RULED_OUT = ("e", "el", "en", "er", "lein"), 0.1

fold = Folding(partial(fold_letters, own_rule=lambda letter: OWN_LETTERS.get(letter, "")), widest=3)


def as_nouns(names: Names) -> list[str]:
    """What makes two nouns the same: they are read alike, hyphens apart."""
    return [noun.replace("-", "") for noun in read_nouns(spell(names))[0].tolist()]


def read_nouns(names: Spelling) -> tuple[Spelling, np.ndarray, np.ndarray]:
    """The nouns, their statuses, and which of them follow "die". One that can't be read is empty.

    Brackets, an article in front, and whatever follows a comma are dropped. Hyphens close up, but
    not after a single letter (E-Mail is not Email) or before a very short last part. A slash
    parts two nouns (Hund/Katze), unless a hyphen joins them (Ein-/Ausgang, Client/Server-System).
    """
    folded = fold(names)
    points, bounds, statuses, follows_die = _read(folded.points, folded.bounds)
    return Spelling(points, bounds), statuses, follows_die


@kernel(nogil=True)
def _read(text: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, ...]:
    letters, new_bounds = np.empty(len(text), np.uint32), np.zeros_like(bounds)
    statuses = np.zeros(len(bounds) - 1, np.uint8)
    follows_die = np.zeros(len(statuses), np.bool_)
    for name in range(len(statuses)):
        start, end, first = bounds[name], bounds[name + 1], new_bounds[name]
        _, has_latin, has_foreign, has_any, _ = survey(text, start, end)
        size, is_spaced, had_article = first, False, False
        part, is_hyphened = first, False  # where the latest part starts, and whether it has ended
        gap_has_slash = gap_has_hyphen = is_parted = False
        if has_foreign:
            statuses[name] = status.OTHER_SCRIPT
        elif not has_latin:
            statuses[name] = status.NO_LETTERS if has_any else status.EMPTY
        for at in range(start, end):
            point = text[at]
            if A <= point <= Z:
                is_parted = (is_parted or gap_has_slash) and not gap_has_hyphen
                gap_has_slash = gap_has_hyphen = False
                if is_spaced:
                    word = _packed(letters, first, size)
                    if had_article or word not in ARTICLES:
                        statuses[name] = statuses[name] or status.SEVERAL_WORDS
                    follows_die[name] = word == DIE
                    size, part, is_spaced, had_article = first, first, False, True
                elif is_hyphened:
                    if size - part == 1:
                        letters[size] = HYPHEN
                        size += 1
                    part = size
                letters[size], is_hyphened = point, False
                size += 1
            elif size > first:
                if point == COMMA:
                    break
                is_spaced |= point == SPACE
                is_hyphened = point == HYPHEN
                gap_has_slash |= point == SLASH
                gap_has_hyphen |= is_hyphened
                # A mask inside a word holds a letter's place; at the end it is punctuation.
                if point == MASKED and at + 1 < end and A <= text[at + 1] <= Z:
                    letters[size] = point
                    size += 1
        if is_parted:
            statuses[name] = statuses[name] or status.SEVERAL_WORDS
        if first < part and size - part < SHORTEST_HEAD and letters[part - 1] != HYPHEN:
            for at in range(size, part, -1):
                letters[at] = letters[at - 1]
            letters[part] = HYPHEN
            size += 1
        new_bounds[name + 1] = size if statuses[name] == status.OK else first
    return letters[: new_bounds[-1]], new_bounds, statuses, follows_die


@kernel(inline="always")
def _packed(letters: np.ndarray, start: int, end: int) -> int:
    packed = 0
    for at in range(start, min(end, start + 5)):
        packed = packed << 8 | int(letters[at])
    return packed
