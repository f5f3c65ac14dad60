"""`namebook shares` gives what `model.shares` does."""

import sys
from pathlib import Path

import pandas as pd
import pytest

import namebook
from namebook.cli import lines
from namebook.predictors.tasks import TASKS
from tests.cli.samples import CLEAN, column, saved, saved_workbook
from tests.cli.test_cli_commands import names_for

PEOPLE = pd.DataFrame(
    {
        "name": ["Katarzyna Nowak", "Haruki Tanaka", "Aino Väisänen", "007", "Hans Müller"] * 6,
        "Year": [2020, 2020, 999] * 10,
        "truth": ["PL", "JP", "FI", None, "AT"] * 3 + [None] * 15,
    }
)


@pytest.fixture
def shares(run):
    PEOPLE.to_csv("people.csv", index=False)
    return lambda *options: run(
        "--input=people.csv", *options, task="nationality", command="shares"
    )


def assert_same(rows, expected):
    expected = expected.reset_index()
    found = pd.DataFrame(rows[1:], columns=rows[0])
    assert list(found) == list(expected)
    for name, values in expected.items():
        if name in ("share", "low", "high"):
            numbers = [float(cell or "nan") for cell in found[name]]
            assert numbers == pytest.approx(values.tolist(), abs=6e-5, nan_ok=True)
        else:
            assert found[name].tolist() == [str(value) for value in values.fillna("")]


@pytest.mark.parametrize("task", TASKS)
def test_shares_are_those_of_python_from_any_input(run, task):
    names = names_for(task)
    expected = namebook.load(task).shares(names)
    found = run(*names, task=task, command="shares")
    assert_same(found, expected)
    assert found[-1][0] == "(unscored)" and not run.notes
    assert run(task=task, piped="\n".join(names).encode(), command="shares") == found
    source = saved_workbook([["Staff"], ["id", "Who"], *enumerate(names)])
    run(*source, "--column", "who", "--output", "out.parquet", task=task, command="shares")
    assert pd.read_parquet("out.parquet").label.tolist() == list(expected.index)
    assert "Row 2 was taken as the header" in run.notes


def test_by_level_and_known_hold_across_batches(shares, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK", 100)
    model = namebook.load("nationality")
    expected = model.shares(
        PEOPLE["name"], by=PEOPLE["Year"], level="region", known=PEOPLE["truth"]
    )
    assert_same(shares("--by=year", "--level=region", "--known=truth"), expected)


def test_years_are_numbers_in_a_workbook(shares):
    shares("--by=year", "--level=language", "--output=out.xlsx")
    assert pd.read_excel("out.xlsx", dtype=object, engine="openpyxl")["Year"].unique().tolist() == [
        999,
        2020,
    ]


@pytest.mark.parametrize("header", ["", "Country;Bloc\n"])
def test_a_file_gives_the_users_own_level(shares, run, header):
    saved(header + "PL;EU\nFI;EU\n\nJP;Asia\n", "blocs.csv")
    level = {"PL": "EU", "FI": "EU", "JP": "Asia"}
    assert_same(
        shares("--level=blocs.csv"),
        namebook.load("nationality").shares(PEOPLE["name"], level=level),
    )
    assert not run.notes


def test_a_slip_in_the_users_level_is_one_line(shares, run):
    saved("UK,Isles\nIE,Isles\n", "blocs.csv")
    assert "Isles" in column(shares("--level=blocs.csv"))
    assert len(run.notes.splitlines()) == 1 and "uk" in run.notes.lower()


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--by=decade", "Pass --by with one of: 'name', 'Year', 'truth'"),
        ("--known=country", "Pass --known with one of"),
        ("--level=planet", "--level must be region, "),
        ("--level=people.csv", "two columns"),
    ],
)
def test_a_wrong_column_or_level_is_named(shares, option, cause):
    assert cause in shares(option)


@pytest.mark.parametrize("by", [[], ["--by=year"]])
def test_on_a_terminal_the_long_tail_is_one_row_with_no_interval(shares, run, monkeypatch, by):
    header, *whole = shares(*by)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shares(*by)
    shown = run.out.splitlines()[2:]
    tails = [line.partition("(")[2].split() for line in shown if "more)" in line]
    assert len(tails) == 1 + len(by) and len(shown) < len(whole) / 5
    assert len(shown) - len(tails) + sum(int(tail[0]) for tail in tails) == len(whole)
    assert all(len(tail) == 4 and tail[3].isdigit() for tail in tails)  # share and counted alone
    assert "(unscored)" in shown[-1] and "low" in header


def test_shares_of_nothing_are_refused_and_leave_no_file(run):
    refusal = run(*saved("name\n12\n"), "--output", "out.csv", command="shares")
    assert "could be scored" in refusal and not Path("out.csv").exists()
    assert "is the input file" in run(*saved(CLEAN), "--output", "in.csv", command="shares")
