"""Divide a folded name into words, and note how each was typed."""

import numpy as np

from namebook.cleaning.listed_words import kinds_of
from namebook.cleaning.person_letters import BREAK, DOT, FIRST_OTHER_SCRIPT, MARKUP, SLASH
from namebook.cleaning.signs import CLOSE, COMMA, FOREIGN, HYPHEN, MASKED, OPEN, A, Z
from namebook.compiled import kernel
from namebook.word_ngrams import FIRST_ACCENT

# `commas` and `breaks` count those before the word. `traits` has its kinds and the bits below.
_FIELDS = ("start", "end", "letters", "traits", "commas", "breaks")
WORD = np.dtype((np.record, [(field, np.int64) for field in _FIELDS]))
DOTTED, CAPITALS, LOWER_CASE, NO_VOWEL, LONE_LETTERS, HELD_KEY = (1 << n for n in range(20, 26))
VOWELS = sum(1 << ord(vowel) % 32 for vowel in "aeiouy")
MOST_REPEATS = 3


@kernel(inline="always")
def split_words(text: np.ndarray, at: int, end: int, words: np.ndarray) -> tuple[int, bool]:
    """Fill `words` with those outside brackets. Gives their count, and whether there is markup."""
    count = depth = commas = breaks = 0
    has_markup = False
    while at < end:
        sign = text[at]
        depth += sign == OPEN
        if not depth and (A <= sign | 32 <= Z or sign >= FIRST_OTHER_SCRIPT):
            word = words[count]
            word.commas, word.breaks = commas, breaks
            at = _read_word(text, at, end, word)
            count += 1
            continue
        if depth:
            depth -= sign == CLOSE
        else:
            commas += sign == COMMA
            # The slash of "Kumar s/o Raman" parts no names.
            breaks += sign == BREAK or (sign == SLASH and count and words[count - 1].letters > 1)
            has_markup |= sign == MARKUP
        at += 1
    return count, has_markup


@kernel(inline="always")
def _read_word(text: np.ndarray, start: int, end: int, word: np.record) -> int:
    latin = native = capitals = vowels = run = longest = repeats = most_repeats = last = 0
    at = start
    while at < end:
        sign = int(text[at])
        if A <= sign | 32 <= Z:
            latin, run, capitals = latin + 1, run + 1, capitals + (sign < A)
            vowels |= VOWELS >> (sign & 31) & 1
        elif sign == HYPHEN:
            run = 0
        elif sign >= FIRST_ACCENT:
            native += sign >= FIRST_OTHER_SCRIPT
        elif sign != MASKED and sign != FOREIGN:
            break
        repeats = repeats + 1 if sign | 32 == last and sign > MASKED else 1
        longest, most_repeats, last = max(longest, run), max(most_repeats, repeats), sign | 32
        at += 1
    letters, is_dotted = native or latin, at < end and text[at] == DOT
    # A transliteration may spell a listed word by chance.
    traits = kinds_of(text, start, at) if is_dotted or not native else 0
    is_capitals = capitals >= letters or 2 * capitals > letters > 3  # as is McDONALD
    traits |= DOTTED * is_dotted | CAPITALS * is_capitals | LOWER_CASE * (not capitals)
    traits |= NO_VOWEL * (not vowels and not native) | HELD_KEY * (most_repeats > MOST_REPEATS)
    traits |= LONE_LETTERS * ((native or longest) == 1)
    word.start, word.end, word.letters, word.traits = start, at, letters, traits
    return at
