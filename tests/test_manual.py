"""The examples in the README and in the pages of the manual that are not notebooks."""

import json
import re
import subprocess

import pandas as pd
import pytest

from namebook.datasets.fetch import SOURCES
from namebook.paths import ROOT
from tools.bench import record

pytestmark = pytest.mark.slow
FOLDERS = ("gender-predictor/", "name2gender/")


def examples(language):
    pages = [ROOT / "README.md", *sorted((ROOT / "chapters").glob("*.qmd"))]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.files(*(path for path in SOURCES if path.startswith(FOLDERS)))
def test_the_python_examples_run():
    assert len(examples("python")) >= 4
    for example in examples("python"):
        exec(example, {})


def test_the_commands_run(tmp_path):
    pd.DataFrame({"Name": ["Anna Nowak"]}).to_excel(tmp_path / "people.xlsx", index=False)
    pd.DataFrame({"Name": ["王秀英", "张志强"]}).to_csv(tmp_path / "authors.csv", index=False)
    commands = re.findall("^namebook .*", "".join(examples("sh")), re.MULTILINE)
    assert commands
    for command in commands:
        subprocess.run(command, shell=True, cwd=tmp_path, check=True)
    assert pd.read_excel(tmp_path / "countries.xlsx", engine="openpyxl").label.tolist() == ["PL"]


def test_the_manuals_speeds_are_the_measured_ones():
    manual, figures = record.MANUAL.read_text("utf-8"), json.loads(record.FIGURES.read_bytes())
    assert set(record.TABLE.findall(manual)) == {*figures, "machines"}
    assert record.with_figures(manual, figures) == manual
    figures["files"]["rows"][0]["Rows"] = "changed"
    assert "| changed |" in record.with_figures(manual, figures)
