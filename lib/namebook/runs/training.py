"""Make a run: train a model, ask it for its answers, and note what that cost and where."""

import os
import platform
import sys
import time
from collections.abc import Collection, Mapping
from functools import cache, partial
from importlib import metadata
from pathlib import Path
from typing import Any

from namebook.models.base import NameClassifier
from namebook.runs.answers import Lists, answers, trained
from namebook.runs.costs import size_in_bytes, timed
from namebook.runs.file import FORMAT, Run

LIBRARIES = ("numpy", "sklearn", "paddle", "torch", "fasttext", "optuna", "transformers")

_distributions = cache(metadata.packages_distributions)


def train_run(
    model: NameClassifier,
    fitted: dict[str, Lists],
    asked: dict[str, list[str]],
    keep: Collection[str],
    among: Mapping[str, list[Any]],
    workspace: Path | None = None,
) -> Run:
    started, cpu_started = time.perf_counter(), time.process_time()
    model = trained(model, fitted, workspace)
    facts = {
        "format": FORMAT,
        "seconds": time.perf_counter() - started,
        "cpu_seconds": time.process_time() - cpu_started,
        "training_rows": len(fitted["train"][0]),
        "bytes": size_in_bytes(model),
        "classes": model.classes_.tolist(),
        "scored": list(asked),
        "history": getattr(model, "history_", []),
        "hardware": {
            "machine": platform.machine(),
            "cores": os.cpu_count(),
            "device": getattr(getattr(model, "best_", model), "device_", "cpu"),
        },
        "versions": _versions(),
    }
    run = Run({}, facts, weights=model.weights() if "weights" in keep else {})
    largest = max(asked, key=lambda name: len(asked[name]), default=None)
    for name, names in asked.items():
        answer = partial(answers, model, keep=keep, among=among.get(name))
        if name == largest:
            found, facts["names_a_second"] = timed(answer, names)
        else:
            found = answer(names)
        for part, rows in found.items():
            getattr(run, part)[name] = rows
    return run


def _versions() -> dict[str, str]:
    """By whichever package supplies each library: Paddle may come as `paddlepaddle-gpu`."""
    loaded = (module for module in LIBRARIES if module in sys.modules)
    packages = [name for module in loaded for name in _distributions().get(module, [])]
    return {"python": platform.python_version()} | {n: metadata.version(n) for n in packages}
