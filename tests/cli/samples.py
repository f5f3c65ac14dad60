"""Small files for the tests of the command line."""

import csv
import io
from pathlib import Path

import openpyxl

ADDED = ["label", "probability", "status"]
HEADER = ["id", "name", "note"]
ROWS = [
    ["007", "Müller", "a, b"],
    ["", "", ""],
    ["1.50", "NA", 'say "hi"'],
    ["-3", "Müller", "x\ny"],
    ["8", "Haus", ""],
]


def written(rows=(HEADER, *ROWS), delimiter=",", ending="\n", **style):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending, **style).writerows(rows)
    return text.getvalue()


CLEAN = written()


def saved(content, name="in.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return "--input", name


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved_workbook(rows_or_book, name="in.xlsx"):
    is_book = isinstance(rows_or_book, openpyxl.Workbook)
    (rows_or_book if is_book else workbook(Sheet=rows_or_book)).save(name)
    return "--input", name


def column(rows, at=0):
    return [row[at] for row in rows[1:]]
