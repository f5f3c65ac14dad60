"""Skip the chapters and tests whose outside files can't be had, and say which files."""

import pytest

from tools.chapters import missing_files, needed_files

unreachable = set()


def pytest_configure(config):
    config.addinivalue_line("markers", "files(*paths): the outside files that a test reads")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skip as a failure")


def pytest_runtest_setup(item):
    if item.path.suffix == ".ipynb":
        paths = needed_files(item.path)
    else:
        paths = [path for mark in item.iter_markers("files") for path in mark.args]
    if reasons := missing_files(paths, unreachable):
        pytest.skip(f"{item.path.name} not run: {'; '.join(reasons)}")


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and session.config.getoption("--no-skips"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
