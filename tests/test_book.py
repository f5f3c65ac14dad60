"""The committed chapters, and the build that falls back on them."""

import json
import re

import nbformat
import pytest
from nbclient.exceptions import CellExecutionError
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from namebook.datasets.fetch import SOURCES, Source
from namebook.paths import ROOT
from tools import build_book
from tools.chapters import chapters, needed_files
from tools.execute import execute
from tools.pages import parts_of


@pytest.fixture(params=chapters(), ids=lambda path: path.stem)
def chapter(request):
    return request.param


def test_a_chapter_is_in_the_book_and_needs_only_pinned_files(chapter):
    assert f"chapters/{chapter.name}" in (ROOT / "_quarto.yml").read_text(encoding="utf-8")
    assert set(needed_files(chapter)) <= set(SOURCES)


def test_a_chapter_can_be_rendered_from_its_stored_results(chapter):
    for cell in nbformat.read(chapter, as_version=4).cells:
        if cell.cell_type == "markdown":
            stored = [each["expression"] for each in cell.metadata.get("user_expressions", [])]
            assert stored == re.findall(r"`\{python\} ([^`]+)`", cell.source)
        elif "#| label:" in cell.source:
            assert cell.outputs
        for output in cell.get("outputs", []):
            assert output.output_type != "error" and output.get("name") != "stderr"
            assert "text/html" not in output.get("data", {})


def test_figures_and_tables_have_captions_and_alt_text(chapter):
    for cell in nbformat.read(chapter, as_version=4).cells:
        if any("image/png" in output.get("data", {}) for output in cell.get("outputs", [])):
            assert all(key in cell.source for key in ("label: fig-", "fig-cap:", "fig-alt:"))
        assert ("label: tbl-" in cell.source) == ("tbl-cap:" in cell.source)


def test_the_build_executes_what_it_can_and_names_the_rest(
    tmp_path, empty_cache, monkeypatch, capsys
):
    needs = {"here.ipynb": ["here.csv"], "gone.ipynb": ["here.csv", "one.csv", "two.csv"]}
    for name, files in needs.items():
        (tmp_path / name).write_text(json.dumps({"metadata": {"namebook": {"files": files}}}))
        for file in files:
            monkeypatch.setitem(SOURCES, file, Source())
    (empty_cache / "here.csv").touch()
    renders = []
    monkeypatch.setenv("NAMEBOOK_OFFLINE", "1")
    monkeypatch.setattr(build_book, "ROOT", tmp_path)
    monkeypatch.setattr(build_book, "largest_first", lambda: [tmp_path / name for name in needs])
    monkeypatch.setattr(build_book, "execute", lambda chapter: renders.append((chapter.name,)))
    monkeypatch.setattr(build_book, "render", lambda *arguments: renders.append(arguments))

    build_book.main()

    assert renders == [("here.ipynb",), ("--no-execute",), ("index.qmd",)]
    report = capsys.readouterr().out
    assert all(text in report for text in ("1 of 2", "outputs: gone.", "one.csv, two.csv"))
    assert len(report.splitlines()) == 4 and "_book/index.html" in report
    assert "here." not in report


def saved_chapter(folder, *cells):
    kernel = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), folder / "a.ipynb")
    return folder / "a.ipynb"


@pytest.mark.slow
def test_inline_values_are_those_at_their_place_in_the_chapter(tmp_path):
    prose = "`{python} x` and `{python} x * 2`"
    cells = [new_code_cell("x = 'a'"), new_markdown_cell(prose), new_code_cell("x = 'b'")]
    cells += [new_markdown_cell(prose), new_code_cell("#| echo: false\n%%bash\necho hello")]
    execute(chapter := saved_chapter(tmp_path, *cells))
    _, first, _, second, shell = parts_of(chapter)
    assert (first.values, second.values) == ({"x": "a", "x * 2": "aa"}, {"x": "b", "x * 2": "bb"})
    assert shell.options == {"echo": False} and shell.outputs[0].text == "hello\n"


@pytest.mark.slow
@pytest.mark.parametrize("cell", [new_code_cell("1 / 0"), new_markdown_cell("`{python} 1 / 0`")])
def test_a_failure_leaves_the_chapter_as_it_was(tmp_path, cell):
    before = (chapter := saved_chapter(tmp_path, new_code_cell("1"), cell)).read_bytes()
    with pytest.raises(CellExecutionError, match="ZeroDivisionError"):
        execute(chapter)
    assert chapter.read_bytes() == before
