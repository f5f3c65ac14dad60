"""One sheet of an xlsx workbook. Its values are kept, and its formats are not."""

import re
import warnings
import zipfile
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any, BinaryIO

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from namebook.cli.batches import HEADER_ROWS, Column, FileError, Table, header_rank, title_notes

MOST_ROWS, LONGEST_CELL, EXACT_BELOW = 1_048_576, 32_767, 10**15


def read_workbook(file: Path, column: str, sheet: str | None) -> Table:
    """The whole sheet is one batch. Title rows above the row that names `column` are skipped."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which we drop
            stored, typed = (_rows(file, sheet, data_only) for data_only in (True, False))
    except (zipfile.BadZipFile, KeyError, SyntaxError) as error:
        raise FileError(f"{file} is not an xlsx workbook, or is damaged or locked.") from error
    # A formula gives the value that was saved with it or, if there is none, its own text.
    rows = [
        [text if value is None else value for value, text in zip(*pair, strict=True)]
        for pair in zip(stored, typed, strict=True)
    ]
    while rows and all(cell is None for cell in rows[-1]):
        rows.pop()
    if not rows:
        raise FileError(f"The sheet of {file} is empty.")
    width = max(at + 1 for row in rows for at, cell in enumerate(row) if cell is not None)
    rows = [(row + [None] * width)[:width] for row in rows]
    head = [["" if cell is None else str(cell) for cell in row] for row in rows[:HEADER_ROWS]]
    at = max(range(len(head)), key=lambda at: header_rank(head[at], column))
    columns: list[Column] = [[row[place] for row in rows[at + 1 :]] for place in range(width)]
    return Table(head[at], iter([(columns, 1.0)]), notes=title_notes(at))


def _rows(file: Path, sheet: str | None, data_only: bool) -> list[list]:
    with file.open("rb") as content:
        book = openpyxl.load_workbook(content, read_only=True, data_only=data_only)
        sheets = {each.title: each for each in book.worksheets}
        filled = [name for name, each in sheets.items() if any(map(any, each.values))]
        if (sheet is None and len(filled) > 1) or sheet not in [None, *sheets]:
            raise FileError(f"Pass --sheet with one of: {', '.join(map(repr, sheets))}.")
        chosen = sheets[sheet or next(iter(filled or sheets))]
        chosen.reset_dimensions()  # some programs state them wrongly, which would lose rows
        return [[_value(cell) for cell in row] for row in chosen.rows]


def _value(cell: Any) -> Any:
    """An id that only its format shows as 007 becomes that text."""
    if type(cell.value) is int and re.fullmatch("00+", cell.number_format):
        return str(cell.value).zfill(len(cell.number_format))
    return getattr(cell.value, "text", cell.value)  # an array formula is an object


def write_workbook(table: Table, target: BinaryIO) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet, size = book.create_sheet("Predictions"), 1
    try:
        sheet.append([_cell(sheet, name) for name in table.header])
        for columns, _ in table.batches:
            if (size := size + len(columns[0])) > MOST_ROWS:
                raise FileError(f"A sheet holds only {MOST_ROWS:,} rows. Write CSV or Parquet.")
            lists = [each if isinstance(each, list) else each.to_pylist() for each in columns]
            for row in zip(*lists, strict=True):
                sheet.append([_cell(sheet, value) for value in row])
    finally:
        book.save(target)  # also after an error, as only this clears its scratch file


def _cell(sheet: Any, value: Any) -> Any:
    is_number = isinstance(value, float) or (isinstance(value, int) and abs(value) < EXACT_BELOW)
    is_time = isinstance(value, date | time | timedelta) and not getattr(value, "tzinfo", None)
    if value is None or is_number or is_time:
        return value
    text = str(value)
    if len(text) > LONGEST_CELL or ILLEGAL_CHARACTERS_RE.search(text):
        cause = "is too long, or has a control character"
        raise FileError(f"xlsx can't hold {text[:30]!r}, which {cause}. Write CSV or Parquet.")
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"  # never a formula
    return cell
