"""What readers give and writers take."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

import pyarrow as pa
import pyarrow.compute as pc

ROWS = 65_536
HEADER_ROWS = 30  # how far down a header is looked for

Column: TypeAlias = pa.Array | list  # a list holds a workbook's cells, which may be of mixed types


class FileError(ValueError):
    """A user's file can't be read or written as asked. The message says what to do."""


@dataclass
class Table:
    """`batches` gives at least one list of columns, each with the share of the file read so far.

    `notes` gathers what the user should be told afterwards.
    """

    header: list[str]
    batches: Iterator[tuple[list[Column], float]]
    metadata: dict | None = None
    notes: set[str] = field(default_factory=set)


def find_column(header: Sequence[str], wanted: str) -> int:
    """An exact match, or else one that differs in case or in spaces at its ends."""
    found = [at for at, name in enumerate(header) if name == wanted] or _matches(header, wanted)
    if len(found) > 1:
        raise FileError(f"{len(found)} columns are called {wanted!r}. Rename all but one.")
    if not found:
        listed = ", ".join(map(repr, header))
        raise FileError(f"There is no column {wanted!r}. Pass --column with one of: {listed}.")
    return found[0]


def header_rank(row: Sequence[str], wanted: str) -> tuple[bool, int]:
    """Highest for the likeliest header: a row with the wanted column, and with the most cells."""
    return bool(_matches(row, wanted)), sum(bool(cell.strip()) for cell in row)


def title_notes(rows_above: int) -> set[str]:
    note = f"Row {rows_above + 1} was taken as the header, and what is above it was left out."
    return {note} if rows_above else set()


def as_text(column: Column) -> pa.Array:
    if isinstance(column, list) or pa.types.is_nested(column.type) or "binary" in str(column.type):
        cells = column if isinstance(column, list) else column.to_pylist()
        return pa.array([None if cell is None else str(cell) for cell in cells], pa.large_string())
    return pc.cast(column, pa.large_string())


def _matches(row: Sequence[str], wanted: str) -> list[int]:
    return [
        at for at, cell in enumerate(row) if cell.strip().casefold() == wanted.strip().casefold()
    ]
