"""The one file of measured speeds, and the manual's tables, which are written from it."""

import json
import os
import platform
import re
from datetime import date
from pathlib import Path
from typing import Any

import pandas as pd

from namebook.paths import ROOT

FIGURES, MANUAL = ROOT / "data" / "speed.json", ROOT / "chapters" / "using.qmd"
TABLE = re.compile(r"(?:^\|.*\n)+(?=\n: .*\{#tbl-speed-([\w-]+)\}$)", re.MULTILINE)

type Tables = dict[str, list[dict[str, str]]]


def save(tables: Tables) -> None:
    """Other tables stay as they are, each with the machine that measured it."""
    figures = json.loads(FIGURES.read_bytes()) if FIGURES.exists() else {}
    figures |= {name: {"measured": _machine(), "rows": rows} for name, rows in tables.items()}
    FIGURES.write_text(json.dumps(figures, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    MANUAL.write_text(with_figures(MANUAL.read_text(encoding="utf-8"), figures), encoding="utf-8")


def with_figures(manual: str, figures: dict[str, Any]) -> str:
    """A table whose caption has the label `tbl-speed-NAME` gets the rows of that name."""
    tables = {name: table["rows"] for name, table in figures.items()}
    machines = {json.dumps(table["measured"]): table["measured"] for table in figures.values()}
    tables["machines"] = list(machines.values())
    return TABLE.sub(lambda old: _markdown(tables[old[1]]) if old[1] in tables else old[0], manual)


def _markdown(rows: list[dict[str, str]]) -> str:
    table = pd.DataFrame(rows).fillna("–")
    align = ["left" if table[name].str.match("[A-Za-z`]").any() else "right" for name in table]
    text = table.to_markdown(index=False, disable_numparse=True, colalign=align)
    return re.sub("-{3,}", "--", re.sub(" {2,}", " ", text)) + "\n"


def _machine() -> dict[str, str]:
    about = Path("/proc/cpuinfo")
    named = about.exists() and re.search(r"model name\s*: (.*)", about.read_text())
    return {
        "Processor": named[1] if named else platform.processor(),
        "Cores": str(os.cpu_count()),
        "System": f"{platform.system()}, {platform.machine()}",
        "Python": platform.python_version(),
        "Date": date.today().isoformat(),
    }
