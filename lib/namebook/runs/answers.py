"""All that decides what a run holds. Every key covers this code, so a change here retrains all."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.utils.validation import has_fit_parameter

from namebook.models.base import NameClassifier

RANKED = 5
STEPS_A_NAT = 16

Lists = tuple[list[str], list[Any]]


def trained(
    model: NameClassifier, rows: dict[str, Lists], workspace: Path | None
) -> NameClassifier:
    """A copy of `model`, fitted to the rows `train`, and shown the rows `dev` if there are any."""
    model = clone(model)
    options: dict[str, Any] = {"dev": rows["dev"]} if "dev" in rows else {}
    if has_fit_parameter(model, "workspace"):
        options["workspace"] = workspace
    return model.fit(*rows["train"], **options)


def answers(
    model: NameClassifier, names: list[str], keep: Collection[str], among: list[Any] | None
) -> dict[str, np.ndarray]:
    """One set's `predicted` labels, and its `surprise` and `ranked` labels if they are kept."""
    if among is None and set(keep) <= {"weights"}:
        return {"predicted": model.predict(names)}
    stated = model.predict_proba(names)
    if among is not None:
        stated = stated.astype(float).clip(min=1e-300) * np.isin(model.classes_, among)
        stated /= stated.sum(axis=1, keepdims=True)
    found = {"predicted": model.classes_[stated.argmax(axis=1)]}
    if "probabilities" in keep:
        found["surprise"] = as_surprise(stated)
    if "ranking" in keep:
        found["ranked"] = model.classes_[np.argsort(-stated, kind="stable")[:, :RANKED]]
    return found


def as_surprise(probabilities: np.ndarray) -> np.ndarray:
    """How far each log-probability lies below its row's highest, in one byte."""
    logs = np.log(probabilities.clip(min=1e-30))
    steps = (logs.max(axis=1, keepdims=True) - logs) * STEPS_A_NAT
    # Only the likeliest class gets zero, so that rounding makes no ties.
    return np.where(steps > 0, np.rint(steps).clip(1, 255), 0).astype(np.uint8)
