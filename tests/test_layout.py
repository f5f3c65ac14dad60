"""Imports point one way."""

import ast
import re

import pytest

from namebook.paths import PACKAGE, ROOT
from namebook.predictors.tasks import TASKS

HASHERS = {"ngrams", "word_ngrams", "string_ngrams"}
BASE = HASHERS | {"text", "paths", "compiled", "probabilities", "splits", "threads"}
TEACHING = {"cleaning", "german", "metrics", "models"}
MAY_IMPORT = {part: set() for part in BASE} | {
    "cleaning": set(),
    "german": set(),
    "metrics": set(),
    "models": {"cleaning", "german", "metrics"},
    "datasets": {"cleaning"},
    "predictors": {"cleaning"},
    "training": {"cleaning", "predictors"},
    "cli": {"cleaning", "predictors", "training"},
    "study_interface": {"datasets", "models"},
    "report": {"metrics"},
    "runs": {"metrics", "models", "predictors"},
    "recipes": TEACHING | {"datasets", "predictors"},
}
HEAVY = {"torch", "paddle", "sklearn", "matplotlib", "scipy", "transformers"}


def imports(part, everywhere=True):
    """The modules that a part of the library imports, or those that it imports as it loads."""
    for file in [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/*.py")]:
        tree = ast.parse(file.read_bytes())
        for node in ast.walk(tree) if everywhere else tree.body:
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{file} has a relative import"
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_part_has_its_place():
    parts = {file.relative_to(PACKAGE).parts[0] for file in PACKAGE.rglob("*.py")}
    assert {part.removesuffix(".py") for part in parts} == {*MAY_IMPORT, "__init__", "__main__"}


@pytest.mark.parametrize("part", sorted(MAY_IMPORT))
def test_imports_point_one_way(part):
    found = [name.split(".") for name in imports(part)]
    ours = {name[1] for name in found if name[0] == "namebook" and len(name) > 1}
    assert ours & MAY_IMPORT.keys() <= BASE | MAY_IMPORT[part] | {part}
    assert "tools" not in {name[0] for name in found}


@pytest.mark.parametrize("part", ["cleaning", "predictors", "training", "cli"])
def test_what_users_install_loads_no_training_library(part):
    assert not {name.partition(".")[0] for name in imports(part, everywhere=False)} & HEAVY


def test_the_page_offers_every_task():
    form = (ROOT / "chapters" / "try" / "form.html").read_text(encoding="utf-8")
    assert set(re.findall(r'name="task" value="(.+?)"', form)) == set(TASKS)
