"""The IPython extension behind the notebooks that readers open.

It puts results into the prose, shows the verdicts at the top, and marks whatever is out of date.
"""

import ast
import re
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

from IPython.core.error import UsageError
from IPython.core.magic import Magics, cell_magic, line_magic, magics_class
from IPython.display import HTML, DisplayHandle, Markdown, display

from namebook.paths import runs_folder
from namebook.report.checks import is_strict, notice
from namebook.report.freshness import Freshness
from namebook.report.tables import escape
from namebook.report.verdicts import Findings

PACKAGES = {"paddle": "paddlepaddle paddlenlp==2.6.1", "fasttext": "fasttext-wheel"}
STRUCK_OUT = "text-decoration: line-through; opacity: 0.5"
OUT_OF_DATE = "> ⚠ **Out of date.** A cell above has changed. Run every cell from there to here."


@magics_class
class Reader(Magics):
    shell: Any

    def __init__(self, shell: Any) -> None:
        super().__init__(shell)
        self.freshness = Freshness()
        self.cell = ""
        self.shown: dict[str, list[tuple[DisplayHandle, str]]] = {}
        self.box = DisplayHandle()

    @line_magic
    def chapter(self, line: str) -> None:
        """`%chapter NAME LIBRARY…` checks what the chapter needs, and opens the verdicts' box."""
        name, *needs = line.split()
        if missing := [PACKAGES.get(need, need) for need in needs if not find_spec(need)]:
            raise UsageError(
                f"This chapter needs more than namebook[book]: run `pip install "
                f"{' '.join(missing)}`, or open it with `make lab`."
            )
        display(HTML(f"<style>.printed-{name} {{ {STRUCK_OUT} }}</style>"))
        if needs and not any(runs_folder().glob("*.npz")):
            advice = "Set NAMEBOOK_RUN_FOLDER to a checkout's data/runs before you start Jupyter."
            notice("No stored runs", f"Every model will be trained, which can take hours. {advice}")

    @line_magic
    def verdicts(self, line: str) -> None:
        self.box.display(
            _raw("*The findings will appear here when the last cell has run.*"), raw=True
        )

    @cell_magic
    def text(self, line: str, cell: str) -> Markdown:
        """Markdown, in which each `{{ expression }}` is replaced by its value."""

        def value(found: re.Match) -> str:
            return self._attempt(lambda: escape(str(self.shell.ev(found[1])))) or "**?**"

        return Markdown(re.sub(r"\{\{ (.+?) \}\}", value, cell))

    @cell_magic
    def aside(self, line: str, cell: str) -> Any:
        """Code that only serves the text. If a reader's change breaks it, the notebook goes on."""

        def run() -> Any:
            *steps, last = ast.parse(cell).body
            has_value = isinstance(last, ast.Expr)
            self.shell.ex(ast.unparse(ast.Module(steps if has_value else [*steps, last], [])))
            return self.shell.ev(ast.unparse(last)) if has_value else None

        return self._attempt(run)

    def before_cell(self, info: Any) -> None:
        if not info.cell_id:  # not every program says which cell it runs
            return
        self.cell = info.cell_id
        self.shown[self.cell] = []
        outdated = self.freshness.ran(self.cell, info.raw_cell)
        marked = [each for cell in outdated for each in self.shown[cell]]
        for handle, text in marked:
            handle.update(_raw(_outdated(text)), raw=True)
        if marked:
            notice("You changed this cell", "What is below it is out of date until you run it.")

    def show(self, markdown: Markdown) -> None:
        """Text and tables are shown so that they can be marked later."""
        if markdown.data.startswith("```"):  # a listing holds no results
            display(_raw(markdown.data), raw=True)
            return
        fresh = re.sub(r"(?<!\\)@(tbl-[\w-]*\w)", r"[this table](#cell-id=\1)", markdown.data)
        text = _outdated(fresh) if self.cell in self.freshness.stale else fresh
        handles = [display(_raw(text), raw=True, display_id=True)]
        if isinstance(markdown, Findings):
            self.box.update(_raw(text), raw=True)
            handles.append(self.box)
        self.shown.setdefault(self.cell, []).extend((each, fresh) for each in handles)

    def _attempt(self, work: Callable[[], Any]) -> Any:
        try:
            return work()
        except Exception as error:
            if is_strict():
                raise
            notice("Not worked out", f"The text's numbers can't be trusted from here: {error!r}")
            return None


def _raw(text: str) -> dict[str, str]:
    return {"text/markdown": text, "text/plain": text}


def _outdated(text: str) -> str:
    return f'{OUT_OF_DATE}\n\n<div style="{STRUCK_OUT}">\n\n{text}\n\n</div>'


def load_ipython_extension(shell: Any) -> None:
    reader = Reader(shell)
    shell.register_magics(reader)
    shell.events.register("pre_run_cell", reader.before_cell)
    shell.display_formatter.ipython_display_formatter.for_type(Markdown, reader.show)
