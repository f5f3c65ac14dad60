"""What readers give and writers take."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

LONGEST = 1_000_000  # characters in a line or a cell
MOST_COLUMNS = 16_384  # as in a spreadsheet
MOST_MEGABYTES = 2_000  # of a workbook, unpacked
NO_DELIMITER = "\x1f"  # in a file of one column, a comma is part of a name
INTEGER = r"-?(0|[1-9][0-9]*)"
# Arrow's own text would be a UUID's bytes, 0E-18 for zero, and a duration with no unit.
CAST_BADLY = ("extension", "decimal", "duration")

type Column = pa.Array | list  # a list holds a workbook's cells, which may be of mixed types
type Batch = list[Column]


class FileError(ValueError):
    """A user's file can't be read or written as asked. The message says what to do."""


class Reading(NamedTuple):
    """How the user asked for a file to be read. `other_columns` are needed beside the names."""

    name_columns: tuple[str, ...] = ()
    other_columns: tuple[str, ...] = ()
    no_header: bool = False
    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None


class Notes(dict[str, str]):
    """What the user should be told afterwards: of each kind of note, the first."""

    def add(self, kind: str, *values: object) -> None:
        self.setdefault(kind, kind.format(*values))


@dataclass
class Table:
    """`batches` gives at least one list of columns.

    In a format with no types, `number` is the pattern of the text that stands for a number.
    `advice` says how else the file could be read, should a column be missing.
    """

    header: list[str]
    batches: Iterator[Batch]
    notes: Notes = field(default_factory=Notes)
    metadata: dict | None = None
    number: str | None = None
    advice: list[str] = field(default_factory=list)


def as_list(column: Column) -> list:
    return column if isinstance(column, list) else column.to_pylist()


def typed(column: Column) -> Column:
    """A workbook's column as an array, if its cells are all of one kind."""
    if not isinstance(column, list):
        return column
    kinds = set(map(type, column)) - {type(None)}
    if kinds == {date, datetime}:
        return as_text(column).cast(pa.timestamp("us"))
    if kinds == {int, float}:
        return pa.array([None if cell is None else float(cell) for cell in column])
    return pa.array(column) if len(kinds) == 1 else column


def as_text(column: Column) -> pa.Array:
    if not isinstance(column, list) and not str(column.type).startswith(CAST_BADLY):
        with suppress(pa.ArrowInvalid, pa.ArrowNotImplementedError):  # not UTF-8, or nested
            return column.cast(pa.large_string())
    cells = (c if c is None or type(c) is str else cell_text(c) for c in as_list(column))
    return pa.array(list(cells), pa.large_string())


def cell_text(cell: Any) -> str:
    if isinstance(cell, Decimal):
        return f"{cell:f}"
    return cell.hex() if isinstance(cell, bytes) else str(cell)


def joined(*parts: pa.Array | str, between: str = "") -> pa.Array:
    texts = (
        pa.scalar(part, pa.large_string()) if isinstance(part, str) else part
        for part in (*parts, between)
    )
    return pc.binary_join_element_wise(*texts)
