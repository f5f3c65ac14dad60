"""`Gender` and `GenderLR`: the Chinese-gender study's interface, on its released parameters."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from namebook.datasets.released import LABELS, released_counts, released_weights
from namebook.datasets.surnames import listed_surnames
from namebook.models.base import NameClassifier
from namebook.models.logistic import OneHotRegression
from namebook.models.naive_bayes import NaiveBayes
from namebook.models.surname_rules import MaxMatch
from namebook.text import Spelling, as_list, spell

METHODS = {"lap": "laplace", "gt": "good-turing"}

Answer = tuple[str, dict[str, float]] | tuple[str, str, float]


class Gender:
    """The study's Naive Bayes. The given-name model always cuts a surname by max-match."""

    def __init__(self, unseen: int = 5000, trained_on: str = "given") -> None:
        counts = released_counts(trained_on)
        self._models = {
            method: NaiveBayes(smoothing, unseen).fit_counts(counts)
            for method, smoothing in METHODS.items()
        }
        self._cutter = _cutter(trained_on)

    def predict(
        self, name: str | Iterable[str], method: str = "lap", show_all: bool = True
    ) -> Answer | list[Answer]:
        """`(name, {label: probability})`, or `(name, label, probability)`; a list for a list."""
        if method not in METHODS:
            raise ValueError(f"method must be 'lap' or 'gt', not {method!r}.")
        return _predict(self._models[method], self._cutter, name, show_all)


class GenderLR:
    """The study's regression. The given-name model cuts a surname only with `full_name=True`."""

    def __init__(self, trained_on: str = "given") -> None:
        self._model = OneHotRegression().set_weights(released_weights(trained_on))
        self._cutter = _cutter(trained_on)
        self.mismatch: list[list[Any]] = []

    def predict(
        self, name: str | Iterable[str], show_all: bool = True, full_name: bool = False
    ) -> Answer | list[Answer]:
        """`(name, {label: probability})`, or `(name, label, probability)`; a list for a list."""
        return _predict(self._model, self._cutter if full_name else None, name, show_all)

    def accuracy(
        self, examples: Iterable[Sequence[str]], exclude_U: bool = False, full_name: bool = False
    ) -> float:
        """The share of `[name, gender]` pairs predicted right. The others go to `mismatch`.

        `exclude_U` drops the examples labelled U; the model may still answer U.
        """
        pairs = list(examples)
        for pair in pairs:
            if isinstance(pair, str) or len(pair) != 2 or pair[1] not in LABELS:
                raise ValueError(f"An example is [name, 'M', 'F' or 'U'], not {pair!r}.")
        pairs = [pair for pair in pairs if not (exclude_U and pair[1] == "U")]
        if not pairs:
            raise ValueError("There are no examples to score.")
        cutter = self._cutter if full_name else None
        answers = _predict(self._model, cutter, [name for name, _ in pairs], show_all=False)
        wrong = [
            [*pair, *answer[1:]]
            for pair, answer in zip(pairs, answers, strict=True)
            if answer[1] != pair[1]
        ]
        self.mismatch = [["name", "gender", "pred", "prob"], *wrong]
        return (len(pairs) - len(wrong)) / len(pairs)


def _cutter(trained_on: str) -> MaxMatch | None:
    return MaxMatch(listed_surnames()) if trained_on == "given" else None


def _predict(
    model: NameClassifier, cutter: MaxMatch | None, name: str | Iterable[str], show_all: bool
) -> Any:
    names = as_list(name) if isinstance(name, Iterable) and not isinstance(name, str) else [name]
    spelling = _chinese(names)
    probabilities = model.predict_proba(cutter.given_names(spelling) if cutter else spelling)
    answers: Iterable[Answer]
    if show_all:
        rows = zip(*probabilities.T.tolist(), strict=True)
        answers = zip(names, ({"M": m, "F": f, "U": u} for m, f, u in rows), strict=True)
    else:
        labels = model.classes_.astype(object)[probabilities.argmax(axis=1)].tolist()
        answers = zip(names, labels, probabilities.max(axis=1).tolist(), strict=True)
    with _collector_paused():
        return next(iter(answers)) if isinstance(name, str) else list(answers)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Answers hold no cycles, and searching a long list of them for some takes most of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _chinese(names: list[str]) -> Spelling:
    """The Chinese characters of each name. A space would count as a rare character, and sway it."""
    spelling = spell(names).han_only()
    if not spelling.lengths.all():
        row = int(spelling.lengths.argmin())
        raise ValueError(f"These models read Chinese characters, but item {row} is {names[row]!r}.")
    return spelling
