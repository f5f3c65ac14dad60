"""Skip what needs outside files that can't be had, and hold chapters to their stored runs."""

import tempfile
from pathlib import Path

import pytest

from tools.chapters import chapters, missing_files, needed_files, why_missing
from tools.reader_notebooks import reader_notebook

unreachable, executed = set(), set()
scratch = tempfile.TemporaryDirectory()


def pytest_configure(config):
    config.addinivalue_line("markers", "files(*paths): the outside files that a test reads")
    config.addinivalue_line("markers", "slow: left out of `make quick`")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skip as a failure")


def pytest_collection_modifyitems(items):
    # Unit tests, then chapters, then the tests that look at what the chapters did.
    items.sort(
        key=lambda i: ("run_log" in getattr(i, "fixturenames", ()), i.path.suffix == ".ipynb")
    )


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

    It may not train a missing run, and logs those that it uses.
    """
    if item.path not in chapters():
        return (yield)
    item.filename = Path(scratch.name, item.path.name)
    item.filename.write_text(reader_notebook(item.path), encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NAMEBOOK_CHECKS", "strict")
        patch.setenv("NAMEBOOK_RUNS", "stored")
        patch.setenv("NAMEBOOK_RUN_LOG", scratch.name)
        result = yield
    executed.add(item.path)
    return result


@pytest.fixture
def run_log():
    """The names of the stored runs that the chapters used, once every chapter has run."""
    if not executed >= set(chapters()):
        pytest.skip("unused stored runs can be found only after every chapter has run")
    return {entry.stem for entry in Path(scratch.name).glob("*.json")}


def pytest_sessionfinish(session):
    scratch.cleanup()
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and session.config.getoption("--no-skips"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
