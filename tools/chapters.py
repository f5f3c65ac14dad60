"""The chapters, and the outside files that each needs."""

import json
from collections.abc import Iterable
from pathlib import Path

from namebook.datasets.fetch import DataUnavailableError, fetch
from namebook.paths import ROOT


def chapters() -> list[Path]:
    return sorted((ROOT / "chapters").glob("*.ipynb"))


def needed_files(chapter: Path) -> list[str]:
    """What the notebook's metadata lists under `namebook.files`."""
    return json.loads(chapter.read_bytes())["metadata"].get("namebook", {}).get("files", [])


def was_run_to_its_end(chapter: Path) -> bool:
    last = json.loads(chapter.read_bytes())["cells"][-1]
    return last["cell_type"] != "code" or bool(last["outputs"])


def missing_files(paths: Iterable[str], unreachable: set[str]) -> list[str]:
    """Fetch `paths`, and say why for each that can't be had."""
    reasons = []
    for path in paths:
        try:
            fetch(path, unreachable)
        except DataUnavailableError as error:
            reasons.append(str(error))
    return reasons
