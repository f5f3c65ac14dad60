"""The rows of a table of shares: a predictor's labels, or coarser groups of them."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

type Level = str | Mapping[Any, Any] | pd.Series | None

OTHER = "other"  # the group of the labels that a mapping leaves out
BLANKS = {"na", "n/a", "#n/a", "nan", "null", "none"}  # unless it is a label, as Namibia's is


class Grouping:
    """`names` has the table's rows, and `of_class` the row of each of the predictor's labels.

    `levels` are the predictor's own groupings. `glosses` may give other words for its labels.
    """

    def __init__(
        self,
        classes: np.ndarray,
        level: Level,
        levels: Mapping[str, Any],
        glosses: Mapping[str, Any],
    ) -> None:
        labels = classes.tolist()
        self._words = {
            _key(word): label
            for words in [*glosses.values(), labels]
            if len(set(words)) == len(labels)
            for word, label in zip(words, labels, strict=True)
        } | {label: label for label in labels}
        if isinstance(level, Mapping | pd.Series):
            self._groups = self._read_mapping(level, labels)
        elif level is None or (isinstance(level, str) and level in levels):
            groups = labels if level is None else np.asarray(levels[level]).tolist()
            self._groups = dict(zip(labels, groups, strict=True))
        else:
            choices = "".join(f"{name!r}, " for name in levels) + "or " * bool(levels)
            raise ValueError(
                f"level must be {choices}a mapping of labels to groups: not {level!r}."
            )
        rows = [self._groups.get(label, OTHER) for label in labels]
        self.names = list(dict.fromkeys(rows))
        self.of_class = np.array([self.names.index(row) for row in rows])
        self._own = len(self.names)

    def row_of_known(self, value: Any) -> int | None:
        """Of a true label, or a group's name. One that the predictor lacks gets a new row."""
        label = self._label(value)
        if label in self._groups:
            name = self._groups[label]
        elif label in self._words.values():
            name = OTHER
        else:
            named = {_key(each): each for each in [*self.names, *self._groups.values()]}
            if value is None or (label in BLANKS and label not in named):
                return None
            name = named.get(label, _text(value))
        if name not in self.names:
            self.names.append(name)
        return self.names.index(name)

    def is_lacked(self, row: int) -> bool:
        return row >= self._own

    def _label(self, value: Any) -> Any:
        return self._words.get(value, self._words.get(_key(value), _key(value)))

    def _read_mapping(self, level: Mapping[Any, Any] | pd.Series, labels: list) -> dict[Any, str]:
        """From each label to its group, or from each group to a list of its labels."""
        groups: dict[Any, str] = {}
        for key, value in level.items():
            is_list = isinstance(value, Iterable) and not isinstance(value, str)
            for label, group in [(each, key) for each in value] if is_list else [(key, value)]:
                name = OTHER if pd.isna(group) else _text(group) or OTHER
                if groups.setdefault(self._label(label), name) != name:
                    raise ValueError(f"level puts {label!r} in two groups.")
        lacked = [label for label in groups if label not in labels]
        if len(lacked) == len(groups):
            raise ValueError(f"level has none of the predictor's labels, such as {labels[0]!r}.")
        if lacked and not groups.keys() >= set(labels):  # a slip, such as UK for GB, would hide
            listed = ", ".join(lacked[:10]) + ", …" * (len(lacked) > 10)
            warnings.warn(f"level has labels that the predictor lacks: {listed}.", stacklevel=2)
        return groups


def _text(value: Any) -> str:
    """pandas holds a column of whole numbers as floats, once it has a gap."""
    is_whole = isinstance(value, float | np.floating) and float(value).is_integer()
    return str(int(value) if is_whole else value).strip()


def _key(value: Any) -> str:
    return _text(value).casefold()
