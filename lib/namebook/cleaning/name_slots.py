"""People's names with their words in four slots, and the form in which each name was typed.

The slots hold the first word, the second, any further middle words, and the last. A lone word is
in the first. A hyphen parts two words, so that Min-jun and Min Jun fill the same slots.
"""

from typing import NamedTuple

import numpy as np

from namebook.cleaning import status
from namebook.cleaning.listed_words import PARTICLE
from namebook.cleaning.person_letters import fold
from namebook.cleaning.person_names import (
    INITIALS,
    NAME,
    Read,
    _after_surname,
    _copy_names,
    _is_odd,
    _judge,
    _mark_names,
    _why_no_words,
)
from namebook.cleaning.signs import HYPHEN, SPACE
from namebook.cleaning.typed_words import WORD, split_words
from namebook.compiled import kernel
from namebook.text import Spelling

SLOTS = 4
# A comma or capitals may show how many given names there are. From `TITLED` on there may be none.
PLAIN, ONE_GIVEN, SEVERAL_GIVEN, TITLED, INITIALS_FIRST, INITIALS_LAST, COMMA_INITIALS = range(7)
FORMS = (7, SLOTS, 2, 2)  # the kind, the slots filled, and a hyphen at the first and last gap


class Slotted(NamedTuple):
    """`slots` has `SLOTS` entries for each name. `forms` has its place in an array like `FORMS`."""

    read: Read
    slots: Spelling
    kinds: np.ndarray
    forms: np.ndarray


def read_slots(names: Spelling) -> Slotted:
    """Its `read` is what `read_names` gives, which does not say what it dropped."""
    folded = fold(names)
    words = np.empty(folded.lengths.max(initial=0) // 2 + 1, WORD)
    points, bounds, kinds, *facts = _read(folded.points, folded.bounds, words)
    *slots, forms = _fill_slots(points, bounds, kinds)
    return Slotted(Read(Spelling(points, bounds), *facts), Spelling(*slots), kinds, forms)


@kernel(nogil=True)
def _read(text: np.ndarray, bounds: np.ndarray, words: np.ndarray) -> tuple:
    kept, new_bounds, size = np.empty(len(text) + 2, np.uint32), np.zeros_like(bounds), 0
    statuses, kinds = np.zeros(len(bounds) - 1, np.uint8), np.zeros(len(bounds) - 1, np.uint8)
    is_ordered, is_odd = np.zeros(len(statuses), np.bool_), np.zeros(len(statuses), np.bool_)
    seams = np.zeros(len(statuses), np.int64)
    for name in range(len(statuses)):
        start, end, first = bounds[name], bounds[name + 1], size
        count, has_markup = split_words(text, start, end, words)
        if not count:
            statuses[name] = _why_no_words(text, start, end)
        else:
            count = _mark_names(words, count)
            statuses[name] = status.NOT_A_NAME if has_markup else _judge(words, count)
        if statuses[name] == status.OK:
            turn = _after_surname(words, count)
            size, given = _copy_names(text, words, turn, count, kept, first, size)
            seam = size
            size, surnames = _copy_names(text, words, 0, turn, kept, first, size)
            is_ordered[name] = min(given, surnames) > 0
            is_odd[name] = given + surnames > 1 and _is_odd(words, count, given + surnames)
            if min(given, surnames) > 1 and words[turn].commas > words[turn - 1].commas:
                seams[name] = seam
            if is_ordered[name]:
                kinds[name] = ONE_GIVEN if given == 1 else SEVERAL_GIVEN
            elif given + surnames < count:
                kinds[name] = _kind_of_shortened(words, count)
        new_bounds[name + 1] = size
    return kept[:size], new_bounds, kinds, statuses, is_ordered, seams, is_odd


@kernel(inline="always")
def _kind_of_shortened(words: np.ndarray, count: int) -> int:
    """Of a name that lost a word. A middle initial, or a title beside two names, tells nothing."""
    kind, names, commas = PLAIN, 0, -1
    for at in range(count):
        word = words[at]
        if word.traits & NAME:
            names, commas = names + (not word.traits & PARTICLE), word.commas
            kind = PLAIN if kind == INITIALS_LAST else kind
        elif word.traits & INITIALS and commas < 0:
            kind = INITIALS_FIRST
        elif word.traits & INITIALS and kind == PLAIN:
            kind = COMMA_INITIALS if word.commas > commas else INITIALS_LAST
    return TITLED if kind == PLAIN and names <= 1 else kind


@kernel(nogil=True)
def _fill_slots(text: np.ndarray, bounds: np.ndarray, kinds: np.ndarray) -> tuple:
    kept, ends = np.empty_like(text), np.zeros(SLOTS * len(kinds) + 1, np.int64)
    forms, size = np.zeros(len(kinds), np.int64), 0
    for name in range(len(kinds)):
        start, end, slot = bounds[name], bounds[name + 1], 0
        last_gap = end - 1
        while last_gap >= start and text[last_gap] != SPACE and text[last_gap] != HYPHEN:
            last_gap -= 1
        first_hyphen = last_hyphen = 0
        for at in range(start, end):
            is_hyphen = text[at] == HYPHEN
            is_gap = is_hyphen or text[at] == SPACE
            if is_gap and (slot < SLOTS - 2 or at == last_gap):
                first_hyphen |= is_hyphen and not slot
                ends[SLOTS * name + slot + 1 : SLOTS * (name + 1)] = size
                slot, last_hyphen = slot + 1, int(is_hyphen)
            else:
                kept[size] = SPACE if is_gap else text[at]
                size += 1
        if not slot:
            ends[SLOTS * name + 1 : SLOTS * (name + 1)] = size
        ends[SLOTS * (name + 1)] = size
        forms[name] = ((kinds[name] * SLOTS + slot) * 2 + first_hyphen) * 2 + last_hyphen
    return kept[:size], ends, forms
