"""Workbooks and Parquet, in and out. openpyxl stands for the programs that users have."""

import uuid
import zipfile
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from openpyxl.utils.escape import unescape

from namebook.cli import workbook_input, workbook_output
from namebook.cli.table import Notes
from tests.cli.samples import ADDED, column, saved, saved_workbook, workbook, written

NOUNS = [["id", "name"], [1, "Haus"]]


def through_xlsx(run, source):
    """The output's cells, by column."""
    assert run(*source, "--output", "out.xlsx") == []
    columns = openpyxl.load_workbook("out.xlsx").active.columns
    return {first.value: rest for first, *rest in columns}


def values(cells):
    return [cell.value for cell in cells]


def edited(old, new, name="in.xlsx"):
    with zipfile.ZipFile(name) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    assert old in parts["xl/worksheets/sheet1.xml"]
    with zipfile.ZipFile(name, "w") as archive:
        for part, content in parts.items():
            archive.writestr(part, content.replace(old, new))


def test_a_workbook_keeps_its_values(run):
    moments = [
        datetime(2020, 1, 2),
        datetime(1999, 12, 31, 23, 59, 58),
        time(3, 4),
        timedelta(1.25),
    ]
    cells = ["007", None, 8, 2.5, 123456789012, True, " a<b>&c ", *moments]
    source = saved_workbook(
        [["A title"], [], [None, "any", "name"], *([None, c, "Tür"] for c in cells)]
    )
    found = through_xlsx(run, source)
    assert list(found) == ["any", "name", *ADDED] and values(found["any"]) == cells
    assert "Row 3 was taken as the header" in run.notes
    assert all(0.5 < probability <= 1 for probability in values(found["probability"]))
    assert column(run(*source))[:9] == [
        *("007", "", "8", "2.5", "123456789012", "True", " a<b>&c "),
        *("2020-01-02", "1999-12-31 23:59:58"),
    ]
    assert run(piped=Path("in.xlsx").read_bytes()) == run(*source)


def test_a_workbooks_columns_get_types_in_parquet(run):
    days = [datetime(2020, 1, 2), datetime(2020, 1, 2, 3)]
    rows = [["name", "id", "day", "n"], ["Haus", "007", days[0], 1], ["Tür", 8, days[1], 2.5]]
    run(*saved_workbook(rows), "--output", "out.parquet")
    found = pq.read_table("out.parquet").select(["id", "day", "n"]).to_pydict()
    assert found == {"id": ["007", "8"], "day": days, "n": [1, 2.5]}


def test_a_formula_gives_what_was_saved_with_it_and_an_error_its_status(run):
    source = saved_workbook([["name", "n"], ['=""', 1], ["=Z1", 2], ["=Z2", 3], ["#REF!", 4]])
    edited(b'<c r="A2"><f>""</f>', b'<c r="A2" t="str"><f>""</f>')
    edited(b'<c r="A4"><f>Z2</f><v /></c>', b'<c r="A4" t="str"><f>Z2</f><v>Haus</v></c>')
    found = run(*source)
    assert column(found) == ["", "", "Haus", "#REF!"]
    assert column(found, -1) == ["empty", "empty", "ok", "placeholder"]


def test_an_id_keeps_the_zeros_of_its_format(run):
    book = workbook(Sheet=[*NOUNS, [2, "Tür"]])
    book.active["A2"].number_format = "000"
    assert column(run(*saved_workbook(book))) == ["001", "2"]


def test_a_date_before_1900_is_read_and_is_written_so_that_it_shows(run):
    source = saved_workbook(
        [["born", "name"], [date(1850, 3, 4), "Haus"], [date(1950, 1, 1), "Tür"]]
    )
    assert values(through_xlsx(run, source)["born"]) == ["1850-03-04", datetime(1950, 1, 1)]
    assert "before March 1900" in run.notes
    assert column(run(*source)) == ["1850-03-04", "1950-01-01"]
    assert openpyxl.load_workbook("out.xlsx").active.column_dimensions["A"].width > 11


@pytest.mark.parametrize(
    "other", [[["Read me"], ["Made in 2024"]], [["Column", "Meaning"], ["name", "A noun"]], []]
)
def test_the_one_sheet_with_the_column_is_read(run, other):
    book = workbook(Notes=other, Old=[["name"], ["Tür"]], Nouns=NOUNS)
    book["Old"].sheet_state = "hidden"
    assert column(run(*saved_workbook(book)), 1) == ["Haus"]
    assert ("Only the sheet 'Nouns'" in run.notes) == bool(other)
    assert column(run("--input", "in.xlsx", "--sheet", "Old")) == ["Tür"]


def test_two_sheets_with_the_column_need_one_named(run):
    source = saved_workbook(workbook(One=NOUNS, Two=NOUNS))
    assert "--sheet with one of: 'One', 'Two'" in run(*source) == run(*source, "--sheet", "Three")


def test_a_sheet_with_no_header_or_with_totals(run):
    assert column(run(*saved_workbook([[None, "Haus"], [None, "Tür"]]))) == ["Haus", "Tür"]
    assert column(run(*saved_workbook([[1, "Haus"]]), "--no-header", "--column=2"), 1) == ["Haus"]
    assert column(run(*saved_workbook([*NOUNS, [1, "Total"]])), 1) == ["Haus"]


