"""What other programs leave in a cell: accents in LaTeX or HTML, and marks for a missing value."""

import html
import re

import numpy as np

from namebook.compiled import kernel
from namebook.text import Spelling

# Each LaTeX accent, and the combining character that it puts on the next letter.
_MARKS = (0x300, 0x301, 0x302, 0x303, 0x304, 0x306, 0x307, 0x308, 0x30A, 0x30B, 0x30C, 0x323, 0x327)
ACCENTS = dict(zip("`'^~=u.\"rHvdckb", map(chr, [*_MARKS, 0x328, 0x331]), strict=True))
_NAMED = "ss ae AE oe OE aa AA o O l L i j dj DJ th TH dh DH"
LETTERS = dict(zip(_NAMED.split(), "ßæÆœŒåÅøØłŁijđĐþÞðÐ", strict=True))
COMMAND = r"\\([A-Za-z]+)(?: +|\{\})?"
APOSTROPHE = r"(?<=[A-Za-z])\\'(?=[A-Z])"  # O\'Brien comes from a database, not from LaTeX
LEFT_OVER = r"\\[A-Za-z]+(?=\{)|[{}]"
ACCENT = r"""\\([`'^~=."]|[uvHrdckb](?![A-Za-z])) *\{?([^{}\\ ])\}?"""
# In just these cases, as Na and Nan are names, and Null is a noun.
PLACEHOLDERS = ["NA", "N/A", "n/a", "N.A.", "NULL", "NaN", "<NA>", r"\N", "#N/A", "#REF!", "#NAME?"]
PLACEHOLDERS += ["#VALUE!", "#DIV/0!", "#NULL!", "#NUM!", "#SPILL!", "#CALC!", "#ERROR!"]
LONGEST_PLACEHOLDER = 8
_PLACEHOLDERS = np.array([int.from_bytes(word.encode()) for word in PLACEHOLDERS])
_POINTS = "utf-32-le"
_ESCAPES = tuple(map(ord, "\\&{"))


def unescaped(names: Spelling) -> Spelling:
    r"""With `M&uuml;ller` and `M{\"u}ller` as Müller."""
    rows = _with_escapes(names.points, names.bounds)
    if not len(rows):
        return names
    pieces, lengths, done = [], names.lengths.copy(), 0
    for row in dict.fromkeys(rows.tolist()):
        start, end = names.bounds[row : row + 2].tolist()
        plain = _unescape(names.points[start:end].tobytes().decode(_POINTS)).encode(_POINTS)
        pieces += [names.points[done:start], np.frombuffer(plain, np.uint32)]
        lengths[row], done = len(pieces[-1]), end
    return Spelling(np.concatenate([*pieces, names.points[done:]]), np.append(0, lengths.cumsum()))


def is_placeholder(names: Spelling) -> np.ndarray:
    return _is_placeholder(names.points, names.bounds)


def _unescape(name: str) -> str:
    name = html.unescape(html.unescape(name))  # exports are often escaped twice
    name = re.sub(APOSTROPHE, "'", name)
    name = re.sub(COMMAND, lambda found: LETTERS.get(found[1], found[0]), name)
    name = re.sub(ACCENT, lambda found: found[2] + ACCENTS[found[1]], name)
    return re.sub(LEFT_OVER, "", name)


@kernel(nogil=True)
def _with_escapes(points: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    is_escape = (points == _ESCAPES[0]) | (points == _ESCAPES[1]) | (points == _ESCAPES[2])
    return np.searchsorted(bounds, np.flatnonzero(is_escape), "right") - 1


@kernel(nogil=True)
def _is_placeholder(points: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    found = np.zeros(len(bounds) - 1, np.bool_)
    for name in range(len(found)):
        start, end = bounds[name], bounds[name + 1]
        while start < end and points[start] == ord(" "):
            start += 1
        while start < end and points[end - 1] == ord(" "):
            end -= 1
        if end - start <= LONGEST_PLACEHOLDER:
            packed = 0
            for at in range(start, end):
                packed = packed << 8 | min(int(points[at]), 127)
            for placeholder in _PLACEHOLDERS:
                found[name] |= packed == placeholder
    return found
