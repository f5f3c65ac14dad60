"""The front page's tables, gathered from the verdicts that the chapters' notebooks hold."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

import pandas as pd

from namebook.metrics import Difference, Estimate
from namebook.report.tables import Markup, escape
from namebook.report.verdicts import badge
from tools.chapters import chapters, settings


def claims() -> pd.DataFrame:
    """A row for each claim: `study`, `chapter`, `claim`, `published`, `ours`, `data`, `verdict`."""
    return pd.DataFrame(_gathered("claims"))


def results() -> pd.DataFrame:
    """A row for each `Result`, with its `study` and `chapter`."""
    found = pd.DataFrame(_gathered("results"))
    for model in ("rerun", "best"):
        found[model] = [each and Estimate(**each) for each in found[model]]
    found["lead"] = [each and Difference(**each) for each in found["lead"]]
    return found


def scorecard(claims: pd.DataFrame) -> pd.DataFrame:
    """Ready for `table`. Each claim links to its chief table."""
    return pd.DataFrame(
        {
            "Claim": linked(claims["claim"], claims["chapter"], claims["tables"].str[0]),
            "Published": claims["published"],
            "Ours": claims["ours"],
            "Data": claims["data"].str.capitalize(),
            "Verdict": _as_markup(map(badge, claims["verdict"]), claims.index),
        }
    )


def linked(texts: pd.Series, chapters: pd.Series, tables: pd.Series) -> pd.Series:
    places = zip(texts, chapters, tables, strict=True)
    links = (f"[{escape(text)}]({chapter}#{label})" for text, chapter, label in places)
    return _as_markup(links, texts.index)


def _as_markup(cells: Iterable[str], index: pd.Index) -> pd.Series:
    return pd.Series(map(Markup, cells), index, dtype=object)  # pandas would make plain text of it


def _gathered(kind: str) -> Iterator[dict[str, Any]]:
    for chapter in chapters():
        if study := settings(chapter).get("study"):
            outputs = json.loads(chapter.read_bytes())["cells"][-1].get("outputs")
            if not outputs:
                raise LookupError(
                    f"{chapter.name} has no verdicts. Run it to its end, and save it."
                )
            for line in outputs[0]["metadata"]["text/markdown"]["namebook"][kind]:
                yield {"study": study, "chapter": f"chapters/{chapter.name}", **line}
