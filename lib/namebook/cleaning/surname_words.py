"""Surnames as the predictor reads them: a name's last word, closed up with its particles."""

import numpy as np

from namebook.cleaning.person_names import (
    SHORTEST_WORD,
    is_among,
    read_names,
    word_code,
    word_codes,
)
from namebook.cleaning.signs import HYPHEN, SPACE
from namebook.compiled import kernel
from namebook.text import Names, Spelling, spell
from namebook.word_ngrams import FIRST_ACCENT

PARTICLES = word_codes(
    "af ap da dal dalla das de degli dei del dell della den der des di do dos du el het in la las "
    "le lo los mac mc ni nic op st te ten ter van vanden vander ver vom von zu zum zur"
)
# Inside a name these are initials, unless they have an accent, as the Irish Ó does.
LETTER_PARTICLES = word_codes("d o t")


def as_surnames(names: Names) -> list[str]:
    """Cleaned as the predictor cleans them."""
    return read_surnames(spell(names))[0].tolist()


def read_surnames(names: Spelling) -> tuple[Spelling, np.ndarray]:
    """The surnames and their statuses: van der Berg and Vanderberg are one, as are O'Neil, O Neil
    and ONeil. Of a full name, the rest is dropped."""
    read, statuses = read_names(names)
    return Spelling(*_surnames(read.points, read.bounds)), statuses


@kernel(nogil=True)
def _surnames(text: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    kept, new_bounds, size = np.empty_like(text), np.zeros_like(bounds), 0
    for name in range(len(bounds) - 1):
        first, end = bounds[name], bounds[name + 1]
        start = _word_start(text, first, end)
        while start > first and word_code(text, start, end)[1] < SHORTEST_WORD:  # Nowak A.
            end = start - 1
            start = _word_start(text, first, end)
        while start > first:
            before = _word_start(text, first, start - 1)
            code = word_code(text, before, start)[0]
            is_no_initial = before == first or text[start - 2] >= FIRST_ACCENT
            if not (
                is_among(code, PARTICLES) or (is_no_initial and is_among(code, LETTER_PARTICLES))
            ):
                break
            start = before
        for point in text[start:end]:
            if point != SPACE and point != HYPHEN:
                kept[size] = point
                size += 1
        new_bounds[name + 1] = size
    return kept[:size], new_bounds


@kernel(inline="always")
def _word_start(text: np.ndarray, first: int, end: int) -> int:
    while end > first and text[end - 1] != SPACE:
        end -= 1
    return end
