"""A few typed names are answered by the kernels as plain Python, with no heavy import."""

import subprocess
import sys

import pandas as pd
import pytest

import namebook
from namebook.predictors.tasks import TASKS
from tests.varied_names import varied_inputs

pytestmark = pytest.mark.slow

UNCOMPILED = """import sys, pandas, pyarrow, namebook
from namebook.compiled import leave_uncompiled
leave_uncompiled()
task, file = sys.argv[1:]
namebook.load(task).annotate(pyarrow.array(pandas.read_pickle(file)), top=2).to_pickle(file)
assert "numba" not in sys.modules"""
COMMAND = """import sys
from namebook.cli import main
main()
assert not {"numba", "pandas"} & sys.modules.keys()"""


def python(*arguments):
    done = subprocess.run([sys.executable, "-c", *arguments], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("task", [*TASKS, "trained"])
def test_plain_python_answers_as_compiled_code_does(task, tmp_path):
    names = varied_inputs(task if task in TASKS else "name-gender")
    if task not in TASKS:
        labels = ["Latin" if name.isascii() else "other" for name in names]
        namebook.train(names, labels).save(task := tmp_path / "own.npz")
    pd.to_pickle(names, file := tmp_path / "names.pickle")
    python(UNCOMPILED, task, file)
    expected = namebook.load(task).annotate(names, top=2)
    pd.testing.assert_frame_equal(pd.read_pickle(file), expected, atol=1e-4)


@pytest.mark.parametrize("task", TASKS)
def test_one_typed_name_needs_neither_numba_nor_pandas(task):
    details = [] if task == "name-gender" else ["--details"]  # it has none
    assert "Xiuying," in python(COMMAND, "predict", task, "Xiuying", *details, "--top", "2")
