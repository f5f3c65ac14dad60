"""The studies' own figures, from `published.toml`, and tables that set ours beside them."""

import tomllib
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any

import pandas as pd

from namebook.report.phrases import interval, pinyin


def published(key: str) -> Any:
    """The entry at a dotted `key`, such as `chinese.naive-bayes`."""
    entry = tomllib.loads(files(__package__).joinpath("published.toml").read_text(encoding="utf-8"))
    for part in key.split("."):
        entry = entry[part]
    return entry


def beside_published(ours: pd.Series, key: str, corpus: str) -> pd.DataFrame:
    """Published, ours, interval and n. The index of `ours` leads into the entry at `key`."""
    theirs = published(f"{key.partition('.')[0]}.corpus")
    paths = ours.index.to_frame().itertuples(index=False)
    columns = {
        f"Published ({theirs})": [published(".".join([key, *path])) / 100 for path in paths],
        f"Ours ({corpus})": [estimate.value for estimate in ours],
        "95% interval": [interval(estimate) for estimate in ours],
        "n": [estimate.n for estimate in ours],
    }
    return pd.DataFrame(columns, index=ours.index)


def examples_beside_published(
    key: str, predict: Callable[[str], tuple[str, Mapping[str, float]]]
) -> pd.DataFrame:
    """Each probability that a write-up prints, beside what `predict` gives for that name."""
    rows = [
        (pinyin(name), label, theirs, predict(name)[1][label])
        for name, printed in published(key).items()
        for label, theirs in printed.items()
    ]
    examples = pd.DataFrame(rows, columns=["Name", "Label", "Published", "Ours"])
    return examples.set_index(["Name", "Label"])
