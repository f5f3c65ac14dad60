"""A training run's results, and their `.npz` file: plain arrays, and the other facts as JSON."""

import json
import zipfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from namebook.paths import written_whole
from namebook.probabilities import softmax
from namebook.runs.answers import STEPS_A_NAT

FORMAT = 1


@dataclass(frozen=True)
class Run:
    """`facts` has the settings, the learning curve, times, versions and hardware."""

    predicted: dict[str, np.ndarray]
    facts: dict[str, Any]
    surprise: dict[str, np.ndarray] = field(default_factory=dict)
    weights: dict[str, np.ndarray] = field(default_factory=dict)
    ranked: dict[str, np.ndarray] = field(default_factory=dict)

    @property
    def history(self) -> pd.DataFrame:
        epochs = pd.RangeIndex(1, len(self.facts["history"]) + 1, name="Epoch")
        return pd.DataFrame(self.facts["history"], index=epochs)

    def probabilities(self, scored: str) -> pd.DataFrame:
        """A column for each class. Each class's odds against the likeliest are kept to 3%."""
        if not self.surprise:
            raise LookupError('This run holds no probabilities: pass keep=["probabilities"].')
        stated = softmax(self.surprise[scored] / -STEPS_A_NAT)
        return pd.DataFrame(stated, columns=self.facts["classes"])


def read_run(file: Path) -> Run:
    try:
        with np.load(file) as arrays:
            facts = json.loads(arrays["facts"].tobytes())
            if facts["format"] > FORMAT:
                raise ValueError("a later release of namebook wrote it")
            classes = np.array(facts["classes"])
            predicted = {name: classes[arrays[f"predicted/{name}"]] for name in facts["scored"]}
            surprise, weights, places = (
                {key.removeprefix(part): arrays[key] for key in arrays if key.startswith(part)}
                for part in ("surprise/", "weights/", "ranked/")
            )
            ranked = {name: classes[rows] for name, rows in places.items()}
            return Run(predicted, facts, surprise, weights, ranked)
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise ValueError(f"Can't read {file} ({error}). Delete it to train it again.") from error


def write_run(run: Run, file: Path) -> None:
    classes = pd.Index(run.facts["classes"])
    small = np.min_scalar_type(len(classes))
    arrays: dict[str, Any] = {
        f"{part}/{name}": classes.get_indexer(labels.ravel()).reshape(labels.shape).astype(small)
        for part, sets in {"predicted": run.predicted, "ranked": run.ranked}.items()
        for name, labels in sets.items()
    }
    arrays |= {f"surprise/{name}": rows for name, rows in run.surprise.items()}
    arrays |= {f"weights/{name}": values for name, values in run.weights.items()}
    with written_whole(file) as partial:
        np.savez_compressed(partial, facts=np.bytes_(json.dumps(run.facts).encode()), **arrays)
