"""Train a model once, and keep what the book's tables need.

A run is filed under a key made of its rows and of the model's settings, seed and code. It is an
`.npz` file of plain arrays: the class of each scored row, and the other facts as JSON.
"""

import io
import json
import os
import platform
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.utils.validation import has_fit_parameter

from namebook import fingerprint
from namebook.models.base import NameClassifier
from namebook.paths import runs_folder
from namebook.text import Names, as_list

FORMAT = 1
LIBRARIES = {
    "numpy": "numpy",
    "sklearn": "scikit-learn",
    "paddle": "paddlepaddle",
    "torch": "torch",
}

type Rows = tuple[Names, Iterable[Any]]
type Lists = tuple[list[str], list[Any]]


class MissingRunError(LookupError):
    """`NAMEBOOK_RUNS=stored` forbids training, and the run is not stored."""


@dataclass(frozen=True)
class Run:
    """`facts` has the settings, the learning curve, times, versions and hardware."""

    predicted: dict[str, np.ndarray]
    facts: dict[str, Any]

    @property
    def history(self) -> pd.DataFrame:
        epochs = pd.RangeIndex(1, len(self.facts["history"]) + 1, name="Epoch")
        return pd.DataFrame(self.facts["history"], index=epochs)


def stored_run(
    model: NameClassifier, train: Rows, scored: Mapping[str, Rows], dev: Rows | None = None
) -> Run:
    """Fit `model` to `train` and predict each set in `scored`, unless that very run is stored.

    Each set is a pair of names and labels. A model that follows its progress is shown `dev`.
    The labels of `scored` never reach the model.
    """
    fitted = {"train": _as_lists(train)}
    if dev is not None and has_fit_parameter(model, "dev"):
        fitted["dev"] = _as_lists(dev)
    held = {name: _as_lists(rows) for name, rows in scored.items()}
    try:
        recipe = fingerprint.describe(model)
    except fingerprint.NotStorableError:
        return _train(model, fitted, held)
    key = fingerprint.digest([recipe, fitted, {name: rows[0] for name, rows in held.items()}])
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
        run = _train(model, fitted, held)
        run.facts.update(recipe)
        write_run(run, file)
    if entry and not is_logged:
        _write_whole(entry, json.dumps(_movement(repr(model), before, run, held)).encode())
    return run


def read_run(file: Path) -> Run:
    try:
        with np.load(file) as arrays:
            facts = json.loads(arrays["facts"].tobytes())
            if facts["format"] > FORMAT:
                raise ValueError("a later release of namebook wrote it")
            classes = np.array(facts["classes"])
            return Run(
                {name: classes[arrays[f"predicted/{name}"]] for name in facts["scored"]}, facts
            )
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise ValueError(f"Can't read {file} ({error}). Delete it to train it again.") from error


def write_run(run: Run, file: Path) -> None:
    classes = pd.Index(run.facts["classes"])
    arrays: dict[str, Any] = {
        f"predicted/{name}": classes.get_indexer(labels).astype(np.min_scalar_type(len(classes)))
        for name, labels in run.predicted.items()
    }
    packed = io.BytesIO()
    np.savez_compressed(packed, facts=np.bytes_(json.dumps(run.facts).encode()), **arrays)
    _write_whole(file, packed.getvalue())


def _train(model: NameClassifier, fitted: dict[str, Lists], held: dict[str, Lists]) -> Run:
    model = clone(model)
    started, cpu_started = time.perf_counter(), time.process_time()
    options: dict[str, Any] = {"dev": fitted["dev"]} if "dev" in fitted else {}
    model.fit(*fitted["train"], **options)
    facts = {
        "format": FORMAT,
        "seconds": time.perf_counter() - started,
        "cpu_seconds": time.process_time() - cpu_started,
        "training_rows": len(fitted["train"][0]),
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
    return Run({name: model.predict(names) for name, (names, _) in held.items()}, facts)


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
            "before": accuracy(before, name),
            "after": accuracy(after, name),
            "changed": float(np.mean(before.predicted[name] != answers)) if before else None,
        }
        for name, answers in after.predicted.items()
    ]


def _as_lists(rows: Rows) -> Lists:
    names, labels = rows
    return as_list(names), pd.Series(labels).tolist()


def _write_whole(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".partial-") as scratch:
        partial = Path(scratch, "content")
        partial.write_bytes(content)
        partial.replace(file)
