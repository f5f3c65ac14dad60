"""CSV, TSV and lists, as users save them."""

import csv
import gzip
import random
from pathlib import Path

import pytest

from namebook.cli import csv_cells, lines
from namebook.cli.csv_cells import CellReader
from namebook.cli.table import LONGEST, Notes
from tests.cli.samples import ADDED, CLEAN, HEADER, ROWS, column, saved, written

TABS = written(delimiter="\t", ending="\r\n")
AS_SAVED = {
    "semicolons": written(delimiter=";"),
    "tabs": TABS,
    "bars": written(delimiter="|"),
    "all in quotes": written(quoting=csv.QUOTE_ALL),
    "old Mac": written(ending="\r", quoting=csv.QUOTE_ALL),
    "byte-order mark": "\ufeff" + written(delimiter=";", ending="\r\n"),
    "Unicode text": TABS.encode("utf-16"),
    "big-endian": ("\ufeff" + TABS).encode("utf-16-be"),
    "title": "Our nouns,,\n\n" + CLEAN,
    "title like the column": "Name\n" + CLEAN,
    "details of the export": "Name,Nouns\nDate,2024\n\n" + CLEAN,
    "separator line": "sep=;\n" + written(delimiter=";"),
    "short rows": CLEAN.replace("\n,,\n", "\n\n").replace("Haus,", "Haus").rstrip(),
    "trailing commas": written([[*row, ""] for row in (HEADER, *ROWS)]),
    "trailing commas, but not in the header": written([HEADER, *([*r, "", " "] for r in ROWS)]),
    "spaces around quotes": CLEAN.replace('"a, b"', ' "a, b" '),
    "last line of spaces": CLEAN + "   \n",
    "blank lines at the end": CLEAN + "\n\n",
    "separators at the end": CLEAN + ",,\n,,\n",
    "totals": CLEAN + "Total,,13.5\n",
    "totals under the names": CLEAN + "\n13.5,TOTAL\n",
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_table_as_users_save_it_gives_the_clean_files_result(run, form):
    expected, (_, file) = run(*saved(CLEAN)), saved(AS_SAVED[form])
    content = Path(file).read_bytes()
    assert run("--input", file) == expected
    assert run(*saved(content, "in.txt")) == expected
    assert run(piped=content) == run("--input", "-", "--column", "NAME", piped=content) == expected


@pytest.mark.parametrize("name", ["in.csv", "in.txt", "in.xls"])
@pytest.mark.parametrize(
    ("content", "options"),
    [
        (written(delimiter=":"), ["--delimiter", ":"]),
        (TABS, ["--delimiter", "tab"]),
        (CLEAN.encode("cp1252"), ["--encoding", "windows-1252"]),
        (CLEAN.encode("gbk"), ["--encoding", "gb18030"]),
        (CLEAN.encode("cp850"), ["--encoding", "cp850"]),
        (TABS.encode("utf-16"), ["--encoding", "utf-16"]),
        (TABS.encode("utf-16-le"), ["--encoding", "utf-16-le"]),
    ],
    ids=lambda value: str(value)[:25],
)
def test_options_are_followed_whatever_the_files_name(run, content, options, name):
    assert run(*saved(content, name), *options) == run(*saved(CLEAN))


def test_other_columns_come_back_unchanged(run):
    header, *rows = run(*saved(CLEAN))
    assert header == [*HEADER, *ADDED] and [row[:3] for row in rows] == ROWS
    assert not run.notes
    assert run(*saved(",name,\n0,Haus,kept\n1,Name,\n"))[1][:3] == ["0", "Haus", "kept"]


@pytest.mark.parametrize("delimiter", ",\t")
@pytest.mark.parametrize("at", [0, 1, 2])
@pytest.mark.parametrize("later", ['12" disc', "plain", '"Big" deal', '""x'])
def test_a_stray_quote_is_text(run, delimiter, at, later):
    rows = [[str(number), "Haus", "x"] for number in range(4)]
    rows[0][at], rows[2][at] = '"Big data', later
    found = run(*saved("\n".join(map(delimiter.join, [HEADER, *rows]))))
    assert [row[:3] for row in found[1:]] == rows


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (
            'name,title\nHaus,ok\nTür,"Big data\nSee,x\nBand,disc 12"\n',
            "'Big data'… in row 3 spans",
        ),
        ('name\n"Haus\nTür\nSee"\n', "stray quote"),
        ('id,name\n1,"Haus\n2,Tür\n', "quote in row 2 is never closed"),
        ("A title\nname\nHaus\n", "Row 2 was taken as the header"),
        ("name,n\nHaus,1\nTotal,1\n", "'Total', was taken for a row of totals"),
        ("name,n\nHaus,1\n,\n", "empty rows at the end"),
        ("Noun\nHaus\n", "If it is a header, pass --column 'Noun'"),
        ("name\n=A1\n", "'=A1' got an apostrophe"),
    ],
)
def test_what_may_surprise_is_reported(run, content, note):
    assert isinstance(run(*saved(content)), list) and note in run.notes


