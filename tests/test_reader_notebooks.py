"""The notebooks that readers open, as they are before they are run."""

import re

import nbformat
import pytest

from namebook.paths import ROOT
from tools import reader_folder
from tools.cross_references import linked
from tools.reader_notebooks import reader_notebook, reader_pages

QUARTO = r"\{python\}|^:::|\{#[a-z]|@(?:sec|tbl|fig)-|\[@|^#\||\]\(#repository"


@pytest.fixture(scope="module")
def notebooks():
    return {f"{p.stem}.ipynb": nbformat.reads(reader_notebook(p), 4) for p in reader_pages()}


def texts(notebook):
    """What a reader sees rendered."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            yield cell.source
        yield from (out.get("data", {}).get("text/markdown", "") for out in cell.get("outputs", []))


def test_no_source_shows_and_every_result_is_filled_in(notebooks):
    for name, notebook in notebooks.items():
        nbformat.validate(notebook)
        for text in texts(notebook):
            assert not re.search(QUARTO, text, re.MULTILINE), (name, text)
            assert ">?</span>" not in text, (name, text)


def test_every_link_leads_somewhere(notebooks):
    prose = "\n".join(text for notebook in notebooks.values() for text in texts(notebook))
    prose = re.sub("```.*?```", "", prose, flags=re.DOTALL)
    links = re.findall(r"\]\((?!http)([^)#]*)(?:#cell-id=([\w-]+))?\)", prose)
    assert len(links) > 50
    for file, cell in links:
        assert not cell or cell in {each.id for each in notebooks[file].cells}
        assert file in notebooks


def test_machinery_is_folded_and_saved_numbers_can_be_struck_out(notebooks):
    cells = [cell for cell in notebooks["09-surname-knn.ipynb"].cells if cell.cell_type == "code"]
    assert cells[1].source == "%verdicts" and "Reproduced" in str(cells[1].outputs)
    for cell in cells:
        if cell.source.startswith(("%", "# Table", "# Figure")):
            assert cell.metadata.jupyter.source_hidden
        for text in (out.get("data", {}).get("text/markdown") for out in cell.outputs):
            assert not text or text[0] == "`" or 'class="printed-09-surname-knn"' in text


def test_references_are_numbered_as_on_the_page(monkeypatch):
    assert linked("@sec-surname-knn, @tbl-knn-departures, `@sec-x`") == (
        "[Chapter 9](09-surname-knn.ipynb), "
        "[Table 9.2](09-surname-knn.ipynb#cell-id=tbl-knn-departures), `@sec-x`"
    )
    assert linked("[@wang-ccnc]") == "([Wang, *ccnc*](https://github.com/jaaack-wang/ccnc))"
    monkeypatch.delenv("NAMEBOOK_REPOSITORY", raising=False)
    assert linked("[the repository](#repository)") == "the repository"
    monkeypatch.setenv("NAMEBOOK_REPOSITORY", "https://example.org/book")
    assert linked("[it](#repository)") == "[it](https://example.org/book)"


def test_the_build_is_strict():
    assert "NAMEBOOK_CHECKS=strict" in (ROOT / "_environment").read_text().splitlines()


def test_a_notebook_that_the_reader_saved_is_never_overwritten(tmp_path, monkeypatch):
    def refresh(text):
        def write(folder):
            for name in ("mine.ipynb", "untouched.ipynb"):
                (folder / name).write_text(text)

        monkeypatch.setattr(reader_folder, "write_notebooks", write)
        return reader_folder.refresh(tmp_path)

    assert refresh("old") == []
    (tmp_path / "mine.ipynb").write_text("my work")
    assert refresh("old") == [] and refresh("new") == ["mine.ipynb"]
    assert [file.read_text() for file in sorted(tmp_path.glob("*.ipynb"))] == ["my work", "new"]