def test_an_ods_workbook_is_read(run):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(c)}</table:table-row>" for c in ("name", "Haus"))
    with zipfile.ZipFile("in.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Nouns">{rows}</table:table>')
    assert run("--input", "in.ods") == run("Haus")


def test_absurd_workbooks_are_refused(run, monkeypatch):
    source = saved_workbook(NOUNS)
    edited(b"<sheetData>", b'<sheetData><row r="9"><c r="XFD999999"><v>1</v></c></row>')
    assert "limit" in run(*source)
    assert "limit of 32,767" in run(*saved("name\n" + "😀" * 20_000), "--output", "out.xlsx")
    monkeypatch.setattr(workbook_output, "MOST_ROWS", 1)
    assert "holds only 1 rows" in run("Haus", "--output", "out.xlsx")
    monkeypatch.setattr(workbook_input, "MOST_MEGABYTES", 0)
    assert "unpacks to over 0 MB" in run(*saved_workbook(NOUNS))
    assert not Path("out.xlsx").exists()


def test_a_workbook_damaged_anywhere_is_read_right_or_refused(run):
    expected, whole = run(*saved_workbook(NOUNS)), Path("in.xlsx").read_bytes()
    for at in range(60, len(whole), len(whole) // 12):
        found = run(*saved(whole[:at] + b"\xff" * 8 + whole[at + 8 :], "in.xlsx"))
        assert found == expected or found.startswith("Error: ")


def test_any_text_stays_text_in_xlsx(run):
    texts = [
        "=1+1",
        "@SUM(A1)",
        "#REF!",
        "<script>",
        "a\uffffb",
        "a\x07b",
        "_x0041_",
        "a\r\nb",
        "😀",
    ]
    cells = through_xlsx(run, saved(written([["name"], *([text] for text in texts)])))["name"]
    assert [(unescape(cell.value), cell.data_type) for cell in cells] == [(t, "s") for t in texts]


def test_numbers_in_text_become_numbers_in_xlsx_unless_that_changes_a_column(run):
    columns = {
        "name": ["Haus", "Tür", "See"],
        "year": ["2020", "", "n/a"],
        "price": ["1.50", "-3", "0.25"],
        "id": ["8", "007", "9"],
        "card": ["1", "1234567890123456", "2"],
    }
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    found = through_xlsx(run, saved(written(rows)))
    assert values(found["year"]) == [2020, None, "n/a"]
    assert values(found["price"]) == [1.5, -3, 0.25] and found["price"][0].number_format == "0.00"
    assert (values(found["id"]), values(found["card"])) == (columns["id"], columns["card"])
    assert values(through_xlsx(run, saved("name;n\nHaus;1.234\n"))["n"]) == ["1.234"]


@pytest.mark.parametrize(
    "cells",
    [
        ["Tür", " a ", None],
        *(["Tür", odd] for odd in ["", "<", "&", "\r", "\x07", "\uffff", "_x0041_"]),
        [1, -20, None],
        [1, 10**11, -(2**63)],
        [0.25, None, float("inf")],
        [date(2020, 1, 2), None, date(1850, 3, 4)],
    ],
)
def test_a_column_written_at_once_is_as_if_cell_by_cell(cells):
    at_once, one_by_one = (workbook_output._cells(c, Notes()) for c in (pa.array(cells), cells))
    assert at_once == one_by_one


def test_columns_beyond_z_keep_their_places(run):
    found = through_xlsx(run, saved(written([["name", *range(60)], ["Haus", *range(60)]])))
    assert [found[str(at)][0].value for at in range(60)] == list(range(60))


@pytest.mark.parametrize(
    "names",
    [
        pa.array(["Tür", None]).dictionary_encode(),
        pa.array(["Tür".encode(), None]),
        pa.array(["Tür".encode(), None]).dictionary_encode(),
    ],
    ids=lambda names: str(names.type),
)
def test_parquet_keeps_its_types(run, names):
    key = uuid.UUID(int=2**127)
    kinds = {
        "n": ([2**60, None], str(2**60), str(2**60)),
        "tags": ([[1], []], "[1]", "[1]"),
        "price": ([Decimal("1.50"), None], "1.50", 1.5),
        "nil": (pa.array([0, None], pa.decimal128(38, 18)), f"{0:.18f}", 0),
        "long": ([Decimal("0.1234567890123456"), None], *["0.1234567890123456"] * 2),
        "lap": ([timedelta(seconds=90), None], "0:01:30", timedelta(seconds=90)),
        "part": (pa.array([0.1, float("inf")], pa.float32()), "0.1", 0.1),
        "hash": ([b"\xff\x00", None], "ff00", "ff00"),
        "key": (pa.array([key.bytes, None], pa.uuid()), str(key), str(key)),
        "born": ([date(1850, 3, 4), None], "1850-03-04", "1850-03-04"),
        "seen": (
            pa.array([datetime(2020, 1, 2, tzinfo=UTC), None], pa.timestamp("ms", "UTC")),
            "2020-01-02 00:00:00.000Z",
            "2020-01-02 00:00:00+00:00",
        ),
    }
    cells, in_csv, in_xlsx = zip(*kinds.values(), strict=True)
    pq.write_table(pa.table([names, *cells], ["name", *kinds]), "in.parquet")
    source = "--input", "in.parquet"
    run(*source, "--output", "out.parquet")
    assert pq.read_table("out.parquet").drop_columns(ADDED).equals(pq.read_table("in.parquet"))
    assert run(*source)[1][:-2] == ["Tür", *in_csv, "f"]
    assert [each[0].value for each in through_xlsx(run, source).values()][:-2] == [
        "Tür",
        *in_xlsx,
        "f",
    ]


def test_what_parquet_cannot_give_or_hold_is_refused(run):
    pq.write_table(pa.table({"name": ["Tür".encode("cp1252")]}), "in.parquet")
    assert "not UTF-8" in run("--input", "in.parquet")
    pq.write_table(pa.table({"name": ["a" * 1_000_001]}), "in.parquet")
    assert "limit of 1,000,000" in run("--input", "in.parquet")
    assert "2 columns called 'a'" in run(*saved("name,a,a\nHaus,1,2\n"), "--output", "out.parquet")
