"""What the "Try it" page loads: each task's weights, and its rules as data."""

import base64
import gzip
import hashlib
import json
import shutil
from functools import cache
from itertools import groupby
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import pyarrow as pa

from namebook import ngrams, word_ngrams
from namebook.cleaning import (
    cells,
    chinese_titles,
    chinese_units,
    german_words,
    listed_words,
    name_slots,
    person_letters,
    person_names,
    signs,
    status,
    typed_words,
)
from namebook.cleaning.folding import Folding
from namebook.paths import ROOT
from namebook.predictors import (
    base,
    chinese_surnames,
    name_gender,
    share_intervals,
    share_table,
    shares,
    slot_network,
    tally,
    word_roles,
)
from namebook.predictors.tasks import TASKS, load_task
from namebook.predictors.weights_file import Weights
from namebook.text import Spelling

PORTED = [base, cells, status, signs, ngrams, word_ngrams]
PORTED += [chinese_titles, chinese_units, chinese_surnames, german_words]
PORTED += [listed_words, person_letters, person_names, typed_words, word_roles]
PORTED += [name_slots, slot_network, name_gender]
PORTED += [shares, share_intervals, share_table, tally]
PART = 3 * 2**16  # bytes in a script: small enough for a slow line to show steady progress
GLOSSES = {
    "F": "Female",
    "M": "Male",
    "f": "die (feminine)",
    "m": "der (masculine)",
    "n": "das (neuter)",
}
# Beyond these, every code point folds as the one after each range does: to a plain sign.
CODE_POINTS = np.r_[1:0xD800, 0xE000:0x33481, 0xE0000:0xE01F1]


def write_assets(folder: Path) -> None:
    """Fill `folder` with the page's scripts, each task's data in parts, and their catalogue."""
    shutil.copytree(ROOT / "chapters" / "try", folder, dirs_exist_ok=True)
    shutil.rmtree(data := folder / "data", ignore_errors=True)
    data.mkdir()
    catalogue = {task: _write_task(task, data) for task in TASKS}
    (data / "catalogue.js").write_text(f"Namebook.catalogue = {json.dumps(catalogue)};\n")


def _write_task(task: str, folder: Path) -> dict[str, Any]:
    model = load_task(task)
    numbers, contents = _laid_out(model.weights)
    described = json.dumps(contents | {"rules": _rules(model)}, separators=(",", ":")).encode()
    packed = gzip.compress(numbers + described, compresslevel=4, mtime=0)
    # Named by their content, so that a browser never mixes the parts of two editions.
    stem, parts, size = f"{task}-{hashlib.sha256(packed).hexdigest()[:8]}", [], 0
    for start in range(0, len(packed), PART):
        parts.append(part := f"{stem}-{start // PART}")
        encoded = base64.b64encode(packed[start : start + PART]).decode()
        size += (folder / f"{part}.js").write_text(f'Namebook.arrive("{part}", "{encoded}");\n')
    return {"parts": parts, "contentsAt": len(numbers), "megabytes": max(1, round(size / 1e6))}


def _laid_out(weights: Weights) -> tuple[bytes, dict[str, Any]]:
    """The arrays of numbers end to end, and as plain data the rest and where each array lies."""
    numbers, plain, places = bytearray(), {}, {}
    for name, array in weights.items():
        if array.ndim == 0 or array.dtype.kind == "U" or array.dtype == np.int64:
            plain[name] = array.tolist()
            continue
        place = {"type": array.dtype.name, "shape": array.shape, "size": array.size}
        places[name] = place | {"start": len(numbers)}
        numbers += array.tobytes() + bytes(-array.nbytes % 8)
    return bytes(numbers), {"weights": plain, "arrays": places}


def _rules(model: base.Predictor) -> dict[str, Any]:
    """The constants of the very modules that Python reads names with, each under its own name."""
    found: dict[str, Any] = {each.__name__.rpartition(".")[2]: _constants(each) for each in PORTED}
    labels = model.classes_.tolist()
    glosses = model.weights.get("country", [GLOSSES.get(label, label.title()) for label in labels])
    if isinstance(model, name_gender.NameGender):
        found["chinese_fold"] = _runs(model.chinese.fold)
    return found | {"fold": _runs(model.fold), "glosses": list(glosses)}


def _constants(module: ModuleType) -> dict[str, Any]:
    return {
        name: value.tolist() if isinstance(value, np.ndarray | np.generic) else value
        for name, value in vars(module).items()
        if name.isupper() and name[0] != "_" and not isinstance(value, np.dtype | pa.Array)
    }


@cache
def _runs(fold: Folding) -> list[tuple[int, str | None]]:
    """The first code point of each run that folds to one text, or to itself (None)."""
    folded = fold(Spelling(CODE_POINTS.astype(np.uint32), np.arange(len(CODE_POINTS) + 1))).tolist()
    pairs = [
        (point, None if text == chr(point) else text)
        for point, text in zip(CODE_POINTS.tolist(), folded, strict=True)
    ]
    return [next(run) for _, run in groupby(pairs, key=lambda pair: pair[1])]
