"""A page's source, made into the notebook that readers open. `report/reader.py` brings it to life.

Saved results carry a class by which they are struck out once the notebook is being run.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from namebook.report.tables import escape
from tools.chapters import settings
from tools.cross_references import LABEL, WEB_ONLY, linked, targets
from tools.pages import INLINE, Code, Prose, numbered_pages, parts_of

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
# As %load_ext, but silent when it is run again.
SET_UP = """# Set-up and imports: run this first
get_ipython().extension_manager.load_extension("namebook.report.reader")"""
HOW_TO = (
    "*This notebook holds the book's results. Once you start to run it, they are struck out until "
    "yours replace them. Click a folded cell to open it. Links to other chapters need their "
    "notebooks in this folder.*"
)


def reader_pages() -> list[Path]:
    return [page for page in numbered_pages() if page.name not in WEB_ONLY]


def write_notebooks(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for page in reader_pages():
        (folder / f"{page.stem}.ipynb").write_text(reader_notebook(page), encoding="utf-8")


def reader_notebook(page: Path) -> str:
    cells: list[Any] = []
    for cell in _cells(page):
        is_plain = cell.cell_type == "markdown" and not cell.id and cell.source[0] != "#"
        if is_plain and cells and cells[-1].cell_type == "markdown":
            cells[-1].source += f"\n\n{cell.source}"
        else:
            cell.id = cell.id or f"cell-{len(cells)}"
            cells.append(cell)
    return nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": KERNEL})) + "\n"


def _cells(page: Path) -> Iterator[Any]:
    title, *parts = parts_of(page)
    printed = f"printed-{page.stem}"
    yield _markdown(LABEL.sub("", title.source).replace("# ", f"# {numbered_pages()[page]}. ", 1))
    code = [part for part in parts if isinstance(part, Code)]
    imports = [part for part in code if part.options.get("code-summary") == "Imports"]
    if code:  # with the imports in it, this cell can't be skipped
        start = " ".join(["%chapter", page.stem, *settings(page).get("needs", [])])
        yield _markdown(HOW_TO)
        yield _code("\n".join([SET_UP, start, *(part.source for part in imports)]), is_folded=True)
    for part in (part for part in parts if part not in imports):
        if isinstance(part, Code):
            yield from _code_cells(part, printed)
        elif lede := re.fullmatch(r"::: \{\.lede\}\n(.*)\n:::", part.source, re.DOTALL):
            yield _prose_cell(Prose(lede[1], part.values), printed)
            if isinstance(last := parts[-1], Code) and last.options.get("classes") == "findings":
                yield _code("%verdicts", _saved(last, printed), is_folded=True)
        else:
            yield _prose_cell(part, printed)


def _prose_cell(part: Prose, printed: str) -> Any:
    """Prose that holds results is a folded cell, which shows the text when it is run."""
    text, labels = linked(LABEL.sub("", part.source)), LABEL.findall(part.source)
    label = labels[0] if labels else ""
    if label.startswith("tbl-"):
        text = _caption(label, text.removeprefix(": "))
    if not INLINE.search(text):
        return _markdown(text, label)

    def saved(found: re.Match) -> str:
        return f'<span class="{printed}">{escape(part.values.get(found[1], "?"))}</span>'

    shown = new_output("display_data", {"text/markdown": INLINE.sub(saved, text)})
    return _code("%%text\n" + INLINE.sub(r"{{ \1 }}", text), [shown], True, label)


def _code_cells(part: Code, printed: str) -> Iterator[Any]:
    """A folded cell shows only its first line, so that line says what it is for."""
    label = part.options.get("label", "")
    name = targets()[label].name if label else part.options.get("code-summary", "Code")
    if not part.options.get("include", True):
        yield _code(f"%%aside Numbers and checks for the text\n{part.source}", is_folded=True)
    elif not part.is_on_page:
        name = "The findings" if part.options.get("classes") == "findings" else name
        yield _code(f"%%aside {name}\n{part.source}", _saved(part, printed), True, label)
    elif part.options.get("code-fold"):
        yield _code(f"# {name}\n{part.source}", _saved(part, printed), True, label)
    else:
        yield _code(part.source, _saved(part, printed), label=label)
    if part.caption:
        yield _markdown(_caption(label, linked(part.caption)))


def _saved(part: Code, printed: str) -> list[Any]:
    outputs = []
    for output in part.outputs:
        data = dict(output.get("data", {}))
        if (text := data.get("text/markdown")) and not text.startswith("```"):
            data = {"text/markdown": f'<div class="{printed}">\n\n{linked(text)}\n\n</div>'}
        metadata = {
            kind: size for kind, size in output.get("metadata", {}).items() if kind == "image/png"
        }
        outputs.append(new_output("display_data", data, metadata=metadata) if data else output)
    return outputs


def _caption(label: str, text: str) -> str:
    return f"**{targets()[label].name}.** {text}"


def _markdown(text: str, label: str = "") -> Any:
    cell = new_markdown_cell(text)
    cell.id = label
    return cell


def _code(source: str, outputs: Any = (), is_folded: bool = False, label: str = "") -> Any:
    metadata = {"jupyter": {"source_hidden": True}} if is_folded else {}
    cell = new_code_cell(source, outputs=list(outputs), metadata=metadata)
    cell.id = label
    return cell
