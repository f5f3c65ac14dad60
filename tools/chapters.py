"""The chapters, and the outside files that each needs."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from namebook.datasets.fetch import DataUnavailableError, fetch
from namebook.paths import ROOT

NAMED = 2  # missing files that a message names


def chapters() -> list[Path]:
    return sorted((ROOT / "chapters").glob("*.ipynb"))


def settings(chapter: Path) -> dict[str, Any]:
    """The notebook's metadata under `namebook`.

    That is its outside `files`, the `study` that it tests, and the heavy libraries that it `needs`.
    """
    return json.loads(chapter.read_bytes())["metadata"].get("namebook", {})


def needed_files(chapter: Path) -> list[str]:
    return settings(chapter).get("files", [])


def largest_first() -> list[Path]:
    """By the files that they read, so that a long chapter does not end up running alone."""
    return sorted(chapters(), key=lambda chapter: -len(needed_files(chapter)))


def missing_files(paths: Iterable[str], unreachable: set[str]) -> dict[str, str]:
    """Fetch `paths`, and give the reason for each that can't be had."""
    reasons = {}
    for path in dict.fromkeys(paths):
        try:
            fetch(path, unreachable)
        except DataUnavailableError as error:
            reasons[path] = error.reason
    return reasons


def why_missing(reasons: Mapping[str, str]) -> list[str]:
    """A line for each reason, however many files it holds for."""
    lines = []
    for reason in dict.fromkeys(reasons.values()):
        paths = [path for path in reasons if reasons[path] == reason]
        more = f" and {len(paths) - NAMED} more files" if len(paths) > NAMED else ""
        lines.append(
            f"{', '.join(paths[:NAMED])}{more}: not in the cache or a mirror, and {reason}"
        )
    return lines
