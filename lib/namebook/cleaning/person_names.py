"""People's names as the predictors read them: words in lower case, with the surname last."""

from typing import NamedTuple

import numpy as np

from namebook.cleaning import listed_words as listed
from namebook.cleaning import status
from namebook.cleaning.cells import unescaped
from namebook.cleaning.person_letters import fold
from namebook.cleaning.signs import FOREIGN, HYPHEN, MASKED, SPACE, A, Z, survey
from namebook.cleaning.typed_words import (
    CAPITALS,
    DOTTED,
    HELD_KEY,
    LONE_LETTERS,
    LOWER_CASE,
    NO_VOWEL,
    WORD,
    split_words,
)
from namebook.compiled import kernel
from namebook.text import Names, Spelling, spell

NAME, INITIALS = 1 << 30, 1 << 31  # the traits that a word is given here
PROSE_WORDS, MOST_WORDS = 4, 10
# A comma or capitals may show how many given names there are. From `TITLED` on there may be none.
PLAIN, ONE_GIVEN, SEVERAL_GIVEN, TITLED, INITIALS_FIRST, INITIALS_LAST, COMMA_INITIALS = range(7)


class Read(NamedTuple):
    """A name that can't be read is empty.

    `is_ordered` says that a comma or capitals showed which is the surname. Where a comma had
    several words on each side, which may be two people, `seams` has the space that it became.
    `is_odd` says that the words look like a firm or a sentence, though not plainly.
    `kinds` says how each name was typed: `PLAIN`, `TITLED` and so on.
    """

    names: Spelling
    statuses: np.ndarray
    is_ordered: np.ndarray
    seams: np.ndarray
    is_odd: np.ndarray
    kinds: np.ndarray


def as_read(names: Names) -> list[str]:
    """Cleaned as the predictors clean them."""
    return read_names(unescaped(spell(names))).names.tolist()


