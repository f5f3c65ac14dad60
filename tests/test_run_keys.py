"""What a stored run's key covers, and what it does not."""

import importlib
import os
import sys

import pytest

from namebook.models import checkpoints
from namebook.models.lookup import Lookup
from namebook.runs import key as keys
from namebook.runs import stored_run
from namebook.runs.code import Code
from namebook.runs.key import Key
from namebook.text import digest

MODEL = '''
"""A toy."""
from namebook.models.lookup import Lookup

class Toy(Lookup):
    def _fit(self, names, targets):
        from toy_loop import first
        super()._fit(names, first(targets))
'''
LOOP = """
STEPS = 9

def first(targets):
    return targets[:STEPS]
"""
ANNOTATED = """
STEPS: int = 9

def first(targets: list) -> "list":
    return targets[:STEPS]
"""
# Syntax whose tree, or whose unparsed text, differs between releases of Python.
VARIED = """
from dataclasses import dataclass

@dataclass
class Row:
    name: str = "伟"

def first(rows, *, width=3):
    match rows:
        case [row, *_] if (size := len(rows)) > 1:
            return f"{row.name!r:>{width}} {'a' if size else ''}{size:,}" + u"'\\""
    return [lambda x=(1, 2): (x, Row()) for _, in rows]
"""


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """Writes a model and its training loop, and loads them as a fresh Python would."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def load(model=MODEL, loop=LOOP, other=""):
        for name, source in {"toy_model": model, "toy_loop": loop, "toy_other": other}.items():
            (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
            os.utime(tmp_path / f"{name}.py", (0, 0))
            sys.modules.pop(name, None)
        importlib.invalidate_caches()
        return importlib.import_module("toy_model").Toy()

    return load


def key(model):
    return Key(model, "rows").name


@pytest.mark.parametrize(
    "edit",
    [
        {"model": MODEL.replace("first(targets))", "first(targets[::-1]))")},
        {"model": MODEL + "    def predict(self, names): return names"},
        {"loop": LOOP.replace("9", "8")},
        {"loop": LOOP.replace("9", "9.0")},
        {"loop": LOOP + "STEPS -= 1"},
        {"loop": LOOP + "import random; random.seed(1)"},
        {"loop": LOOP.replace("STEPS = 9", "from toy_other import STEPS"), "other": "STEPS = 8"},
    ],
)
def test_code_that_can_change_a_result_changes_the_key(toy, edit):
    assert key(toy()) != key(toy(**edit))


@pytest.mark.parametrize(
    "edit",
    [
        {"model": MODEL.replace("A toy.", "Other words.") + "\n\n# A comment\n"},
        {"loop": LOOP.replace("9", "(\n    9\n)  # why")},
        {"loop": ANNOTATED},
        {"loop": "import json\n" + LOOP + "\ndef unused(): return json"},
        {"model": MODEL.replace("toy_loop", "toy_other"), "loop": "", "other": LOOP},
        {"loop": LOOP.replace("STEPS = 9", "from toy_other import STEPS"), "other": "STEPS = 9"},
    ],
)
def test_a_comment_an_annotation_or_a_move_does_not(toy, edit):
    assert key(toy()) == key(toy(**edit))


def test_every_release_of_python_reads_code_alike(toy):
    toy(loop=VARIED)
    parts = Code(importlib.import_module("toy_loop").first).parts
    assert digest(parts)[:16] == "9ce44859016b4e51"  # on 3.11, 3.12.7, 3.12.15 and 3.13


def test_the_key_covers_the_code_that_computes_the_answers(toy, monkeypatch):
    before = key(Lookup())
    assert {"answers.py", "base.py", "text.py"} <= {file.name for file in Key(Lookup(), "").files}
    toy()
    monkeypatch.setattr(keys, "answers", importlib.import_module("toy_loop").first)
    assert key(Lookup()) != before


@pytest.mark.slow
def test_the_key_covers_a_pretrained_models_revision(tmp_path, monkeypatch):
    from namebook.models.fine_tuned import Encoder

    def key_with(weights):
        (tmp_path / "model.safetensors").write_bytes(weights)
        return key(Encoder(str(tmp_path)))

    assert key_with(b"one") == key_with(b"one") != key_with(b"two")
    found = set()
    for commit in ("a" * 40, "b" * 40):
        monkeypatch.setattr(checkpoints, "_latest_commit", lambda name, commit=commit: commit)
        found.add(key(Encoder("someone/unpinned")))
    assert len(found) == 2


def test_code_edited_after_it_was_loaded_is_not_filed(toy, tmp_path, monkeypatch):
    monkeypatch.setenv("NAMEBOOK_RUN_FOLDER", str(tmp_path / "runs"))
    model, rows = toy(), (["a", "b"], ["M", "F"])
    (tmp_path / "toy_loop.py").write_text(LOOP.replace("9", "8"))
    with pytest.raises(RuntimeError, match=r"toy_loop\.py.*Restart"):
        stored_run(model, rows, {"test": rows})
    assert not (tmp_path / "runs").exists()
