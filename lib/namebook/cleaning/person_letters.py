"""The letters of a person's name, folded to a-z. Capitals are kept, as they mark initials.

An accent follows its letter. A letter of another script is transliterated, and then follows its
own transliteration as an accent would, so that the script is evidence too.
"""

import re
import unicodedata

from anyascii import anyascii

from namebook.cleaning.folding import Folding
from namebook.cleaning.signs import fold_letters
from namebook.word_ngrams import FIRST_ACCENT

FIRST_OTHER_SCRIPT = 0x370
STROKE, JOINED = "\N{COMBINING LONG SOLIDUS OVERLAY}", "\N{COMBINING DOUBLE INVERTED BREVE}"
ANY_HAN = "\N{IDEOGRAPHIC ITERATION MARK}"  # after each Chinese character, as most are rare
OWN_LETTERS = {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "ı": "i", "ə": "a", "ǝ": "a", "ŋ": "ng"}
# As Unicode names them. The predictors were trained on these, and skip any other.
SCRIPTS = (
    "CYRILLIC GREEK ARMENIAN GEORGIAN HEBREW ARABIC THAANA ETHIOPIC DEVANAGARI BENGALI GURMUKHI "
    "GUJARATI ORIYA TAMIL TELUGU KANNADA MALAYALAM SINHALA THAI LAO KHMER MYANMAR HANGUL HIRAGANA "
    "KATAKANA CJK"
)
_SCRIPTS = set(SCRIPTS.split())

# Beside the shared signs: a full stop, what parts two names, what no name holds, and the rest.
DOT, BREAK, SLASH, MARKUP = map(ord, ".;/@")
OWN_SIGNS = {".．": ".", ";；&|\n\r": ";", "/": "/", "@#=": "@", "<": "(", ">": ")", "،": ","}


def fold_character(character: str) -> str:
    if signs := [sign for kind, sign in OWN_SIGNS.items() if character in kind]:
        return signs[0]
    folded = fold_letters(character, _own_rule).replace(".", "_")
    is_capital = character.isupper() and folded[:1].isascii()
    return folded[:1].upper() + folded[1:] if is_capital else folded


def script_of(letter: str) -> str | None:
    """One of `SCRIPTS`. Arabic and Hebrew vowel signs, which are seldom typed, have none."""
    script, kind = unicodedata.name(letter, "?").split()[0], unicodedata.category(letter)[0]
    is_written = kind == "L" or (kind == "M" and script not in ("ARABIC", "HEBREW"))
    return script if is_written and script in _SCRIPTS else None


def _own_rule(letter: str) -> str:
    """Keeps accents, and gives a letter such as ł or ø the accent that Unicode does not."""
    if FIRST_ACCENT <= ord(letter) < FIRST_OTHER_SCRIPT:
        return letter
    if letter in "ʻʽʾʿʹ":
        return "-"
    if letter in OWN_LETTERS:
        return OWN_LETTERS[letter] + JOINED
    if letter in (ANY_HAN, "\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}"):
        return letter
    if script := script_of(letter):
        sound = "a" if letter in "اع" else re.sub("[^a-z]", "", anyascii(letter).lower())
        return sound + letter + ANY_HAN * (script == "CJK")
    altered = re.match(r"LATIN SMALL LETTER (?:OPEN )?(\w)\b", unicodedata.name(letter, ""))
    return altered[1].lower() + STROKE if altered and not letter.isascii() else ""


fold = Folding(fold_character, widest=8)
