"""The book's pages, in order, each as a list of parts: a paragraph or the like, or a code cell."""

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import nbformat
import yaml

from namebook.paths import ROOT

INLINE = re.compile(r"`\{python\} ([^`]+)`")
OPTION = re.compile(r"^#\| .*\n?", re.MULTILINE)
BLOCK = re.compile(r"^```.*?^```$|^\S.*?(?=\n\n|\n*\Z)|^ +\S.*?(?=\n\n|\n*\Z)", re.M | re.S)


@dataclass
class Prose:
    """`values` has what each inline expression gave when the book was last rendered."""

    source: str
    values: dict[str, str] = field(default_factory=dict)


@dataclass
class Code:
    source: str
    options: dict[str, Any]
    outputs: list[dict[str, Any]]

    @property
    def is_on_page(self) -> bool:
        return self.options.get("include", True) and self.options.get("echo", True)

    @property
    def caption(self) -> str:
        return self.options.get("tbl-cap") or self.options.get("fig-cap") or ""


def numbered_pages() -> dict[Path, str]:
    """Each chapter's number, and each appendix's letter."""
    book = yaml.safe_load((ROOT / "_quarto.yml").read_bytes())["book"]
    parts = [entry["chapters"] for entry in book["chapters"] if isinstance(entry, dict)]
    chapters = [file for part in parts for file in part]
    numbers = {file: str(number) for number, file in enumerate(chapters, start=1)}
    letters = {file: chr(ord("A") + at) for at, file in enumerate(book["appendices"])}
    return {ROOT / file: mark for file, mark in (numbers | letters).items()}


def parts_of(page: Path) -> list[Prose | Code]:
    if page.suffix == ".qmd":
        return [Prose(block) for block in BLOCK.findall(page.read_text(encoding="utf-8"))]
    parts: list[Prose | Code] = []
    for cell in nbformat.read(page, as_version=4).cells:
        if cell.cell_type == "code":
            options = "".join(line.removeprefix("#| ") for line in OPTION.findall(cell.source))
            source = OPTION.sub("", cell.source)
            parts.append(Code(source, yaml.safe_load(options) or {}, cell.outputs))
        else:
            stored = cell.metadata.get("user_expressions", [])
            values = {each["expression"]: _value(each["result"]["data"]) for each in stored}
            parts += [Prose(block, values) for block in BLOCK.findall(cell.source)]
    return parts


def _value(shown: dict[str, Any]) -> str:
    text = "".join(shown["text/plain"])
    return ast.literal_eval(text) if text.startswith(("'", '"')) else text