def test_total_is_a_word_where_no_figure_stands_beside_it(run):
    assert column(run(*saved("name\nHaus\nTotal\n"))) == ["Haus", "Total"]
    assert column(run(*saved("name,kind,n\nTotal,noun,3\n"))) == ["Total"]


@pytest.mark.parametrize(
    "names",
    [
        ["Nowak, Anna", "", "Li, Na", "Smith, John, Jr."],
        ['"Anna', "Jan", 'Haruki"'],
        ["Haus", "Name", "Tür"],
        ["Rossi; Smith", "Anna Nowak\t", "Li,Na"],
    ],
)
def test_a_list_has_one_name_a_line(run, names):
    content = "\n".join(names) + "\n"
    assert column(run(*saved(content, "in.txt"))) == column(run(piped=content.encode())) == names
    assert not run.notes


def test_in_a_file_of_one_column_a_comma_belongs_to_the_name(run):
    content = 'name\nNowak, Anna\n\n"Li, Na"\n""\n'
    for found in (run(*saved(content)), run(piped=content.encode())):
        assert column(found) == ["Nowak, Anna", "", "Li, Na", ""]


@pytest.mark.parametrize(
    "content",
    ["Author\tYear\nAnna Nowak\t2020\n", "first, last\nAnna, Nowak\n", "Anna,PL\nJan,CZ\n"],
)
def test_a_table_is_scored_as_whole_lines_only_on_request(run, content):
    assert (
        "There is no column 'name'" in run(*saved(content, "in.txt")) == run(piped=content.encode())
    )
    assert column(run("--delimiter", "none", piped=content.encode())) == content.splitlines()


@pytest.mark.parametrize("file", ["in.txt", "in.csv"])
@pytest.mark.parametrize("first", ["name,year", "Full name;Year", "Haus,2023", "name"])
def test_with_no_delimiter_every_line_is_a_name_but_for_the_plain_header(run, first, file):
    found = run(*saved(f"{first}\nTür,2024\n", file), "--delimiter", "none")
    assert column(found) == [first, "Tür,2024"][first == "name" :]


def test_details_that_a_predictor_lacks_are_not_ignored_in_silence(run):
    assert len(run("Anna", "--details", task="name-gender")[0]) == 4 and "adds none" in run.notes
    assert "article" in run("Tür", "--details")[0] and not run.notes


def test_the_first_row_of_a_file_with_no_header_is_kept(run):
    assert column(run(*saved('Haus\n"See, der"\n'))) == ["Haus", "See, der"]
    assert "--no-header" in run(*saved("1;Haus\n2;Tür\n"))
    found = run("--input", "in.csv", "--no-header", "--column", "2")
    assert [row[:3] for row in found] == [
        ["1", "2", "label"],
        ["1", "Haus", "n"],
        ["2", "Tür", "f"],
    ]
    run(*saved("Anna Nowak,1\nJan Novak,2\n"), "--column", "Anna Nowak")
    assert "'Anna Nowak' was taken as the header" in run.notes
    assert column(run(piped=b"Name\nHaus\n")) == ["Haus"] and "--no-header" in run.notes
    assert column(run("--no-header", piped=b"Name\nHaus\n")) == ["Name", "Haus"]


