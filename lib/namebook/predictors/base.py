"""What every predictor does: take names as users bring them, and give one row for each."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pyarrow as pa

from namebook.cleaning import status
from namebook.cleaning.cells import is_placeholder, unescaped
from namebook.cleaning.folding import Folding
from namebook.compiled import kernel
from namebook.predictors.columns import (
    Inputs,
    as_frame,
    one_column,
    spelt_batches,
    word_list,
    words_at,
)
from namebook.predictors.estimator import Pretrained, is_asked_by_scorer
from namebook.predictors.priors import change_of_prior
from namebook.predictors.shares import Trust
from namebook.predictors.weights_file import Weights
from namebook.probabilities import softmax
from namebook.text import Spelling
from namebook.threads import in_threads

if TYPE_CHECKING:  # these need pandas, which labels alone do not
    import pandas as pd

    from namebook.predictors.levels import Level
    from namebook.predictors.tally import Part

STATUSES = word_list(status.WORDS)
LONGEST_NAME = 200
# A label is ambiguous unless it has even odds, and is so many times as probable as the next.
EVEN_ODDS, CLEAR_LEAD = 0.5, 2


class Answers(NamedTuple):
    """A batch's log-probabilities, up to a constant in each row, and its statuses.

    `details` gives the task's own columns of text. `remarks` gives the statuses that come with a
    label, such as `UNLIKELY`, or `OK` for none. Both are asked only if they are wanted.
    """

    scores: np.ndarray
    statuses: np.ndarray
    details: Callable[[], dict[str, pa.Array]] = dict
    remarks: Callable[[], np.ndarray | int] = lambda: status.OK

    def best(self) -> np.ndarray:
        return np.where(self.statuses == status.OK, self.scores.argmax(axis=1), -1)


class Predictor(Pretrained):
    """A name that can't be scored gets no label and no probabilities; `annotate` says why.

    Each method takes a `prior` in place of the predictor's own: "even", or a weight for each label
    that can occur.
    """

    fold: Folding  # the first step of its cleaning, which the browser is given as a table
    among: str | None = None  # the option that names the only labels to answer with

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.classes_ = weights["classes"]
        self.trust = Trust(weights["prior"], *(float(weights[part]) for part in Trust._fields[1:]))
        self._labels = np.array([*self.classes_.tolist(), None])

    def __reduce__(self) -> tuple:
        return type(self), (self.weights,)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def predict(self, names: Inputs, **options: Any) -> np.ndarray:
        """Each name's most probable label, or None. A lone string is a batch of one."""
        best = np.concatenate([*self._batches(names, options, Answers.best)])
        if best.min(initial=0) < 0 and is_asked_by_scorer():
            best = best.clip(min=0)  # a label of its own would count as a class in a macro average
        return self._labels[best]

    def predict_proba(self, names: Inputs, **options: Any) -> np.ndarray:
        """One row a name, one column for each of `classes_`; NaN where there is no label."""
        unknown = 1 / len(self.classes_) if is_asked_by_scorer() else np.nan

        def stated(answers: Answers) -> np.ndarray:
            found = softmax(answers.scores, float)
            found[answers.statuses != status.OK] = unknown
            return found

        return np.concatenate([*self._batches(names, options, stated)])

    def annotate(self, names: Inputs, top: int = 1, **options: Any) -> "pd.DataFrame":
        """`label`, its `probability`, `status` and the task's columns. A Series keeps its index.

        With `top`, the runners-up follow as `label_2`, `probability_2` and so on.
        """
        names = one_column(names)
        return as_frame(self.columns(names, top, **options), names)

    def shares(
        self,
        names: Inputs,
        by: Any = None,
        level: "Level" = None,
        known: Any = None,
        **options: Any,
    ) -> "pd.DataFrame":
        """The make-up of a list, with a row for each label and the largest first.

        `share` is of everyone on the list, with a 95% interval from `low` to `high`. `counted` is
        how many names get that label, which is a biased guide to its share. Names that can't be
        scored are counted in a last row, and widen the intervals.

        `by` has a group for each name, such as its year, and gives each group's make-up. `level`
        adds labels together: it is one of `levels`, or maps labels to groups of your own. `known`
        has the true label of a random part of the names, and is missing elsewhere. It corrects the
        shares, and the intervals then hold however wrong the predictor is.
        """
        from namebook.predictors.tally import Part

        return self.shares_of_parts([Part(names, by, known)], level, **options)

    def shares_of_parts(
        self, parts: "Iterable[Inputs | Part]", level: "Level" = None, **options: Any
    ) -> "pd.DataFrame":
        """What `shares` gives, in bounded memory, for a list that comes in parts."""
        from namebook.predictors.levels import Grouping
        from namebook.predictors.share_table import ShareTable
        from namebook.predictors.tally import Part

        prior, among = options.pop("prior", None), options.pop(self.among or "", None)
        if not isinstance(prior, str | None):
            raise ValueError("shares takes no prior but 'even': the shares are what it estimates.")
        found = ShareTable(
            self.trust._replace(lean=0.0) if prior else self.trust,
            change_of_prior(self.classes_, self.trust.prior, prior, among),
            Grouping(self.classes_, level, self.levels, self._glosses()),
        )
        for each in chain([[]], parts):
            part = each if isinstance(each, Part) else Part(each)
            found.add(part, self._batches(part.names, options, lambda answers: answers))
        return found.table(self._glosses() if level is None else {})

    @property
    def levels(self) -> dict[str, Any]:
        """The groupings that `shares` knows by name: each has a group for each of `classes_`."""
        return {}

    def columns(
        self, names: Inputs, top: int = 1, details: bool = True, **options: Any
    ) -> dict[str, pa.ChunkedArray | np.ndarray]:
        """What `annotate` gives, with its text in Arrow's arrays."""
        if top < 1:
            raise ValueError(f"top must be at least 1, not {top}.")
        labels, glosses = self._words

        def columns_of(answers: Answers) -> dict[str, pa.Array | np.ndarray]:
            best, stated, statuses = _rank(answers, min(top, len(self.classes_)))
            found = {}
            for place in range(best.shape[1]):
                suffix = f"_{place + 1}" if place else ""
                found[f"label{suffix}"] = words_at(labels, best[:, place])
                found[f"probability{suffix}"] = stated[:, place]
                if not place:
                    found["status"] = words_at(STATUSES, statuses)
            if details:
                found |= {name: words_at(words, best[:, 0]) for name, words in glosses.items()}
                found |= answers.details()
            return found

        batches = list(self._batches(names, options, columns_of))
        return {
            name: (np.concatenate if isinstance(first, np.ndarray) else pa.chunked_array)(
                [batch[name] for batch in batches]
            )
            for name, first in batches[0].items()
        }

    @cached_property
    def _words(self) -> tuple[pa.Array, dict[str, pa.Array]]:
        glosses = {name: word_list(words) for name, words in self._glosses().items()}
        return word_list(self.classes_), glosses

    @abstractmethod
    def _answer(self, names: Spelling, *settings: Any) -> Answers:
        """Clean a batch as its training names were cleaned, and score it."""

    def _settings(self) -> tuple:
        """Takes a call's options, and gives what `_answer` needs of them."""
        return ()

    def _glosses(self) -> dict[str, Any]:
        """The task's columns that follow from the label: a word for each of `classes_`."""
        return {}

    def _batches[Kept](
        self, names: Inputs, options: dict, keep: Callable[[Answers], Kept]
    ) -> Iterator[Kept]:
        """What to `keep` of each batch's answers, in order."""
        options = dict(options)
        beliefs = options.pop("prior", None), options.pop(self.among, None)
        is_changed = any(belief is not None for belief in beliefs)
        change = change_of_prior(self.classes_, self.trust.prior, *beliefs) if is_changed else None
        settings = self._settings(**options)

        def answered(spelling: Spelling) -> Kept:
            too_long = spelling.lengths > LONGEST_NAME
            if too_long.any():
                kept = np.where(too_long, 0, spelling.lengths)
                points = spelling.points[np.repeat(~too_long, spelling.lengths)]
                spelling = Spelling(points, np.append(0, kept.cumsum()))
            answers = self._answer(unescaped(spelling), *settings)
            answers.statuses[too_long] = status.TOO_LONG
            answers.statuses[is_placeholder(spelling)] = status.PLACEHOLDER
            return keep(answers._replace(scores=answers.scores + change) if is_changed else answers)

        return in_threads(answered, spelt_batches(names))


