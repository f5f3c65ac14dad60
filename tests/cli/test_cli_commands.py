"""`namebook predict` and `namebook train`, and their arguments."""

from pathlib import Path

import pandas as pd
import pytest

import namebook
from namebook.predictors import tasks
from namebook.predictors.tasks import TASKS
from tests.cli.samples import ADDED, CLEAN, column, saved, saved_workbook, written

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


def names_for(task):
    typed = TYPED.get(task, TYPED["nationality"])
    return [*typed, *ODD, *typed]


@pytest.mark.parametrize("task", TASKS)
def test_arguments_lines_and_files_answer_as_python_does(run, task):
    names = names_for(task)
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


def test_two_columns_are_joined(run):
    rows = [
        ["last", "first"],
        ["Tanaka", "Haruki"],
        ["Nowak", "NULL"],
        ["", "Aino"],
        ["", ""],
        [1, 2],
    ]
    found = run(*saved(written(rows)), "--column=first", "--column=last", task="nationality")
    whole = run("Haruki Tanaka", "Nowak", "Aino", "", "1 2", task="nationality")
    assert [row[2:] for row in found] == [row[1:] for row in whole]
    source = saved("姓,名\n欧阳,秀英\n")
    found = run(*source, "--column=姓", "--column=名", "--details", task="chinese-gender")
    assert found[1][5:7] == ["欧阳", "秀英"]


def test_a_surname_column_is_not_passed_over_in_silence(run):
    run(*saved("Name,Surname\nAnna,Nowak\n"), task="nationality")
    assert "--column name --column 'Surname'" in run.notes
    assert "Give --column twice" in run(*saved("first,last\nAnna,Nowak\n"), task="nationality")


@pytest.mark.parametrize("command", ["predict", "shares"])
@pytest.mark.parametrize("name", ["in.csv", "missing.xlsx", "names"])
def test_a_files_name_is_not_scored(run, command, name):
    saved(CLEAN), saved(CLEAN, "names")
    assert f"pass --input {name}" in run(name, task="nationality", command=command)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--encoding", "klingon"], "Unknown --encoding"),
        (["--encoding", "hex"], "Unknown --encoding"),
        (["--delimiter", "ab"], "one ASCII sign"),
        (["--delimiter", '"'], "one ASCII sign"),
        (["--top", "0"], "--top"),
        (["--among", "DE"], "--among is for"),
        (["--name-type", "full"], "takes no --name-type"),
        (["--sheet", "Nouns"], "leave out --sheet"),
        (["--input", "in.csv"], "--input only once"),
        (["--top=2", "--top=3"], "--top only once"),
        (["Haus"], "not both"),
        (["--output", "./in.csv"], "is the input file"),
        (["--output", "out.doc"], "must end in"),
        (["--output", "nowhere/out.csv"], "no folder"),
    ],
)
def test_an_option_that_cannot_be_followed_is_refused(run, options, cause):
    assert cause in run(*saved(CLEAN), *options)
    assert [file.name for file in Path().iterdir()] == ["in.csv"]


def test_an_option_for_another_kind_of_input_is_refused(run):
    assert "leave out --delimiter" in run("Haus", "--delimiter", ";")
    assert "leave out --encoding" in run(*saved_workbook([["name"]]), "--encoding", "cp1252")
    pd.DataFrame({"name": ["Haus"]}).to_parquet("in.parquet")
    assert "leave out --no-header" in run("--input", "in.parquet", "--no-header")


def test_unknown_tasks_and_damaged_weights_are_named(run, monkeypatch, tmp_path):
    assert all(task in run("Anna", task="gender") for task in TASKS)
    assert "and then --input in.csv" in run("Anna", task=saved(CLEAN)[1])
    weights = tasks.weights_path("german-gender").read_bytes()
    monkeypatch.setattr(tasks, "weights_path", lambda task: tmp_path / f"{task}.npz")
    for damaged in (b"", weights[:5000], weights[:5000] + bytes(100) + weights[5100:]):
        Path("german-gender.npz").write_bytes(damaged)
        assert "is damaged" in run("Haus")


@pytest.fixture
def towns(random_names):
    stems = random_names(120, letters="abdeklmnor", shortest=4, longest=6)
    kinds = [("hausen", "west"), ("witz", "east")] * 60
    return [(stem + ending, side) for stem, (ending, side) in zip(stems, kinds, strict=True)]


@pytest.mark.slow
def test_train_saves_what_python_would_and_the_other_commands_take_it(run, towns):
    source = saved_workbook([["Our towns"], ["Town", "Side"], *towns, ["Ulm", None]])
    options = "--column=town", "--label=side", "--output=towns.npz"
    run(*source, *options, task=None, command="train")
    expected = namebook.train(*zip(*towns, ("Ulm", None), strict=True))
    assert run.out.strip() == str(expected.report)
    assert "namebook predict towns.npz" in run.notes
    assert column(run("Oberhausen", "Chemwitz", task="towns.npz"), 1) == ["west", "east"]
    found = run(*source, "--column=town", task="towns.npz", command="shares")
    assert [float(share) for share in column(found, 1)] == pytest.approx([0.5, 0.5], abs=0.05)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--output=out.npz"], "--label"),
        (["--label=side"], "--output"),
        (["--label=state", "--output=out.npz"], "Pass --label with one of: 'name', 'side'"),
        (["--label=side", "--output=out.csv"], "must end in .npz"),
        (["--label=side", "--output=out.npz"], "different names"),
    ],
)
def test_train_refuses_in_one_line_and_writes_nothing(run, towns, options, cause):
    source = saved(written([["name", "side"], *towns[:4]]))
    assert cause in run(*source, *options, task=None, command="train")
    assert [file.name for file in Path().iterdir()] == ["in.csv"]
