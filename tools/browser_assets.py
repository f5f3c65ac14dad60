"""What the "Try it" page loads: each task's weights as they ship, and its rules as data."""

import base64
import json
import shutil
from itertools import groupby
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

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
from namebook.predictors import base, chinese_surnames, name_gender, slot_network, word_roles
from namebook.predictors.tasks import TASKS, load_task, weights_path
from namebook.text import Spelling

PORTED = [base, cells, status, signs, ngrams, word_ngrams]
PORTED += [chinese_titles, chinese_units, chinese_surnames, german_words]
PORTED += [listed_words, person_letters, person_names, typed_words, word_roles]
PORTED += [name_slots, slot_network, name_gender]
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
    """Fill `folder` with the page's scripts, and with a script of data for each task."""
    shutil.copytree(ROOT / "chapters" / "try", folder, dirs_exist_ok=True)
    (folder / "data").mkdir(exist_ok=True)
    for task in TASKS:
        weights = base64.b64encode(weights_path(task).read_bytes()).decode()
        data = json.dumps({"rules": rules(task), "weights": weights}, separators=(",", ":"))
        (folder / "data" / f"{task}.js").write_text(f'Namebook.arrive("{task}", {data});\n')


def rules(task: str) -> dict[str, Any]:
    """The constants of the very modules that Python reads names with, each under its own name."""
    model = load_task(task)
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
        if name.isupper() and name[0] != "_" and not isinstance(value, np.dtype)
    }


def _runs(fold: Folding) -> list[tuple[int, str | None]]:
    """The first code point of each run that folds to one text, or to itself (None)."""
    folded = fold(Spelling(CODE_POINTS.astype(np.uint32), np.arange(len(CODE_POINTS) + 1))).tolist()
    pairs = [
        (point, None if text == chr(point) else text)
        for point, text in zip(CODE_POINTS.tolist(), folded, strict=True)
    ]
    return [next(run) for _, run in groupby(pairs, key=lambda pair: pair[1])]
