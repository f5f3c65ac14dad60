"""Skip what needs outside files that can't be had, and hold chapters to their stored runs."""

import os
import tempfile
from pathlib import Path

import nbformat
import pytest

from namebook.paths import ROOT
from tools.chapters import (
    chapters,
    missing_files,
    needed_files,
    settings,
    why_missing,
)
from tools.reader_notebooks import reader_notebook

SCRATCH = "NAMEBOOK_TEST_FOLDER"  # how the workers learn of the folder that they share
NEEDS_CHECK = """import sys
loaded = {{"torch", "paddle", "fasttext", "transformers"}} & sys.modules.keys()
assert loaded | ({{"paddle"}} if "PaddleNetwork" in dir() else set()) == set({needs}), loaded"""

unreachable = set()


def pytest_configure(config):
    config.addinivalue_line("markers", "files(*paths): the outside files that a test reads")
    config.addinivalue_line("markers", "slow: left out of `make quick`")
    if hasattr(config, "workerinput"):
        return
    scratch = tempfile.TemporaryDirectory()
    config.add_cleanup(scratch.cleanup)
    os.environ[SCRATCH] = scratch.name


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skip as a failure")


def pytest_runtest_setup(item):
    if item.path.suffix == ".ipynb":
        paths = needed_files(item.path)
    else:
        paths = [path for mark in item.iter_markers("files") for path in mark.args]
    if reasons := missing_files(paths, unreachable):
        pytest.skip(f"{item.path.name} not run: {'; '.join(why_missing(reasons))}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A chapter is run as readers get it, away from the checkout, but with strict checks.

    It may not train a missing run, and logs those that it uses. It must load just the heavy
    libraries that it says it `needs`, though Paddle is loaded only to train.
    """
    if item.path not in chapters():
        return (yield)
    notebook = nbformat.reads(reader_notebook(item.path), as_version=4)
    check = NEEDS_CHECK.format(needs=settings(item.path).get("needs", []))
    notebook.cells.append(nbformat.v4.new_code_cell(check))
    item.filename = Path(os.environ[SCRATCH], item.path.name)
    nbformat.write(notebook, item.filename)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NAMEBOOK_CHECKS", "strict")
        patch.setenv("NAMEBOOK_RUNS", "stored")
        patch.setenv("NAMEBOOK_RUN_LOG", os.environ[SCRATCH])
        result = yield
    item.filename.with_suffix(".passed").touch()
    return result


def unused_runs(scratch):
    """They can be told only once every chapter has run."""
    if len(list(scratch.glob("*.passed"))) < len(chapters()):
        return []
    stored = (ROOT / "data" / "runs").glob("*.npz")
    return sorted(file.name for file in stored if not (scratch / f"{file.stem}.json").exists())


def pytest_sessionfinish(session):
    if hasattr(session.config, "workerinput"):
        return
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if unused := unused_runs(Path(os.environ[SCRATCH])):
        reporter.write_line(f"\nFAILED: no chapter uses these runs: {' '.join(unused)}", red=True)
    if unused or (reporter.stats.get("skipped") and session.config.getoption("--no-skips")):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
