"""People's names with their words in four slots, and the form in which each name was typed.

The slots hold the first word, the second, any further middle words, and the last. A lone word is
in the first. A hyphen parts two words, so that Min-jun and Min Jun fill the same slots.
"""

from typing import NamedTuple

import numpy as np

from namebook.cleaning.person_names import COMMA_INITIALS, Read, read_names
from namebook.cleaning.signs import HYPHEN, SPACE
from namebook.compiled import kernel
from namebook.text import Spelling

SLOTS = 4
# The kind, the slots filled, and a hyphen at the first and at the last gap.
FORMS = (COMMA_INITIALS + 1, SLOTS, 2, 2)


class Slotted(NamedTuple):
    """`slots` has `SLOTS` entries for each name. `forms` has its place in an array like `FORMS`."""

    read: Read
    slots: Spelling
    forms: np.ndarray


def read_slots(names: Spelling) -> Slotted:
    read = read_names(names)
    *slots, forms = _fill_slots(read.names.points, read.names.bounds, read.kinds)
    return Slotted(read, Spelling(*slots), forms)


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
        forms[name] = ((np.int64(kinds[name]) * SLOTS + slot) * 2 + first_hyphen) * 2 + last_hyphen
    return kept[:size], ends, forms
