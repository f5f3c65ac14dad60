"""Train a model once, and keep what the book's tables need.

A run is filed under a key made of its rows and of the model's settings, seed and code.
"""

import json
import os
import platform
import sys
import time
from collections.abc import Collection, Iterable, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.utils.validation import has_fit_parameter

from namebook import fingerprint
from namebook.costs import size_in_bytes, timed
from namebook.models.base import NameClassifier
from namebook.paths import cache_folder, runs_folder
from namebook.run_file import FORMAT, Run, as_surprise, read_run, write_run, write_whole
from namebook.text import Names, as_list

EXTRAS = {"probabilities", "ranking", "weights"}
RANKED = 5
LIBRARIES = {
    "numpy": "numpy",
    "sklearn": "scikit-learn",
    "paddle": "paddlepaddle",
    "torch": "torch",
    "fasttext": "fasttext-wheel",
    "optuna": "optuna",
    "transformers": "transformers",
}

type Rows = tuple[Names, Iterable[Any]]
type Lists = tuple[list[str], list[Any]]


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
    among = {name: sorted(labels) for name, labels in (among or {}).items()}
    if unknown := among.keys() - held.keys():
        raise ValueError(f"among names {sorted(unknown)}, which scored does not have.")
    try:
        recipe = fingerprint.describe(model)
    except fingerprint.NotStorableError:
        return _train(model, fitted, held, keep, among)
    asked = {name: rows[0] for name, rows in held.items()}
    key = fingerprint.digest([recipe, fitted, asked, *sorted(keep), *sorted(among.items())])
    file = runs_folder() / f"{recipe['model']}-{key[:20]}.npz"

    mode, log = os.environ.get("NAMEBOOK_RUNS"), os.environ.get("NAMEBOOK_RUN_LOG")
    entry = Path(log, f"{file.stem}.json") if log else None
    is_logged = entry is not None and entry.exists()
    before = read_run(file) if file.exists() else None
    if before and (mode != "retrain" or is_logged):
        run = before
    elif mode == "stored":
        raise MissingRunError(f"No stored run of {model!r} on these rows. Run `make book`.")
    else:
        _check_code_is_loaded(model)
        # A retraining must not resume from the work that made the stored run.
        workspace = Path(log if mode == "retrain" and log else cache_folder(), "work", file.stem)
        run = _train(model, fitted, held, keep, among, workspace)
        run.facts.update(recipe)
        write_run(run, file)
    if entry and not is_logged:
        write_whole(entry, json.dumps(_movement(repr(model), before, run, held)).encode())
    return run


def _train(
    model: NameClassifier,
    fitted: dict[str, Lists],
    held: dict[str, Lists],
    keep: Collection[str],
    among: Mapping[str, Collection[Any]],
    workspace: Path | None = None,
) -> Run:
    model = clone(model)
    started, cpu_started = time.perf_counter(), time.process_time()
    options: dict[str, Any] = {"dev": fitted["dev"]} if "dev" in fitted else {}
    if has_fit_parameter(model, "workspace"):
        options["workspace"] = workspace
    model.fit(*fitted["train"], **options)
    facts = {
        "format": FORMAT,
        "seconds": time.perf_counter() - started,
        "cpu_seconds": time.process_time() - cpu_started,
        "training_rows": len(fitted["train"][0]),
        "bytes": size_in_bytes(model),
        "classes": model.classes_.tolist(),
        "scored": list(held),
        "history": getattr(model, "history_", []),
        "hardware": {
            "machine": platform.machine(),
            "cores": os.cpu_count(),
            "device": getattr(model, "device_", "cpu"),
        },
        "versions": {"python": platform.python_version()}
        | {
            name: metadata.version(name)
            for module, name in LIBRARIES.items()
            if module in sys.modules
        },
    }
    run = Run({}, facts, weights=model.weights() if "weights" in keep else {})
    largest = max(held, key=lambda name: len(held[name][0]), default=None)
    for name, (names, _) in held.items():
        is_plain = name not in among and set(keep) <= {"weights"}
        answer = model.predict if is_plain else model.predict_proba
        if name == largest:
            stated, facts["names_a_second"] = timed(answer, names)
        else:
            stated = answer(names)
        if is_plain:
            run.predicted[name] = stated
            continue
        if name in among:
            stated = stated.astype(float).clip(min=1e-300) * np.isin(
                model.classes_, list(among[name])
            )
            stated /= stated.sum(axis=1, keepdims=True)
        run.predicted[name] = model.classes_[stated.argmax(axis=1)]
        if "probabilities" in keep:
            run.surprise[name] = as_surprise(stated)
        if "ranking" in keep:
            run.ranked[name] = model.classes_[np.argsort(-stated, kind="stable")[:, :RANKED]]
    return run


def _check_code_is_loaded(model: NameClassifier) -> None:
    files = fingerprint.source_files(type(model).__module__)
    if edited := fingerprint.edited_since_start(files):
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
