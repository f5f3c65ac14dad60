"""Write an xlsx workbook of one sheet. Its XML is made here, as libraries are far slower."""

import math
import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from namebook.cli.table import (
    MOST_MEGABYTES,
    Batch,
    Column,
    FileError,
    Notes,
    Table,
    as_list,
    as_text,
    cell_text,
    joined,
    typed,
)

MOST_ROWS, LONGEST_CELL, EXACT_DIGITS = 1_048_576, 32_767, 15
ROWS_AT_ONCE = 16_384
OTHER_FORMATS = "Write CSV or Parquet."
DAY = timedelta(days=1)
DAY_ZERO, FIRST_DAY = datetime(1899, 12, 30), datetime(1900, 3, 1)  # Excel has a 29 February 1900
# What XML can't hold is written as _x0007_, and so is the _ of text that already looks like that.
UNWRITABLE = re.compile(r"[&<>\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
NOT_ORDINARY = r"^$|[&<>\x00-\x1f\x{fffe}\x{ffff}]|_x"
TEXT = ' t="inlineStr"><is><t xml:space="preserve">', "</t></is></c>"
PLAIN_TYPES = (pa.string(), pa.large_string(), pa.int64(), pa.float64(), pa.date32())
SHOWN_IN_FULL = 1e11  # from here on, Excel shows a number with no format as 1E+11
ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"}

TIMES = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss", time: "hh:mm:ss"}
TIMES |= {timedelta: "[h]:mm:ss"}
DECIMALS = [f"{0:.{places}f}" for places in range(EXACT_DIGITS)]
FORMATS = dict(enumerate([*TIMES.values(), *DECIMALS], 164))  # lower numbers are Excel's own
STYLE = {code: f' s="{at}"' for at, code in enumerate(FORMATS.values(), 1)}

OFFICE = "http://schemas.openxmlformats.org"
MAIN = f'xmlns="{OFFICE}/spreadsheetml/2006/main"'
RELATION = f"{OFFICE}/officeDocument/2006/relationships"
CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml"
DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
PARTS = {
    "[Content_Types].xml": f"""<Types xmlns="{OFFICE}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="{CONTENT}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{CONTENT}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="{CONTENT}.styles+xml"/></Types>""",
    "_rels/.rels": f"""<Relationships xmlns="{OFFICE}/package/2006/relationships">
<Relationship Id="rId1" Type="{RELATION}/officeDocument" Target="xl/workbook.xml"/>
</Relationships>""",
    "xl/workbook.xml": f"""<workbook {MAIN} xmlns:r="{RELATION}">
<sheets><sheet name="Predictions" sheetId="1" r:id="rId1"/></sheets></workbook>""",
    "xl/_rels/workbook.xml.rels": f"""<Relationships xmlns="{OFFICE}/package/2006/relationships">
<Relationship Id="rId1" Type="{RELATION}/worksheet" Target="worksheets/sheet1.xml"/>
<Relationship Id="rId2" Type="{RELATION}/styles" Target="styles.xml"/></Relationships>""",
    "xl/styles.xml": f"""<styleSheet {MAIN}><numFmts>
{"".join(f'<numFmt numFmtId="{at}" formatCode="{code}"/>' for at, code in FORMATS.items())}
</numFmts><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders>
<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf xfId="0"/>
{"".join(f'<xf numFmtId="{at}" xfId="0" applyNumberFormat="1"/>' for at in FORMATS)}
</cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>""",
}


def write_workbook(table: Table, target: BinaryIO) -> None:
    with ZipFile(target, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in PARTS.items():
            archive.writestr(name, DECLARATION + content)
        with archive.open("xl/worksheets/sheet1.xml", "w") as sheet:
            size = 0
            for part in map(str.encode, _sheet(table)):
                if (size := size + len(part)) > MOST_MEGABYTES * 10**6:
                    raise FileError(f"The sheet is over {MOST_MEGABYTES:,} MB. {OTHER_FORMATS}")
                sheet.write(part)


def _sheet(table: Table) -> Iterator[str]:
    """The table is gathered first, as each column's width and type depend on all of it."""
    batches, size = [], 1
    for batch in table.batches:
        batches.append(batch)
        if (size := size + len(batch[0])) > MOST_ROWS:
            raise FileError(f"A sheet holds only {MOST_ROWS:,} rows. {OTHER_FORMATS}")
    columns = [_whole(parts, table.number) for parts in zip(*batches, strict=True)]
    yield f"{DECLARATION}<worksheet {MAIN}>"
    yield f'<dimension ref="A1:{_letters(len(columns))}{size}"/><cols>'
    for at, (name, column) in enumerate(zip(table.header, columns, strict=True), 1):
        widest = max(map(len, [name, *as_text(column[:1000]).fill_null("").to_pylist()]))
        yield f'<col min="{at}" max="{at}" width="{min(max(widest + 2, 12), 40)}" customWidth="1"/>'
    yield "</cols><sheetData>"
    yield _rows([[name] for name in table.header], 1, table.notes)
    for start in range(0, size - 1, ROWS_AT_ONCE):
        some = [column[start : start + ROWS_AT_ONCE] for column in columns]
        yield _rows(some, start + 2, table.notes)
    yield "</sheetData></worksheet>"


def _whole(parts: tuple[Column, ...], number: str | None) -> Column:
    """Text becomes numbers, unless that would change one of the column's cells, such as 007."""
    if isinstance(parts[0], list):
        return typed([cell for part in parts for cell in part])
    column = pa.chunked_array(parts)
    if column.type == pa.float32():
        return as_text(column).cast(pa.float64())  # or 0.1 would become 0.100000001
    if "binary" in str(column.type):
        return as_text(column)
    if number is None or column.type != pa.string():
        return column
    is_number = pc.and_(
        pc.match_substring_regex(column, f"^{number}$"),
        pc.less_equal(pc.count_substring_regex(column, r"\d"), EXACT_DIGITS),
    )
    if not pc.any(is_number).as_py() or is_number != pc.match_substring_regex(column, r"\d"):
        return column
    pairs = zip(column.to_pylist(), is_number.to_pylist(), strict=True)
    return [Decimal(cell) if is_converted else cell for cell, is_converted in pairs]


def _rows(columns: Batch, first: int, notes: Notes) -> str:
    numbers = as_text(pa.array(np.arange(first, first + len(columns[0]))))
    parts = ['<row r="', numbers, '">']
    for at, column in enumerate(columns, 1):
        parts += [f'<c r="{_letters(at)}', numbers, '"', _cells(column, notes)]
    return "".join(joined(*parts, "</row>").to_pylist())


def _cells(column: Column, notes: Notes) -> pa.Array:
    """What `_cell` gives for each. A column of ordinary text or numbers is done at once."""
    if isinstance(column, list) or column.type not in PLAIN_TYPES:
        return pa.array([_cell(value, notes) for value in as_list(column)], pa.large_string())
    if "string" in str(column.type):
        if not pc.any(pc.match_substring_regex(column, NOT_ORDINARY)).as_py() and (
            (pc.max(pc.binary_length(column)).as_py() or 0) <= LONGEST_CELL
        ):
            return joined(TEXT[0], as_text(column), TEXT[1]).fill_null("/>")
    elif "date" not in str(column.type):
        size = pc.abs(column.cast(pa.float64(), safe=False))
        if pc.all(pc.less(size, SHOWN_IN_FULL)).as_py():
            return joined("><v>", as_text(column), "</v></c>").fill_null("/>")
    distinct = pc.unique(column)
    return _cells(distinct.to_pylist(), notes).take(pc.index_in(column, distinct))


def _cell(value: Any, notes: Notes) -> str:
    """What follows a cell's address. Text is never a formula."""
    match value:
        case str():
            return _text(value) if value else "/>"
        case None:
            return "/>"
        case bool():
            return f' t="b"><v>{value:d}</v></c>'
        case int() if abs(value) < 10**EXACT_DIGITS:
            return f"{STYLE['0'] if abs(value) >= SHOWN_IN_FULL else ''}><v>{value}</v></c>"
        case float() if math.isfinite(value):
            return f"><v>{value!r}</v></c>"
        case Decimal():
            return _decimal(cell_text(value))
        case date() | time() | timedelta() if not getattr(value, "tzinfo", None):
            return _time(value, notes)
    return _text(cell_text(value))


def _decimal(written: str) -> str:
    """1.50 is shown as it was written. A number that Excel would round stays text."""
    whole, _, fraction = written.lstrip("-").partition(".")
    if len(whole + fraction) > EXACT_DIGITS:
        fraction = fraction.rstrip("0")
    if len(whole + fraction) > EXACT_DIGITS:
        return _text(written)
    return f"{STYLE[DECIMALS[len(fraction)]]}><v>{written}</v></c>"


def _text(text: str) -> str:
    if len(text) > LONGEST_CELL // 2 and len(text.encode("utf-16-le")) > 2 * LONGEST_CELL:
        raise FileError(
            f"The cell {text[:30]!r}… is over xlsx's limit of {LONGEST_CELL:,} characters. "
            + OTHER_FORMATS
        )
    return UNWRITABLE.sub(_escaped, text).join(TEXT)


def _escaped(found: re.Match) -> str:
    return ENTITIES.get(found[0]) or f"_x{ord(found[0]):04X}_"


def _time(value: date | time | timedelta, notes: Notes) -> str:
    kind: type
    if isinstance(value, timedelta):
        kind, days = timedelta, value / DAY
    elif isinstance(value, time):
        kind, days = time, (datetime.combine(DAY_ZERO, value) - DAY_ZERO) / DAY
    elif value.toordinal() < FIRST_DAY.toordinal():
        notes.add("Dates before March 1900 were written as text, as Excel can't show them.")
        return _text(str(value).removesuffix(" 00:00:00"))
    elif isinstance(value, datetime):
        kind, days = datetime, (datetime.combine(value, value.time()) - DAY_ZERO) / DAY
    else:
        kind, days = date, value.toordinal() - DAY_ZERO.toordinal()
    return f"{STYLE[TIMES[kind]]}><v>{days}</v></c>" if days >= 0 else _text(str(value))


def _letters(column: int) -> str:
    """A for 1, and AA for 27."""
    before, last = divmod(column - 1, 26)
    return (_letters(before) if before else "") + chr(ord("A") + last)
