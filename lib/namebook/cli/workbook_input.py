"""Read one sheet of an xlsx, xls, xlsb or ods workbook: its saved values, without formats."""

import re
import warnings
import zipfile
import zlib
from datetime import datetime, time
from typing import Any, BinaryIO

import python_calamine as calamine

from namebook.cli.header import HEADER_ROWS, Row, header_advice, header_place, read_header
from namebook.cli.table import MOST_MEGABYTES, Batch, FileError, Notes, Reading, Table

PADDED = re.compile(rb'formatCode="00+"')


def read_workbook(source: BinaryIO, reading: Reading) -> Table:
    """The whole sheet is one batch."""
    notes = Notes()
    try:
        styles = _styles(source)
        source.seek(0)
        sheet = _chosen_sheet(calamine.load_workbook(source), reading, notes)
    except calamine.PasswordError as error:
        raise FileError("The workbook has a password. Save a copy without one.") from error
    except (calamine.CalamineError, zipfile.BadZipFile, zlib.error) as error:
        raise FileError(
            f"The input is damaged, or is no workbook that can be read: {error}."
        ) from error
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    while rows and not "".join(map(str, rows[-1])).strip():
        rows.pop()
    if not rows:
        raise FileError(f"The sheet {sheet.name!r} is empty.")
    columns = [[_value(cell) for cell in column] for column in zip(*rows, strict=True)]
    if styles and (PADDED.search(styles) or any(time in map(type, each) for each in columns)):
        _restore_formatted(columns, source, sheet.name)
    header, above = read_header(head := _head(sheet), reading, notes)
    batch: Batch = [column[above:] for column in columns]
    return Table(header, iter([batch]), notes, advice=header_advice(head, reading))


def _styles(source: BinaryIO) -> bytes:
    """Those of an xlsx workbook. Any zipped one is first checked for its size."""
    if not zipfile.is_zipfile(source):
        return b""
    with zipfile.ZipFile(source) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_MEGABYTES * 10**6:
            raise FileError(
                f"The workbook unpacks to over {MOST_MEGABYTES:,} MB, the limit. Save it as CSV."
            )
        return archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else b""


def _chosen_sheet(
    book: calamine.CalamineWorkbook, reading: Reading, notes: Notes
) -> calamine.CalamineSheet:
    """The one that was asked for, or else the one visible sheet with the column."""
    listed = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
    visible = [s.name for s in listed if s.visible == calamine.SheetVisibleEnum.Visible]
    wanted = visible if reading.sheet is None else {reading.sheet} & {s.name for s in listed}
    sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in wanted]
    fits = [_fit(_head(sheet), reading) for sheet in sheets]
    best = [sheet for sheet, fit in zip(sheets, fits, strict=True) if fit == max(fits)]
    if len(best) != 1:
        raise FileError(f"Pass --sheet with one of: {', '.join(repr(s.name) for s in listed)}.")
    if sum(map(bool, fits)) > 1:
        notes.add("Only the sheet {!r} was read.", best[0].name)
    return best[0]


def _fit(head: list[Row], reading: Reading) -> int:
    """A sheet of notes may list the column too, but under a row as wide, not under a title."""
    if not head:
        return 0
    if (at := header_place(head, reading)) is None:
        return 1
    *above, width = (sum(map(bool, row)) for row in head[: at + 1])
    return 2 if width > 1 and width <= max(above, default=0) else 3


def _head(sheet: calamine.CalamineSheet) -> list[Row]:
    rows = sheet.to_python(skip_empty_area=False, nrows=HEADER_ROWS, preserve_errors=True)
    return [["" if cell == "" else str(_value(cell)) for cell in row] for row in rows]


def _value(cell: Any) -> Any:
    if type(cell) is float:
        return int(cell) if cell.is_integer() and abs(cell) < 2**63 else cell
    return cell.value if type(cell) is calamine.CellError else None if cell == "" else cell


def _restore_formatted(columns: list[list], source: BinaryIO, sheet: str) -> None:
    """Calamine reads a date before 1900 as a time of day, and an id that is shown as 007 as 7.

    openpyxl gets both right, but is ten times slower.
    """
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which we drop
        formatted = openpyxl.load_workbook(source, read_only=True, data_only=True)[sheet]
        formatted.reset_dimensions()  # some programs state them wrongly
        for at, row in zip(range(len(columns[0])), formatted.rows, strict=False):
            for column, cell in zip(columns, row, strict=False):
                if type(column[at]) is time:
                    is_day = isinstance(cell.value, datetime) and cell.value.time() == time()
                    column[at] = cell.value.date() if is_day else cell.value
                elif type(column[at]) is int and re.fullmatch("00+", cell.number_format):
                    column[at] = str(column[at]).zfill(len(cell.number_format))