def read_names(names: Spelling) -> Read:
    """Brackets, titles, degrees and initials are dropped, and an apostrophe becomes a hyphen.

    "Nowak, Anna" and "NOWAK Anna" are turned round.
    """
    folded = fold(names)
    words = np.empty(folded.lengths.max(initial=0) // 2 + 1, WORD)
    points, bounds, *facts = _read(folded.points, folded.bounds, words)
    return Read(Spelling(points, bounds), *facts)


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
    return kept[:size], new_bounds, statuses, is_ordered, seams, is_odd, kinds


@kernel(inline="always")
def _why_no_words(text: np.ndarray, start: int, end: int) -> int:
    _, _, has_foreign, has_any, _ = survey(text, start, end)
    return status.OTHER_SCRIPT if has_foreign else status.NO_LETTERS if has_any else status.EMPTY


@kernel(inline="always")
def _mark_names(words: np.ndarray, count: int) -> int:
    """Mark each word as a name, as initials or as neither. Gives the count up to any "et al"."""
    is_mixed_case = False
    for at in range(count):
        is_mixed_case |= not words[at].traits & CAPITALS
    names = names_in_part = 0
    for at in range(count):
        word = words[at]
        is_followed = at + 1 < count and words[at + 1].commas == word.commas
        traits, after = word.traits, words[at + 1].traits if is_followed else 0
        if traits & listed.ET and after & listed.AL:
            return at
        if at and word.commas > words[at - 1].commas:
            names_in_part = 0
        is_prefix = traits & listed.PREFIX > 0 and is_followed and not after & listed.SUFFIX
        is_prefix &= not (traits & CAPITALS and is_mixed_case)  # MC Smith has initials
        # A lone word before the first comma is no title, as in "Sra, Suvrit".
        is_surname = at == 0 and count > 1 and not is_followed and not traits & DOTTED
        is_title = traits & listed.TITLE > 0 and not is_surname
        is_title |= traits & listed.TITLE_OR_NAME > 0 and is_followed
        if (
            (is_title and not names_in_part)
            or (traits & listed.ABBREVIATION and traits & DOTTED)
            or (traits & listed.SUFFIX and names and not is_prefix)
            or (traits & listed.SUFFIX_OR_NAME and names > 1)
        ):
            continue
        has_accent = word.end - word.start > 1
        is_irish_o = traits & listed.LETTER_O and (at == 0 or has_accent) and not traits & DOTTED
        if is_prefix or (is_irish_o and is_followed and not after & LONE_LETTERS):
            word.traits |= NAME
        elif _is_initials(word, is_followed, after, is_mixed_case):
            word.traits |= INITIALS
        else:
            word.traits |= NAME
        names += word.traits & NAME > 0
        names_in_part += word.traits & NAME > 0
    return count


@kernel(inline="always")
def _is_initials(word: np.record, is_followed: bool, after: int, is_mixed_case: bool) -> bool:
    """J. and J-M; Yu. and jm; and, beside a word in lower case, GE and JRR but not DE LUCA."""
    traits = word.traits
    if traits & LONE_LETTERS:
        return True
    if word.letters > 3:
        return False
    is_shouted = traits & CAPITALS > 0 and is_mixed_case
    if word.letters == 3:
        return is_shouted and traits & NO_VOWEL > 0
    if traits & DOTTED and is_followed:
        return True
    starts_surname = after & CAPITALS > 0 and not after & LONE_LETTERS
    is_short_name = traits & listed.SHORT_NAME > 0
    return not is_short_name and (traits & NO_VOWEL > 0 or (is_shouted and not starts_surname))


@kernel(inline="always")
def _judge(words: np.ndarray, count: int) -> int:
    """Whether the words are one person's name."""
    names = somebodies = grammar = found = breaks = 0
    parts = whole_names = in_part = 0
    commas, is_several = -1, False
    for at in range(count):
        word = words[at]
        traits = word.traits
        if not traits & (NAME | INITIALS):
            continue
        if word.commas > commas:
            parts, in_part, commas = parts + 1, 0, word.commas
        # "Smith J, Wang X" has a name and initials in each part.
        was_whole, in_part = in_part == NAME | INITIALS, in_part | traits & (NAME | INITIALS)
        whole_names += in_part == NAME | INITIALS and not was_whole
        if traits & NAME:
            is_several |= parts > 2 or (names > 0 and word.breaks > breaks)
            is_several |= traits & listed.AND > 0 and 0 < at < count - 1
            is_capitalised = not traits & (CAPITALS | LOWER_CASE)
            is_nobody = traits & listed.NOBODY_OR_NAME and not is_capitalised
            somebodies += not (is_nobody or traits & listed.NOBODY)
            grammar += traits & listed.GRAMMAR > 0 and traits & LOWER_CASE > 0
            names, breaks, found = names + 1, word.breaks, found | traits
    if not names:
        return status.NO_NAME
    if found & (listed.ORGANISATION | HELD_KEY) or grammar > 1 or not somebodies:
        return status.NOT_A_NAME
    if is_several or whole_names > 1:
        return status.SEVERAL_NAMES
    return status.NOT_A_NAME if names > MOST_WORDS else status.OK


@kernel(inline="always")
def _is_odd(words: np.ndarray, count: int, names: int) -> bool:
    """A word such as "bank"; or, among many, one such as "the", or only the first capitalised."""
    found = lower_case = 0
    for word in words[:count]:
        found |= word.traits
        lower_case += word.traits & LOWER_CASE > 0 and not word.traits & listed.PARTICLE
    starts_with_capital = not words[0].traits & LOWER_CASE
    is_sentence = found & listed.GRAMMAR or (starts_with_capital and lower_case >= PROSE_WORDS - 1)
    return found & listed.FIRM_OR_NAME > 0 or (names >= PROSE_WORDS and is_sentence > 0)


@kernel(inline="always")
def _kind_of_shortened(words: np.ndarray, count: int) -> int:
    """Of a name that lost a word. A middle initial, or a title beside two names, tells nothing."""
    kind, names, commas = PLAIN, 0, -1
    for at in range(count):
        word = words[at]
        if word.traits & NAME:
            names, commas = names + (not word.traits & listed.PARTICLE), word.commas
            kind = PLAIN if kind == INITIALS_LAST else kind
        elif word.traits & INITIALS and commas < 0:
            kind = INITIALS_FIRST
        elif word.traits & INITIALS and kind == PLAIN:
            kind = COMMA_INITIALS if word.commas > commas else INITIALS_LAST
    return TITLED if kind == PLAIN and names <= 1 else kind


@kernel(inline="always")
def _after_surname(words: np.ndarray, count: int) -> int:
    """The first word after a surname that stands in front, or 0 if nothing shows that one does."""
    commas, turn, is_surname = -1, 0, True
    for at in range(count):
        word = words[at]
        if commas >= 0 and word.commas > commas and word.traits & (NAME | INITIALS):
            return at
        if word.traits & NAME:
            commas = word.commas
            if word.traits & CAPITALS and is_surname:
                turn = at + 1
            elif word.traits & CAPITALS:
                turn = 0
            elif turn or not word.traits & listed.PARTICLE:
                is_surname = False
    return 0 if is_surname or words[max(turn - 1, 0)].letters == 1 else turn


@kernel(inline="always")
def _copy_names(
    text: np.ndarray, words: np.ndarray, at: int, end: int, kept: np.ndarray, first: int, size: int
) -> tuple[int, int]:
    """Add `words[at:end]` to the name at `kept[first:size]`. Gives its end, and how many it got."""
    added = 0
    for place in range(at, end):
        word = words[place]
        if not word.traits & NAME:
            continue
        if size > first:
            kept[size] = SPACE
            size += 1
        for letter in range(word.start, word.end):
            sign = text[letter]
            if sign != FOREIGN and not (sign == HYPHEN and kept[size - 1] == HYPHEN):
                kept[size] = sign | 32 if A <= sign | 32 <= Z else sign
                size += 1
        while kept[size - 1] == HYPHEN or kept[size - 1] == MASKED:
            size -= 1
        added += 1
    return size, added
