"""A table for people to read."""

import unicodedata
from typing import TextIO

import pyarrow as pa

from namebook.cli.table import Column, Table, as_text


def write_aligned(table: Table, target: TextIO) -> None:
    """The first rows set the widths. A later cell that is wider pushes its row along."""
    widths: list[int] = []
    for columns in table.batches:
        rows = list(zip(*map(_shown, columns), strict=True))
        if rows and not widths:
            header = tuple(_shown(table.header))
            widths = [max(map(_width, cells)) for cells in zip(header, *rows, strict=True)]
            rows = [header, tuple("─" * width for width in widths), *rows]
        for row in rows:
            padded = (c + " " * (width - _width(c)) for c, width in zip(row, widths, strict=True))
            print("  ".join(padded).rstrip(), file=target)


def _shown(column: Column) -> list[str]:
    """Control characters could drive the terminal, so they become spaces."""
    if not isinstance(column, list) and pa.types.is_floating(column.type):
        numbers = column.to_pylist()
        form = ".4f" if all(n is None or n == round(n, 4) for n in numbers) else ".10g"
        return ["" if number is None else format(number, form) for number in numbers]
    cells = as_text(column).fill_null("").to_pylist()
    return ["".join(sign if sign.isprintable() else " " for sign in cell) for cell in cells]


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(sign) in "WF" for sign in text)
    return len(text) + wide - sum(bool(unicodedata.combining(sign)) for sign in text)
