"""Quarto's references and citations, as plain links that work in Jupyter."""

import json
import os
import re
import subprocess
from collections import Counter
from functools import cache
from typing import NamedTuple

from namebook.paths import ROOT
from tools.pages import Code, numbered_pages, parts_of

LABEL = re.compile(r" ?\{#((?:sec|tbl|fig)-[\w-]+)\}")
KINDS = {"sec": "Section", "tbl": "Table", "fig": "Figure"}
WEB_ONLY = {"try.qmd": "the web book's “Try it” page"}


class Target(NamedTuple):
    name: str
    address: str | None


def linked(text: str) -> str:
    """Code, in backticks, is left as it is."""
    pattern = r"(`+).*?\1|\[(@[^\]]+)\]|@((?:sec|tbl|fig)-[\w-]*\w)|\[([^\]]+)\]\(#repository\)"
    pattern += r"|(?<![\w\\])@([a-z][\w-]*\w)"  # a work that the sentence names
    return re.sub(pattern, _link, text, flags=re.DOTALL)


@cache
def targets() -> dict[str, Target]:
    """Every label in the book, numbered as on its page. A label is also its cell's id."""
    found = {}
    for page, mark in numbered_pages().items():
        seen: Counter[str] = Counter()
        for part in parts_of(page):
            if isinstance(part, Code):
                labels = [part.options["label"]] if "label" in part.options else []
            else:
                labels = LABEL.findall(part.source)
                seen["sec"] += part.source.startswith("## ")
            for label in labels:
                kind, address = label[:3], f"{page.stem}.ipynb#cell-id={label}"
                seen[kind] += kind != "sec"
                if page.name in WEB_ONLY:
                    found[label] = Target(WEB_ONLY[page.name], None)
                elif kind == "sec" and not seen[kind]:
                    name = f"{'Chapter' if mark.isdigit() else 'Appendix'} {mark}"
                    found[label] = Target(name, f"{page.stem}.ipynb")
                else:
                    found[label] = Target(f"{KINDS[kind]} {mark}.{seen[kind]}", address)
    return found


def _link(found: re.Match) -> str:
    _, cited, label, repository, named = found.groups()
    if named and named in _citations():
        return _markdown(_citations()[named])
    if cited:
        keys = re.findall(r"@([\w-]+)", cited)
        return f"({'; '.join(_markdown(_citations()[key]) for key in keys)})"
    if repository:
        return _markdown(Target(repository, os.environ.get("NAMEBOOK_REPOSITORY")))
    return _markdown(targets()[label]) if label else found[0]


def _markdown(target: Target) -> str:
    return f"[{target.name}]({target.address})" if target.address else target.name


@cache
def _citations() -> dict[str, Target]:
    """Each work as the book's style cites it, and its address."""
    works = json.loads(_pandoc("references.bib", "--to=csljson"))
    style = ["--citeproc", "--bibliography=references.bib", "--csl=chapters/theme/citations.csl"]
    cited = "\n\n".join(f"[@{work['id']}]" for work in works)
    names = _pandoc(*style, "--to=gfm-raw_html", "--wrap=none", text=cited).split("\n\n")
    return {
        work["id"]: Target(name.strip()[1:-1], _address(work))
        for work, name in zip(works, names, strict=False)  # the bibliography follows
    }


def _address(work: dict[str, str]) -> str | None:
    return f"https://doi.org/{work['DOI']}" if "DOI" in work else work.get("URL")


def _pandoc(*arguments: str, text: str = "") -> str:
    command = ["quarto", "pandoc", *arguments]
    return subprocess.check_output(command, input=text, encoding="utf-8", cwd=ROOT)
