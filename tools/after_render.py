"""Quarto's last step: tidy the sources, and add to the site what Quarto does not make."""

import os
import shutil
from pathlib import Path

import nbformat

from namebook.paths import ROOT
from tools.browser_assets import write_assets
from tools.chapters import chapters
from tools.phone_figures import add_phone_figures
from tools.reader_notebooks import write_notebooks
from tools.search_index import write_search_index


def tidy(chapter: Path) -> None:
    """Drop paths, clock times and progress bars, so that git shows only changed results."""
    notebook = nbformat.read(chapter, as_version=4)
    notebook.metadata.kernelspec.pop("path", None)
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        if cell.cell_type == "code":
            cell.outputs = [out for out in cell.outputs if not out.get("text", "").startswith("\r")]
    text = nbformat.writes(notebook) + "\n"
    if text != chapter.read_text(encoding="utf-8"):
        chapter.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    site = Path(os.environ["QUARTO_PROJECT_OUTPUT_DIR"])
    rendered = os.environ.get("QUARTO_PROJECT_OUTPUT_FILES", "")
    if "try.html" in rendered or os.environ.get("QUARTO_PROJECT_RENDER_ALL"):
        write_assets(site / "chapters" / "try")
    for picture in site.glob("index_files/figure-html/fig-overview-*.png"):
        shutil.copy(picture, ROOT / "chapters" / "theme" / "overview.png")  # the README shows it
    for chapter in chapters():
        tidy(chapter)
    add_phone_figures(site)
    write_search_index(site)
    write_notebooks(site / "notebooks")
    shutil.make_archive(str(site / "notebooks"), "zip", site, "notebooks")
