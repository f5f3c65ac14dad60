"""The front page and the README say what the chapters found."""

import re
import tomllib

import nbformat
import pandas as pd

from namebook.paths import ROOT
from namebook.report import percent, table
from namebook.report.overview import overview
from tools import scorecard
from tools.chapters import chapters


def test_every_verdict_of_every_chapter_is_on_the_scorecard():
    shown = [
        (f"chapters/{chapter.name}", claim, verdict.lower())
        for chapter in chapters()
        for cell in nbformat.read(chapter, as_version=4).cells
        for output in cell.get("outputs", [])
        for verdict, claim in re.findall(
            r'class="verdict (?!our-finding)[^>]+>(.+?)</span>.*? \*\*(.+?)\*\*',
            output.get("data", {}).get("text/markdown", ""),
        )
    ]
    claims = scorecard.claims()
    assert list(claims[["chapter", "claim", "verdict"]].itertuples(False, None)) == shown
    assert claims.study.nunique() == 5


def test_a_claim_links_to_its_table_and_stays_text():
    claim = {"chapter": "chapters/01-a.ipynb", "claim": "A [b] | c", "data": "same"}
    claim |= {"published": "<1%", "ours": "2%", "verdict": "not reproduced", "tables": ["tbl-a"]}
    row = table(scorecard.scorecard(pd.DataFrame([claim]))).data.splitlines()[-1]
    assert r"[A \[b\] \| c](chapters/01-a.ipynb#tbl-a) | \<1% | 2% | Same | <span" in row


def test_the_picture_has_every_result():
    results = scorecard.results()
    published, rerun, best = (
        line.get_xdata().tolist() for line in overview(results).axes[0].lines[:3]
    )
    assert published == results.published.dropna().tolist()
    assert rerun == [each.value for each in results.rerun.dropna()]
    assert best == [each.value for each in results.best.dropna()]


def test_the_readme_repeats_the_chapters_figures():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    rows = [line.strip("| ").split(" | ") for line in readme.splitlines() if line.endswith("% |")]
    found = scorecard.results()[["rerun", "best"]]
    measured = [
        ["–" if pd.isna(each) else percent(each) for each in row] for row in found.to_numpy()
    ]
    assert len(rows) >= 5 and [row for row in rows if row[-2:] not in measured] == []


def test_the_citation_has_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert f"\nversion: {version}\n" in (ROOT / "CITATION.cff").read_text("utf-8")