def _rank(answers: Answers, top: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The `top` classes of each name (-1 for none), their probabilities, and its final status."""
    odds, best = np.ascontiguousarray(answers.scores), answers.best()
    statuses = np.where(best < 0, answers.statuses, answers.remarks()).astype(np.uint8)
    _shift(odds, best, statuses)
    places = best[:, None] if top == 1 else np.argsort(-odds, kind="stable")[:, :top]
    np.exp(odds, out=odds)
    stated = _share_of_best(odds, best, statuses)
    if top > 1:
        stated = stated * np.take_along_axis(odds, places, axis=1)
        places[~(stated > 0)], stated[stated == 0] = -1, np.nan
    return places, stated, statuses


@kernel(nogil=True)
def _shift(scores: np.ndarray, best: np.ndarray, statuses: np.ndarray) -> None:
    """Move each row's highest score to zero, and mark the row if another comes close to it."""
    for name, row in enumerate(scores):
        highest, close = row[best[name]] if best[name] >= 0 else row.max(), 0
        for at in range(len(row)):
            row[at] -= highest
            close += row[at] > np.float32(-np.log(CLEAR_LEAD))
        if close > 1 and statuses[name] == status.OK:
            statuses[name] = status.AMBIGUOUS


@kernel(nogil=True, fastmath={"reassoc"})
def _share_of_best(odds: np.ndarray, best: np.ndarray, statuses: np.ndarray) -> np.ndarray:
    """Of rows whose highest odds are 1, as a column. It marks a row whose share is too small."""
    stated = np.empty((len(odds), 1))
    for name, row in enumerate(odds):
        total = 0.0
        for at in range(len(row)):
            total += np.float64(row[at])
        stated[name, 0] = 1 / total if best[name] >= 0 else np.nan
        if 1 / total < EVEN_ODDS and statuses[name] == status.OK:
            statuses[name] = status.AMBIGUOUS
    return stated
