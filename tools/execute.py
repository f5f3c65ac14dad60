"""Execute one chapter in place, and save its results as Quarto would: `python -m tools.execute`.

Quarto itself runs a book's chapters only one at a time. This also draws each chart for phones.
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from traitlets.config import Config

from namebook.paths import written_whole
from tools.pages import INLINE, OPTION

SETTINGS = {"NAMEBOOK_CHECKS": "strict", "TQDM_DISABLE": "1"}  # nobody would see a progress bar
KERNEL_OPTIONS = [
    "--InlineBackend.figure_formats=retina",  # these two as in Quarto
    "--InlineBackend.rc={'figure.dpi': 96}",
    "--log-level=CRITICAL",  # or a kernel at times reports its own shutdown as an error
]


def execute(chapter: Path) -> None:
    """If a cell or a check fails, the file stays as it was."""
    notebook = nbformat.read(chapter, as_version=4)
    with _kernel_for(notebook, chapter.parent) as client:
        for place, cell in enumerate(notebook.cells):
            if cell.cell_type == "code":
                source = cell.source
                cell.source = OPTION.sub("", source)  # a cell magic must be on the first line
                client.execute_cell(cell, place)
                cell.source = source
                _draw_for_phones(cell, client)
            else:
                _fill_in(cell, client)
    with written_whole(chapter) as partial:
        nbformat.write(notebook, partial)


@contextmanager
def _kernel_for(notebook: NotebookNode, folder: Path) -> Iterator[NotebookClient]:
    with tempfile.TemporaryDirectory() as private:  # sockets there, as two could pick one port
        sockets = Config({"KernelManager": {"transport": "ipc", "ip": f"{private}/kernel"}})
        client = NotebookClient(
            notebook,
            config=sockets,
            record_timing=False,
            coalesce_streams=True,
            extra_arguments=KERNEL_OPTIONS,
        )
        with client.setup_kernel(cwd=folder, env=os.environ | SETTINGS):
            yield client


def _fill_in(prose: NotebookNode, client: NotebookClient) -> None:
    prose.metadata.pop("user_expressions", None)
    if expressions := INLINE.findall(prose.source):
        prose.metadata.user_expressions = [
            {"expression": each, "result": _evaluated(each, client)} for each in expressions
        ]


def _draw_for_phones(cell: NotebookNode, client: NotebookClient) -> None:
    for output in cell.outputs:
        if output.output_type == "execute_result" and "image/png" in output.data:
            module = "__import__('importlib').import_module('namebook.report.phone')"
            drawn = _evaluated(f"{module}.for_phone(Out[{output.execution_count}])", client)
            if picture := drawn["data"]["text/plain"].strip("'"):
                output.metadata.phone = picture


def _evaluated(expression: str, client: NotebookClient) -> dict[str, Any]:
    assert client.kc
    asked = client.kc.execute("", user_expressions={"it": expression})
    reply: Any = client.wait_for_reply(asked)
    result = reply["content"]["user_expressions"]["it"]
    if result["status"] != "ok":
        raise CellExecutionError.from_cell_and_msg(new_code_cell(expression), result)
    return result


if __name__ == "__main__":
    try:
        execute(Path(sys.argv[1]).resolve())
    except CellExecutionError as error:
        sys.exit(f"{sys.argv[1]}: {error}")
