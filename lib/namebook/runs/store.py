"""Find a run under its key, or else train it and file it there."""

import json
import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils.validation import has_fit_parameter

from namebook.models.base import NameClassifier
from namebook.paths import cache_folder, edited_since_start, runs_folder, written_whole
from namebook.runs.answers import Lists
from namebook.runs.code import NotStorableError
from namebook.runs.file import Run, read_run, write_run
from namebook.runs.key import Key
from namebook.runs.training import train_run
from namebook.text import Names, as_list, digest

EXTRAS = {"probabilities", "ranking", "weights"}
MODES = ("", "stored", "retrain")

Rows = tuple[Names, Iterable[Any]]


class MissingRunError(LookupError):
    """`NAMEBOOK_RUNS=stored` forbids training, and the run is not stored."""


def stored_run(
    model: NameClassifier,
    train: Rows,
    scored: Mapping[str, Rows],
    dev: Rows | None = None,
    keep: Collection[str] = (),
    among: Mapping[str, Collection[Any]] | None = None,
) -> Run:
    """Fit `model` to `train` and predict each set in `scored`, unless that very run is stored.

    Each set is a pair of names and labels. A model that follows its progress is shown `dev`.
    The labels of `scored` never reach the model. To save space a run holds only predicted labels,
    unless `keep` asks for "probabilities", a "ranking" of the five likeliest labels or, from a
    torch model, "weights". `among` has, for some of the sets, the only labels allowed as answers.
    """
    if not set(keep) <= EXTRAS:
        raise ValueError(f"keep is a list of some of {sorted(EXTRAS)}, not {keep!r}.")
    fitted = {"train": _as_lists(train)}
    if dev is not None and has_fit_parameter(model, "dev"):
        fitted["dev"] = _as_lists(dev)
    held = {name: _as_lists(rows) for name, rows in scored.items()}
    allowed = {name: sorted(labels) for name, labels in (among or {}).items()}
    if unknown := allowed.keys() - held.keys():
        raise ValueError(f"among names {sorted(unknown)}, which scored does not have.")
    mode, log = os.environ.get("NAMEBOOK_RUNS", ""), os.environ.get("NAMEBOOK_RUN_LOG")
    if mode not in MODES:
        raise ValueError(f"NAMEBOOK_RUNS is 'stored', 'retrain' or not set, but it is {mode!r}.")
    asked = {name: rows[0] for name, rows in held.items()}
    try:
        key = Key(model, digest([fitted, asked, sorted(keep), sorted(allowed.items())]))
    except NotStorableError as error:
        if mode == "stored":
            raise MissingRunError(
                f"NAMEBOOK_RUNS=stored forbids training, and a run with {error} can't be stored."
            ) from error
        return train_run(model, fitted, asked, keep, allowed)
    file = runs_folder() / f"{key.name}.npz"

    entry = Path(log, f"{key.name}.json") if log else None
    is_logged = entry is not None and entry.exists()
    before = read_run(file) if file.exists() else None
    if before and (mode != "retrain" or is_logged):
        run = before
    elif mode == "stored":
        raise MissingRunError(f"No stored run of {model!r} on these rows. Run `make book`.")
    else:
        _check_code_is_loaded(key)
        # A retraining must not resume from the work that made the stored run.
        workspace = Path(log if mode == "retrain" and log else cache_folder(), "work", key.name)
        run = train_run(model, fitted, asked, keep, allowed, workspace)
        run.facts.update(key.recipe)
        write_run(run, file)
    if entry and not is_logged:
        with written_whole(entry) as partial:
            partial.write_text(json.dumps(_movement(repr(model), before, run, held)))
    return run


def _check_code_is_loaded(key: Key) -> None:
    if edited := edited_since_start(key.files):
        raise RuntimeError(
            f"{edited[0].name} changed after Python started, so a run could be filed under code "
            "that did not make it. Restart the kernel."
        )


def _movement(model: str, before: Run | None, after: Run, held: dict[str, Lists]) -> list[dict]:
    def accuracy(run: Run | None, name: str) -> float | None:
        return float(np.mean(run.predicted[name] == np.array(held[name][1]))) if run else None

    return [
        {
            "model": model,
            "set": name,
            "rows": len(answers),
            "before": accuracy(before, name),
            "after": accuracy(after, name),
            "changed": float(np.mean(before.predicted[name] != answers)) if before else None,
        }
        for name, answers in after.predicted.items()
    ]


def _as_lists(rows: Rows) -> Lists:
    names, labels = rows
    return as_list(names), pd.Series(labels).tolist()
