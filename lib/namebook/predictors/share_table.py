"""A predictor's answers in, and a table of shares out, with a block of rows for each group."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from namebook.cleaning import status
from namebook.predictors.known_labels import corrected, from_labels_alone
from namebook.predictors.levels import Grouping
from namebook.predictors.share_intervals import Ends, estimate
from namebook.predictors.shares import Trust, probabilities_in_list
from namebook.predictors.tally import (
    MOST_GROUPS,
    MOST_KNOWN_LABELS,
    NONE,
    Group,
    Numbering,
    Part,
    Rows,
    Tally,
)
from namebook.probabilities import softmax

if TYPE_CHECKING:
    from namebook.predictors.base import Answers

UNSCORED = "(unscored)"
RULED_OUT = 0.01  # a name that cuts the allowed labels' chance to this part is a misfit
USUAL_MISFITS = 0.05  # of a list of real names, with initials


class ShareTable:
    """`change` is added to each name's scores, and rules a label out by minus infinity."""

    def __init__(self, trust: Trust, change: np.ndarray, grouping: Grouping) -> None:
        self._change, self._allowed = change, np.isfinite(change)
        self._allowed_chance = trust.prior[self._allowed].sum()
        prior = (trust.prior * np.exp(change))[self._allowed]
        self._trust, self._grouping = trust._replace(prior=prior / prior.sum()), grouping
        self._tally = Tally(len(prior))
        self._groups = Numbering("by", MOST_GROUPS)
        self._true_labels = Numbering("known", MOST_KNOWN_LABELS)
        self._known_rows: list[int] = []  # the table's row for each of the true labels
        self._by_name: str | None = None

    def add(self, part: Part, batches: Iterable["Answers"]) -> None:
        """`batches` are the answers for the part's names."""
        beside = {}
        if part.by is not None:
            beside["by"] = self._groups(part.by)
            name = getattr(part.by, "name", None)
            self._by_name = name if isinstance(name, str) else "group"
        if part.known is not None:
            beside["known"] = self._rows_of(part.known)
        done = 0
        for answers in batches:
            start, done = done, done + len(answers.scores)
            if all(len(column) >= done for column in beside.values()):
                self._add(answers, **{name: column[start:done] for name, column in beside.items()})
        for name, column in beside.items():
            if len(column) != done:
                raise ValueError(f"{name} has {len(column):,} values, for {done:,} names.")

    def table(self, glosses: Mapping[str, Any]) -> pd.DataFrame:
        """`glosses` has further columns, each with a word for each of the predictor's labels."""
        values = list(self._groups.numbers) or [None]
        groups = list(self._tally.groups(len(values)))
        unscored = int(sum(group.counted[-1] for group in groups))
        self._check(groups, unscored)
        of_class = self._grouping.of_class[self._allowed]
        rows = np.union1d(of_class, [row for row in self._known_rows if row != NONE]).astype(int)
        members = (of_class == rows[:, None]).astype(np.float32)
        order = _in_order(values)
        blocks = [self._block(groups[at], rows, members, unscored > 0) for at in order]
        found = pd.DataFrame(
            {name: np.concatenate([b[name] for b in blocks]) for name in blocks[0]}
        )
        row = found.pop("row").to_numpy()
        for name, words in glosses.items():
            found[name] = pd.Series(words, self._grouping.of_class).reindex(row).to_numpy()
        found.index = pd.Index(np.array([*self._grouping.names, UNSCORED], object)[row].tolist())
        found.index.name = "label"
        if self._by_name is not None:
            name = "group" if self._by_name in ["label", *found] else self._by_name
            kind = object if None in values else None  # or years would become floats
            group = pd.Index([values[at] for at in order], kind, name=name, tupleize_cols=False)
            found.index = pd.MultiIndex.from_arrays(
                [group.repeat(len(row) // len(order)), found.index]
            )
        found.attrs["unscored"] = unscored
        return found

    def _rows_of(self, known: Any) -> np.ndarray:
        numbers = self._true_labels(known)
        for value in list(self._true_labels.numbers)[len(self._known_rows) :]:
            row = self._grouping.row_of_known(value)
            self._known_rows.append(NONE if row is None else row)
        return np.array(self._known_rows, np.int32)[numbers]

    def _add(
        self, answers: "Answers", by: np.ndarray | None = None, known: np.ndarray | None = None
    ) -> None:
        is_scored = answers.statuses == status.OK
        is_misfit = answers.remarks() == status.UNLIKELY
        scores = answers.scores
        if not self._allowed.all():
            is_misfit |= softmax(scores) @ self._allowed < RULED_OUT * self._allowed_chance
        if self._change.any():
            scores = (scores + self._change).compress(self._allowed, axis=1)
        best = np.where(is_scored, scores.argmax(axis=1), NONE).astype(np.int32)
        rows = Rows(scores, best, np.full_like(best, NONE) if known is None else known)
        self._tally.add(rows, np.zeros_like(best) if by is None else by, is_misfit & is_scored)

    def _check(self, groups: list[Group], unscored: int) -> None:
        known = [row for row in self._known_rows if row != NONE]
        if self._known_rows and not known:
            raise ValueError("known has no label: every value is blank.")
        if known and all(map(self._grouping.is_lacked, known)):
            given, ours = self._grouping.names[known[0]], self._grouping.names[0]
            raise ValueError(f"known has labels such as {given!r}, and none such as {ours!r}.")
        if not known and not any(group.counted[:-1].any() for group in groups):
            raise ValueError(f"No shares: none of the {unscored:,} names could be scored.")

    def _block(
        self, group: Group, rows: np.ndarray, members: np.ndarray, with_unscored: bool
    ) -> dict[str, np.ndarray]:
        """One group's columns, with the largest share first and the unscored names last."""
        known = np.array([group.known[row] for row in rows.tolist()])
        if known.any():
            share, low, high = self._with_known(group, rows, members, known)
        else:
            share, low, high = self._from_names(group, members)
            if self._known_rows:  # with no known label, nothing holds on any population
                low, high = np.zeros(len(rows)), np.ones(len(rows))
        counted = members.astype(int) @ group.counted[:-1]
        columns = {"row": rows, "share": share, "low": low, "high": high, "counted": counted}
        if self._known_rows:
            columns["known"] = known
        order = np.argsort(-share, kind="stable")
        last = {"row": NONE, "counted": group.counted[-1], "known": 0}
        return {
            name: np.append(column[order], last.get(name, np.nan))[: len(rows) + with_unscored]
            for name, column in columns.items()
        }

    def _from_names(self, group: Group, members: np.ndarray) -> Ends:
        scores, size = group.sample.scores[group.sample.best != NONE], group.counted.sum()
        if not len(scores):
            return np.full(len(members), np.nan), np.zeros(len(members)), np.ones(len(members))
        share, low, high = estimate(scores, self._trust, members)
        # Names with no score, and names that fit none of the labels, may have any label.
        misfits = max(0, group.misfits - USUAL_MISFITS * size) / (1 - USUAL_MISFITS)
        unread = (group.counted[-1] + misfits) / size if len(members) > 1 else 0
        return share, low * (1 - unread), high * (1 - unread) + unread

    def _with_known(
        self, group: Group, rows: np.ndarray, members: np.ndarray, known: np.ndarray
    ) -> Ends:
        scores, best, truth = group.sample
        is_scored, is_known = best != NONE, truth != NONE
        # Known rows that were sampled down can be worth more than all the names.
        if not is_scored.any() or known.sum() > 3 * is_known.sum():
            return from_labels_alone(known)
        of_scored = probabilities_in_list(scores[is_scored], self._trust) @ members.T
        stated = np.tile(of_scored.mean(axis=0), (len(best), 1))
        stated[is_scored] = of_scored
        return corrected(rows.searchsorted(truth[is_known]), stated[is_known], stated[~is_known])


def _in_order(values: list[Any]) -> list[int]:
    """Numbers by size, even where they come as text, then the rest, and the blank group last."""
    numbers = pd.to_numeric(pd.Series([str(value) for value in values]), errors="coerce")
    keys = [
        (value is None, np.inf if np.isnan(number) else number, str(value))
        for value, number in zip(values, numbers, strict=True)
    ]
    return sorted(range(len(values)), key=keys.__getitem__)
