"""The command line, on files as users save them."""

import csv
import io
import os
import pty
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import namebook
from namebook import cli
from namebook.cli import commands, delimited, workbook
from namebook.predictors import tasks
from namebook.predictors.tasks import TASKS

ADDED = ["label", "probability", "status"]
ROWS = [
    ["007", "Müller", "a, b"],
    ["", "", ""],
    ["1.50", "NA", 'say "hi"'],
    ["-3", "Müller", "x\ny"],
]
CLEAN = 'id,name,note\n007,Müller,"a, b"\n,,\n1.50,NA,"say ""hi"""\n-3,Müller,"x\ny"\n'
ODD = [
    "",
    "007",
    "😀",
    "Иван",
    "Null",
    "None",
    "NA",
    "Nan",
    "<script>",
    "x" * 201,
    "Dr. Li (skier)",
]
TYPED = {
    "name-gender": ["Andrea Rossi", "Nowak, Anna", "J. Smith", "王秀英", "Jung Eun Lee"],
    "chinese-gender": [
        "欧阳秀英",
        "丽",
        "文静",
        "張麗娟",
        "李\u3000娜",
        "WANG Xiao-Ming",
        "Lü",
        "王𠮷伟",
    ],
    "german-gender": ["FREIHEIT", "Tu\u0308r", "Fußball-Verein", "See", "Band", "Joghurt"],
    "surname-origin": ["Dvořák", "DVORAK", "Nowak, Anna", "O’Brien", "van der Berg"],
    "nationality": ["Jiří Dvořák", "JIRI DVORAK", "Nowak, Anna", "Prof. Anna Nowak", "O’Brien"],
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsysbinary):
    """Runs `namebook predict` in an empty folder. Gives its rows, or its one line of error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(commands.signal, "signal", lambda *_: None)

    def predict(*arguments, task="german-gender", piped=b"", command="predict"):
        monkeypatch.setattr(sys, "argv", ["namebook", command, task, *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
        try:
            cli.main()
        except SystemExit as stop:
            (line,) = capsysbinary.readouterr().err.decode().splitlines()
            assert stop.code
            return line
        out, predict.notes = (each.decode() for each in capsysbinary.readouterr())
        return list(csv.reader(io.StringIO(out, newline="")))

    return predict


def saved(content, name="in.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return "--input", name


def saved_workbook(rows, name="in.xlsx"):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(name)
    return "--input", name


@pytest.mark.parametrize("task", TASKS)
def test_arguments_lines_and_files_answer_as_python_does(run, task):
    names = [*TYPED[task], *ODD, *TYPED[task]]
    expected = namebook.load(task).annotate(names)
    header, *rows = found = run(*names, task=task)
    assert header == ["name", *ADDED] and [row[0] for row in rows] == names
    assert [(row[1], row[3]) for row in rows] == list(
        zip(expected.label.fillna(""), expected.status, strict=True)
    )
    assert [float(row[2] or "nan") for row in rows] == pytest.approx(
        expected.probability.tolist(), abs=6e-5, nan_ok=True
    )
    assert run(task=task, piped=("\ufeff" + "\r\n".join(names)).encode()) == found
    pd.DataFrame({"name": names}).to_csv("in.csv", index=False)
    pd.DataFrame({"name": names}).to_parquet("in.parquet")
    saved_workbook([["name"], *([name] for name in names)])
    assert all(
        run("--input", f"in.{kind}", task=task) == found for kind in ("csv", "parquet", "xlsx")
    )


@pytest.mark.parametrize("task", TASKS)
def test_shares_are_those_of_python_from_any_input(run, task):
    names = [*TYPED[task], *ODD] * 3
    expected = namebook.load(task).shares(names)
    header, *rows = found = run(*names, task=task, command="shares")
    assert header == ["label", *expected] and [row[0] for row in rows] == list(expected.index)
    numbers = [float(cell) for row in rows for cell in row[1:5]]
    assert numbers == pytest.approx(expected.iloc[:, :4].to_numpy().ravel(), abs=6e-5)
    assert f"Left out {expected.attrs['unscored']} of {len(names)} names" in run.notes
    assert run(task=task, piped="\n".join(names).encode(), command="shares") == found
    source = saved_workbook([["Staff"], ["id", "Who"], *enumerate(names)])
    run(*source, "--column", "who", "--output", "out.parquet", task=task, command="shares")
    assert pd.read_parquet("out.parquet").label.tolist() == list(expected.index)
    assert "Row 2 was taken as the header" in run.notes


def test_shares_of_nothing_are_refused_and_leave_no_file(run):
    refusal = run(*saved("name\n12\n"), "--output", "out.csv", command="shares")
    assert "could be scored" in refusal and not Path("out.csv").exists()
    assert "is the input file" in run(*saved(CLEAN), "--output", "in.csv", command="shares")


def test_other_columns_come_back_unchanged(run):
    header, *rows = run(*saved(CLEAN))
    assert header == ["id", "name", "note", *ADDED] and [row[:3] for row in rows] == ROWS
    assert run("--column", "name", piped=CLEAN.encode()) == [header, *rows]


def written(delimiter=",", ending="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(
        [["id", "name", "note"], *ROWS]
    )
    return text.getvalue()


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (written(";"), []),
        (written("\t"), []),
        (written(":"), ["--delimiter", ":"]),
        ("\ufeff" + written(";", "\r\n"), []),
        ("Our nouns,,\n\n" + CLEAN, []),
        ("Name\n" + CLEAN, ["--column", "NAME"]),
        ("sep=;\n" + written(";"), []),
        (CLEAN.replace("\n,,\n", "\n\n").rstrip(), []),
        (CLEAN.encode("cp1252"), ["--encoding", "windows-1252"]),
        (CLEAN.encode("gbk"), ["--encoding", "gb18030"]),
        (written("\t").encode("utf-16"), ["--encoding", "utf-16"]),
    ],
)
def test_a_file_as_users_save_it_gives_the_clean_files_result(run, content, options):
    assert run(*saved(content), *options) == run(*saved(CLEAN))


def test_in_a_file_of_one_column_a_comma_belongs_to_the_name(run):
    assert [row[0] for row in run(*saved('name\nNowak, Anna\n\n"Li, Na"\n'))] == [
        "name",
        "Nowak, Anna",
        "",
        "Li, Na",
    ]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (CLEAN.encode("cp1252"), [], "--encoding cp1252"),
        ("name\n王伟\n".encode("gbk"), [], "gb18030"),
        (b"name\n" + b"Haus\n" * 300_000 + b"T\xfcr\n", [], "--encoding cp1252"),
        (CLEAN.encode("utf-16-le").replace(b"\xfc", b"u"), [], "--encoding utf-16"),
        (CLEAN, ["--column", "noun"], "one of: 'id', 'name', 'note'"),
        ("name,name\na,b\n", [], "2 columns are called"),
        ("id,name\n1,a\n2,b,c\n", [], "Row #3"),
        ('id,name\n1,"Anna\n2,Bob\n', [], "never closed"),
        ("", [], "is empty"),
        (CLEAN, ["--encoding", "klingon"], "Unknown --encoding"),
        (CLEAN, ["--encoding", "hex"], "Unknown --encoding"),
        (CLEAN, ["--top", "0"], "--top"),
        (CLEAN, ["--among", "DE"], "--among is for"),
        (CLEAN, ["Haus"], "not both"),
        (CLEAN, ["--output", "./in.csv"], "is the input file"),
        (CLEAN, ["--output", "out.doc"], "must end in"),
        (CLEAN, ["--output", "nowhere/out.csv"], "no folder"),
        ("name\na\x07b\n", ["--output", "out.xlsx"], "control character"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_bad_input_gets_one_line_and_changes_no_file(run, content, options, cause):
    source = saved(content)
    Path("out.csv").write_text("before")
    before = {file: file.read_bytes() for file in Path().iterdir()}
    assert cause in run(*source, "--output", "out.csv", *options)
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_unknown_tasks_and_damaged_files_are_named(run, monkeypatch, tmp_path):
    assert all(task in run("Anna", task="gender") for task in TASKS)
    assert "not an xlsx" in run(*saved(CLEAN, "in.xlsx"))
    assert "not a Parquet" in run(*saved(CLEAN, "in.parquet"))
    weights = tasks.weights_path("german-gender").read_bytes()
    monkeypatch.setattr(tasks, "weights_path", lambda task: tmp_path / f"{task}.npz")
    for damaged in (b"", weights[:5000], weights[:5000] + bytes(100) + weights[5100:]):
        Path("german-gender.npz").write_bytes(damaged)
        assert "is damaged" in run("Haus")


def test_what_may_have_been_misread_is_reported(run):
    assert run(*saved(CLEAN)) and not run.notes
    assert run(*saved("A title\nname\nHaus\n")) and "Row 2 was taken as the header" in run.notes
    assert run(*saved_workbook([["A title"], ["name"], ["Haus"]])) and "Row 2" in run.notes
    assert run(*saved('name\n"Haus\nTür\n"See"\n')) and "stray quote" in run.notes


def test_a_huge_cell_is_only_too_long(run):
    assert run(*saved("name\n" + "a" * 200_000))[1][-1] == "too long"


def test_an_existing_column_is_kept(run):
    header, row = run(*saved("name,Status\nHaus,old\n"))
    assert header == ["name", "Status", *(f"predicted_{name}" for name in ADDED)]
    assert row[1:3] == ["old", "n"]


def test_the_prior_can_be_made_even(run):
    options = ([], ["--prior=even"])
    usual, even = (run("Michael Johnson", *each, task="nationality")[1][1] for each in options)
    assert usual == "US" != even


def test_top_among_and_details(run):
    header, row = run("Anna Huber", "--top=3", "--among=DE,AT", "--details", task="nationality")
    found = dict(zip(header, row, strict=True))
    assert {found["label"], found["label_2"], found["label_3"]} == {"DE", "AT", ""}
    assert float(found["probability"]) + float(found["probability_2"]) == pytest.approx(1, abs=2e-4)
    assert found["region"] == "Western Europe"
    assert run("文静", "--name-type=full", "--details", task="chinese-gender")[1][4] == "文"


def test_a_formula_stays_text(run):
    formulas = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=A1"]
    source = saved("name,=head\n" + "".join(f"{cell},-1.5\n" for cell in formulas))
    header, *rows = run(*source)
    assert header[1] == "'=head" and [row[:2] for row in rows] == [
        ["'" + f, "-1.5"] for f in formulas
    ]
    run(*source, "--output", "out.xlsx")
    cells = openpyxl.load_workbook("out.xlsx").active["A"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [(f, "s") for f in formulas]


def test_a_workbook_keeps_its_values(run, monkeypatch):
    day = datetime(2020, 1, 2)
    rows = [("id", "name", "day"), ("007", "Haus", day), (None, None, None), (8, "=A1", day)]
    source = saved_workbook([["A title"], [], *rows])
    run(*source, "--output", "out.xlsx")
    assert [row[:3] for row in openpyxl.load_workbook("out.xlsx").active.values] == rows
    run(*source, "--output", "out.parquet")
    assert pq.read_table("out.parquet").select(["id", "day"]).to_pydict() == {
        "id": ["007", None, "8"],
        "day": [day, None, day],
    }
    monkeypatch.setattr(workbook, "MOST_ROWS", 3)
    assert "holds only 3 rows" in run(*source, "--output", "big.xlsx")


def test_a_workbook_of_several_sheets_needs_one_named(run):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("Nouns")):
        sheet.append(["id", "name"])
        sheet.append([7, sheet.title])
        sheet["A2"].number_format = "000"
    book.save("in.xlsx")
    assert "--sheet with one of: 'Sheet', 'Nouns'" in run("--input", "in.xlsx")
    assert run("--input", "in.xlsx", "--sheet", "Nouns")[1][:2] == ["007", "Nouns"]


def test_parquet_keeps_its_types(run):
    table = pa.table(
        {
            "name": pa.array(["Haus", None]).dictionary_encode(),
            "n": [2**60, None],
            "tags": [[1], []],
        }
    )
    pq.write_table(table, "in.parquet")
    run("--input", "in.parquet", "--output", "out.parquet")
    found = pq.read_table("out.parquet")
    assert found.select(table.column_names).equals(pq.read_table("in.parquet"))
    assert found["status"].to_pylist() == ["ok", "empty"]
    assert run("--input", "in.parquet")[1][:3] == ["Haus", str(2**60), "[1]"]


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx", "parquet"])
@pytest.mark.parametrize("size", [0, 500])
def test_every_row_comes_out_in_order_across_batches(run, monkeypatch, kind, size):
    monkeypatch.setattr(delimited, "BLOCK", 256)
    source = saved("id,name\n" + "".join(f'{at},"Tür\n{at}"\n' for at in range(size)))
    run(*source, "--output", f"out.{kind}")
    assert [row[:5] for row in run("--input", f"out.{kind}")] == run(*source)
    assert [row[0] for row in run(*source)[1:]] == list(map(str, range(size)))


def test_a_terminal_gets_a_prompt_and_a_table():
    ours, theirs = pty.openpty()
    os.write(ours, "Mädchen\n\n".encode())
    command = [sys.executable, "-m", "namebook", "predict", "german-gender"]
    subprocess.run(command, stdin=theirs, stdout=theirs, stderr=theirs, check=True, timeout=120)
    header, _, row = os.read(ours, 4096).decode().splitlines()[-4:-1]
    assert header.split()[-5:] == ["name", *ADDED, "article"] and row.split()[-1] == "das"
