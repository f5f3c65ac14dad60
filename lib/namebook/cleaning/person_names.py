"""People's names as the predictors read them: words in lower case, each accent after its letter."""

import re
import unicodedata
from functools import partial

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.folding import Folding
from namebook.cleaning.signs import (
    COMMA,
    FOREIGN,
    HYPHEN,
    MASKED,
    SPACE,
    A,
    Z,
    fold_letters,
    survey,
)
from namebook.compiled import kernel
from namebook.text import Names, Spelling, spell
from namebook.word_ngrams import FIRST_ACCENT

STROKE, JOINED = "\N{COMBINING LONG SOLIDUS OVERLAY}", "\N{COMBINING DOUBLE INVERTED BREVE}"
OWN_LETTERS = {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "ı": "i", "ə": "a", "ǝ": "a", "ŋ": "ng"}
SHORTEST_WORD, LONGEST_LISTED = 2, 9


def word_codes(words: str) -> np.ndarray:
    """Each word as one number, which compiled code can compare."""
    return np.array([sum(ord(c) % 32 << 5 * at for at, c in enumerate(w)) for w in words.split()])


TITLES = word_codes("dr dra drs prof mr mrs ms mx mme mlle rev capt dipl mgr phd jr sr")
TITLES_OR_SURNAMES = word_codes("professor doctor miss herr frau sir dame")
SUFFIXES = word_codes("jr sr jnr snr ii iii iv phd md esq mba msc bsc obe mbe cbe")


def _own_rule(letter: str) -> str:
    """Keeps accents, and gives a letter such as ł or ø the accent that Unicode does not."""
    if FIRST_ACCENT <= ord(letter) < 0x370:
        return letter
    if letter in "ʻʽʾʿʹ":
        return "-"
    if letter in OWN_LETTERS:
        return OWN_LETTERS[letter] + JOINED
    altered = re.match(r"LATIN SMALL LETTER (?:OPEN )?(\w)\b", unicodedata.name(letter, ""))
    return altered[1].lower() + STROKE if altered and not letter.isascii() else ""


fold = Folding(partial(fold_letters, own_rule=_own_rule), widest=4)


def as_read(names: Names) -> list[str]:
    """Cleaned as the predictors clean them."""
    return read_names(spell(names))[0].tolist()


def read_names(names: Spelling) -> tuple[Spelling, np.ndarray]:
    """The names and their statuses. One that can't be read is empty.

    Brackets, titles and suffixes are dropped, and "Nowak, Anna" is turned round. An apostrophe
    becomes a hyphen. Letters of other scripts are skipped, unless they are half of the name.
    """
    folded = fold(names)
    points, bounds, statuses = _read(folded.points, folded.bounds)
    return Spelling(points, bounds), statuses


@kernel(nogil=True)
def _read(text: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    kept, new_bounds = np.empty(len(text) + 2, np.uint32), np.zeros_like(bounds)
    statuses = np.zeros(len(bounds) - 1, np.uint8)
    for name in range(len(statuses)):
        start, end, first = bounds[name], bounds[name + 1], new_bounds[name]
        _, _, _, has_any, _ = survey(text, start, end)
        comma, latin, foreign = end, 0, 0
        for at in range(end - 1, start - 1, -1):
            latin += A <= text[at] <= Z
            foreign += text[at] == FOREIGN
            comma = at if text[at] == COMMA else comma
        size, longest_after = _copy_words(text, comma, end, kept, first, first)
        size, longest = _copy_words(text, start, comma, kept, first, size)
        if foreign and foreign >= latin:
            statuses[name] = status.OTHER_SCRIPT
        elif not latin:
            statuses[name] = status.NO_LETTERS if has_any else status.EMPTY
        elif max(longest, longest_after) < SHORTEST_WORD:
            statuses[name] = status.NO_NAME
        new_bounds[name + 1] = size if statuses[name] == status.OK else first
    return kept[: new_bounds[-1]], new_bounds, statuses


@kernel(inline="always")
def _copy_words(
    text: np.ndarray, at: int, end: int, kept: np.ndarray, first: int, size: int
) -> tuple[int, int]:
    """Add the words of `text[at:end]` to the name at `kept[first:size]`.

    Returns its new end, and how many letters the longest added word has.
    """
    longest, has_name, is_after_comma = 0, False, at < end and text[at] == COMMA
    while at < end:
        if not A <= text[at] <= Z:
            at += 1
            continue
        before = size
        if size > first:
            kept[size] = SPACE
            size += 1
        while at < end and _is_in_word(text[at]):
            if text[at] != FOREIGN and not text[at] == kept[size - 1] == HYPHEN:
                kept[size] = text[at]
                size += 1
            at += 1
        while kept[size - 1] == HYPHEN or kept[size - 1] == MASKED:
            size -= 1
        while at < end and not A <= text[at] <= Z:
            at += 1
        code, letters = word_code(kept, before, size)
        is_title = not has_name and (
            is_among(code, TITLES) or (at < end and is_among(code, TITLES_OR_SURNAMES))
        )
        is_suffix = (has_name or is_after_comma) and is_among(code, SUFFIXES)
        if is_title or is_suffix:
            size = before
        else:
            longest, has_name = max(longest, letters), True
    return size, longest


@kernel(inline="always")
def _is_in_word(point: int) -> bool:
    return point >= A or point in (HYPHEN, MASKED, FOREIGN)


@kernel(inline="always")
def word_code(text: np.ndarray, start: int, end: int) -> tuple[int, int]:
    """The number that `word_codes` gives these letters, and how many they are."""
    code = letters = 0
    for at in range(start, end):
        if A <= text[at] <= Z:
            code |= (text[at] & 31) << 5 * min(letters, LONGEST_LISTED)
            letters += 1
    return code, letters


@kernel(inline="always")
def is_among(code: int, codes: np.ndarray) -> bool:
    found = False
    for listed in codes:
        found |= listed == code
    return found
