"""Numba's kernels, and the cache of their compiled code."""

import os
import shutil
import subprocess
import sys

import pytest

from namebook.paths import PACKAGE, ROOT

pytestmark = pytest.mark.slow

BUCKETS = """
from namebook.text import spell
from namebook.word_ngrams import _word_buckets, word_buckets
print(word_buckets(spell(["anna"]), 3, 20)[0].sum(), len(_word_buckets.stats.cache_hits))
"""


@pytest.fixture
def install(tmp_path):
    """A copy of the library, with no compiled code."""
    copy = tmp_path / "namebook"
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("__pycache__"))
    return copy


def python(*arguments, folder, **variables):
    env = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, env=env | variables, capture_output=True, text=True)
    assert done.returncode == 0 and not done.stderr, done.stdout + done.stderr
    return done.stdout


def test_compiled_code_is_reused_until_any_source_changes(install):
    def buckets_and_hits():
        return python("-c", BUCKETS, folder=install.parent).split()

    (first, _), (again, hits) = buckets_and_hits(), buckets_and_hits()
    assert (again, hits) == (first, "1")
    source = install / "ngrams.py"
    source.write_text(source.read_text().replace("0x01000193", "0x01000195"))
    assert buckets_and_hits()[0] != first


def test_the_command_works_where_nothing_can_be_written(install):
    # A file where a folder should be stops root too, which permissions would not.
    for folder in [install, *(each for each in install.rglob("*") if each.is_dir())]:
        (folder / "__pycache__").touch()
    nowhere = {"HOME": os.devnull, "XDG_CACHE_HOME": os.devnull}
    (install.parent / "nouns.txt").write_text("Freiheit\n")  # typed names would not be compiled
    command = ["-m", "namebook", "predict", "german-gender", "--input", "nouns.txt"]
    assert "Freiheit,f," in python(*command, folder=install.parent, **nowhere)


def test_no_kernel_reads_or_writes_out_of_bounds():
    tests = ["engine", "person_names", "predictor_inputs", "origin_predictors"]
    tests += ["chinese_gender", "german_gender"]
    files = [f"tests/test_{name}.py" for name in tests]
    command = ["-m", "pytest", "-p", "no:cacheprovider", "-m", "not slow and not files", *files]
    assert " passed" in python(*command, folder=ROOT, NUMBA_BOUNDSCHECK="1")
