"""Bytes in, and blocks of whole lines of text out."""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import BinaryIO

import webencodings

from namebook.cli.table import LONGEST, FileError, Notes

BLOCK = LONGEST  # bytes read at once, so only a line that crosses blocks can be too long
LINE_END = re.compile(r"\r\n?|\n|\Z")
SEPARATORS = ",;|\t"


def line_blocks(source: BinaryIO, encoding: str | None, notes: Notes) -> Iterator[str]:
    """A byte-order mark decides the encoding. Empty rows at the end are left out."""
    codec = codecs.lookup(encoding or "utf-8")
    chunks = iter(partial(source.read, BLOCK), b"")
    try:
        texts, _ = webencodings.iter_decode(
            chunks, webencodings.Encoding(codec.name, codec), errors="strict"
        )
        yield from _without_empty_end(_whole_lines(texts), notes)
    except UnicodeError as error:
        raise FileError(
            f"The input is not {encoding or 'UTF-8'} text. Pass --encoding cp1252 if it is Western "
            "European (Windows), gb18030 if it is Chinese (GBK), or the name of its encoding."
        ) from error


def line_end(text: str, start: int = 0) -> re.Match:
    found = LINE_END.search(text, start)
    assert found  # the text's end matches
    return found


def _whole_lines(texts: Iterable[str]) -> Iterator[str]:
    rest = ""
    for text in texts:
        text = rest + text
        if line_end(text).start() > LONGEST:
            raise FileError(f"The line {text[:30]!r}… is over the limit of {LONGEST:,} characters.")
        cut = 1 + max(text.rfind("\n"), text.rfind("\r", 0, -1))  # a last \r may be half of \r\n
        yield text[:cut]
        rest = text[cut:]
    yield rest


def _without_empty_end(blocks: Iterable[str], notes: Notes) -> Iterator[str]:
    """A block goes out only when the next has been seen, so that a short file is one block."""
    filled, empty = "", list[str]()
    for block in blocks:
        if size := len(block.rstrip(SEPARATORS + " \r\n\x1a")):
            if block[-1] in "\r\n":
                yield from filter(None, [filled, *empty])
                filled, empty = "", []
            cut = line_end(block, size).end()
            filled, empty = "".join([filled, *empty, block[:cut]]), [block[cut:]]
        else:
            empty.append(block)
    yield from filter(None, [filled])
    if any(block.strip(" \r\n\x1a") for block in empty):
        notes.add("The empty rows at the end were left out.")
