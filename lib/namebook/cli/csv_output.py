"""Write CSV and TSV that is safe to open in a spreadsheet."""

from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from namebook.cli.table import Batch, Column, Notes, Table, as_text, joined
from namebook.threads import in_threads

FORMULA = r"^(?:=|\s*[=+\-@].)"
NUMBER = r"^\s*[+-]?[\d.,]+(?:[eE][+-]?\d+)?%?\s*$"


def write_delimited(table: Table, target: BinaryIO, delimiter: str) -> None:
    """In UTF-8. Only cells that need quotes get them."""
    target.write(_lines([[name] for name in table.header], delimiter, table.notes))
    filled = (columns for columns in table.batches if len(columns[0]))
    target.writelines(in_threads(lambda columns: _lines(columns, delimiter, table.notes), filled))


def _lines(columns: Batch, delimiter: str, notes: Notes) -> memoryview:
    cells = [_cells(column, delimiter, notes) for column in columns]
    cells[-1] = joined(cells[-1], "", between="\n")
    lines = joined(*cells, between=delimiter)
    return memoryview(lines.buffers()[2])[: np.frombuffer(lines.buffers()[1], np.int64)[len(lines)]]


def _cells(column: Column, delimiter: str, notes: Notes) -> pa.Array:
    cells = as_text(column).fill_null("")
    if not isinstance(column, list) and pa.types.is_floating(column.type):
        return cells
    content = (cells.buffers()[2] or pa.py_buffer(b"")).to_pybytes()  # far quicker to search
    if any(sign in content for sign in b"=+-@"):
        cells = _without_formulas(cells, notes)
    # A semicolon or a tab is quoted too: a spreadsheet may divide cells there, and find a formula.
    signs = '"\r\n;\t' + delimiter
    if any(sign in content for sign in signs.encode()):
        quoted = joined('"', pc.replace_substring(cells, '"', '""'), '"')
        cells = pc.if_else(pc.match_substring_regex(cells, f"[{signs}]"), quoted, cells)
    return cells


def _without_formulas(cells: pa.Array, notes: Notes) -> pa.Array:
    is_formula = pc.match_substring_regex(cells, FORMULA)
    if pc.any(is_formula).as_py():
        is_formula = pc.and_not(is_formula, pc.match_substring_regex(cells, NUMBER))
    if not pc.any(is_formula).as_py():
        return cells
    notes.add(
        "Cells such as {!r} got an apostrophe in front, so that a spreadsheet won't run them as "
        "formulas. To keep them as they are, write .xlsx or .parquet.",
        cells.filter(is_formula)[0].as_py()[:30],
    )
    return pc.if_else(is_formula, joined("'", cells), cells)