REFUSED = {
    "Windows-1252": (CLEAN.encode("cp1252"), "in.csv", "--encoding cp1252"),
    "GBK": ("name\n王伟\n".encode("gbk"), "in.txt", "gb18030"),
    "a late accent": (b"name\n" + b"Haus\n" * 500_000 + b"T\xfcr\n", "in.csv", "--encoding cp1252"),
    "UTF-16 with no mark": ("name\nHaus".encode("utf-16-le"), "in.csv", "--encoding utf-16-le"),
    "no such column": ("id,noun\n1,Haus\n", "in.csv", "one of: 'id', 'noun'"),
    "an unusual delimiter": ('"id" "name"\n1 "Haus"\n', "in.txt", "pass --delimiter."),
    "a header in other words": ("Full name\nHaus\n", "in.txt", "one of: 'Full name'"),
    "commas in names": ("Nowak, Anna\nLi, Na\n", "in.csv", "--delimiter none"),
    "two such columns": ("name,name\na,b\n", "in.csv", "2 columns are called"),
    "a long row": ("id,name\n1,a\n2,b,c\n", "in.csv", "Row 3 has 3 cells"),
    "nothing": ("", "in.xlsx", "is empty"),
    "an absurd line": ("name\n" + "a" * (LONGEST + 1) + "\nHaus\n", "in.csv", "limit of 1,000,000"),
    "an absurd list": ("a" * 3 * LONGEST, "in.txt", "limit of 1,000,000"),
    "an absurd cell": ('id,name\n1,"' + "a\n" * 2 * LONGEST + '"', "in.csv", "limit of 1,000,000"),
    "an absurd header": ("name" + ",a" * 20_000, "in.csv", "limit of 16,384 columns"),
    "packed": (gzip.compress(b"name"), "in.csv.gz", "Unpack it"),
    "packed, by content": (gzip.compress(b"name"), "in.csv", "is gzip"),
    "Stata": (b"\x72\x02", "in.dta", "Can't read .dta"),
    "JSON": ('[\n {"name": "Haus"}]', "in.txt", "is JSON"),
    "a web page as xls": ("<html><table>", "in.xls", "is HTML"),
    "a damaged workbook": (b"PK\x03\x04 and no more", "in.xlsx", "damaged"),
    "damaged Parquet": (b"PAR1 and no more", "in.parquet", "damaged"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_bad_input_gets_one_line_and_changes_no_file(run, fault):
    content, name, cause = REFUSED[fault]
    source = saved(content, name)
    Path("out.csv").write_text("before")
    refusal = run(*source, "--output", "out.csv")
    assert cause in refusal and len(refusal) < 300
    assert Path("out.csv").read_text() == "before" and len(list(Path().iterdir())) == 2


def test_a_long_cell_within_the_limit_is_only_too_long(run):
    run(*saved("name\n" + "a" * LONGEST), "--output", "out.csv")
    assert Path("out.csv").read_text().endswith("a,,,too long\n")


@pytest.mark.parametrize("block", [7, 256])
def test_a_stray_quote_far_from_any_other_loses_no_row(run, monkeypatch, block):
    monkeypatch.setattr(lines, "BLOCK", block)
    monkeypatch.setattr(csv_cells, "LONGEST", 100)
    found = run(*saved('id,name\n"0,Tür\n' + "".join(f"{at},Haus\n" for at in range(1, 60))))
    assert column(found) == ['"0', *map(str, range(1, 60))]


def read(blocks, width):
    batches = CellReader(",", width, 0, Notes()).batches(blocks)
    return [
        list(row) for batch in batches for row in zip(*(c.to_pylist() for c in batch), strict=True)
    ]


@pytest.mark.parametrize("seed", range(4))
def test_what_pythons_csv_writes_is_read_back_wherever_the_blocks_end(seed):
    rng = random.Random(seed)
    for _ in range(100):
        cells = ["".join(rng.choices('ab ,"\n\ré\0', k=rng.randrange(5))) for _ in range(18)]
        rows = [cells[at : at + rng.choice([2, 3, 3, 3])] for at in range(0, 18, 3)]
        text, size = written(rows, ending="\r\n"), rng.randrange(1, 90)
        blocks = lines._whole_lines(text[at : at + size] for at in range(0, len(text), size))
        assert read(blocks, 3) == [[*row, ""][:3] for row in rows]


def test_arrow_and_our_own_reader_agree_on_whatever_arrow_is_given():
    rng, agreed = random.Random(0), 0
    for _ in range(1000):
        text = "".join(rng.choices('a ,"\n\r', [2, 1, 2, 2, 1, 0.3], k=rng.randrange(1, 10)))
        reader = CellReader(",", 2, 0, Notes())
        if batch := reader._regular(text):
            assert [batch] == list(reader._irregular(text, is_whole=True)), text
            agreed += 1
    assert agreed > 60


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx", "parquet"])
@pytest.mark.parametrize("size", [0, 200])
def test_every_row_comes_out_in_order_across_batches(run, monkeypatch, kind, size):
    monkeypatch.setattr(lines, "BLOCK", 256)
    source = saved("id,name\n" + "".join(f'{at},"Tür\n{at}"\n' for at in range(size)))
    run(*source, "--output", f"out.{kind}")
    assert [row[:5] for row in run("--input", f"out.{kind}")] == run(*source)
    assert column(run(*source)) == list(map(str, range(size)))


def test_a_formula_gets_an_apostrophe_and_a_number_does_not(run):
    formulas = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=A1"]
    header, *rows = run(*saved("name,=head\n" + "".join(f"{cell},-1.5\n" for cell in formulas)))
    assert header[1] == "'=head"
    assert [row[:2] for row in rows] == [["'" + formula, "-1.5"] for formula in formulas]
