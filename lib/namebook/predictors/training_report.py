"""What `namebook.train` found out about its predictor, on names that it had not learned from."""

import json
from dataclasses import dataclass, fields
from typing import Self

import pandas as pd

SHOWN_LABELS = 20
HEAVIEST = 10  # rows of one name that count in a score, so that no single name decides it
MODEL, LOOKUP, MAJORITY = "This predictor", "Lookup", "Majority"
METRICS = {"accuracy": "Accuracy", "balanced": "Balanced accuracy"}


@dataclass(frozen=True, repr=False, eq=False)
class Report:
    """`print` it, or read its parts.

    `scores` has a row for the predictor and for each baseline, with `accuracy`, `balanced`
    accuracy, and the `_low` and `_high` ends of their 95% intervals. `by_label` has each label's
    `rows`, how many of its names were `tested`, and its `recall` and `precision`. `confidence` is
    the mean probability of the answers given. `notes` says what was odd about the list.
    """

    rows: int
    names: int
    tested_names: int
    scores: pd.DataFrame
    by_label: pd.DataFrame
    lookup: str
    confidence: float
    calibration_error: float
    notes: list[str]

    @property
    def accuracy(self) -> float:
        return float(self.scores["accuracy"][MODEL])

    @property
    def balanced_accuracy(self) -> float:
        return float(self.scores["balanced"][MODEL])

    def __repr__(self) -> str:
        parts = [
            f"Learned {len(self.by_label):,} labels from {self.rows:,} rows, "
            f"with {self.names:,} different names.\n"
            f"Tested on {self.tested_names:,} names, each by a model that had never seen it.",
            self._score_table(),
            f"In brackets: 95% intervals. The lookup goes by a name's {self.lookup}.\n"
            f"It is {self.confidence:.1%} sure on average, and right {self.accuracy:.1%} "
            f"of the time. Calibration error: {self.calibration_error:.3f}.",
            self._label_table(),
            "\n".join(self.notes),
        ]
        return "\n\n".join(filter(None, parts))

    def to_json(self) -> str:
        return json.dumps(vars(self), default=lambda table: table.to_dict("tight"))

    @classmethod
    def from_json(cls, text: str) -> Self:
        parts = json.loads(text)
        for table in (field.name for field in fields(cls) if field.type is pd.DataFrame):
            parts[table] = pd.DataFrame.from_dict(parts[table], "tight")
        return cls(**parts)

    def _score_table(self) -> str:
        cells = {
            title: [
                f"{row[metric]:.1%} ({row[f'{metric}_low']:.1%} to {row[f'{metric}_high']:.1%})"
                for _, row in self.scores.iterrows()
            ]
            for metric, title in METRICS.items()
        }
        return pd.DataFrame(cells, self.scores.index).to_string(col_space=25)

    def _label_table(self) -> str:
        shown = self.by_label.head(SHOWN_LABELS).rename(columns=str.capitalize).rename_axis(None)
        whole, share = "{:,}".format, "{:.1%}".format
        text = shown.to_string(formatters=[whole, whole, share, share], na_rep="-", col_space=9)
        rest = len(self.by_label) - len(shown)
        return text + f"\n... and {rest:,} rarer labels" * bool(rest)
