"""Tables that are kept in the cache."""

import pandas as pd
import pytest

from namebook.datasets import kept


@pytest.fixture
def library(tmp_path, empty_cache, monkeypatch):
    (folder := tmp_path / "library").mkdir()
    for name in ("reader.py", "sources.toml"):
        (folder / name).write_text("first")
    monkeypatch.setattr(kept, "PACKAGE", folder)
    monkeypatch.setattr(kept, "edited_since_start", lambda files: [])
    return folder


@pytest.fixture
def table():
    """Its one row says how often it has been made."""
    made = []

    @kept.kept
    def counting():
        made.append(None)
        return pd.DataFrame({"times": len(made), "country": "NA"}, index=[7])

    return counting


def test_a_table_is_made_once_and_comes_back_whole(library, table):
    assert table().to_dict("index") == {7: {"times": 1, "country": "NA"}}
    assert table().times[7] == 1


@pytest.mark.parametrize("change", ["reader.py", "sources.toml", "an upgrade"])
def test_any_change_replaces_it(library, table, empty_cache, monkeypatch, change):
    table()
    if change == "an upgrade":
        monkeypatch.setattr(kept, "_installed", lambda: b"other versions")
    else:
        (library / change).write_text("second")
    assert table().times[7] == 2
    assert len(list(empty_cache.rglob("*.parquet"))) == 1


def test_code_that_is_out_of_date_keeps_nothing(library, table, empty_cache, monkeypatch):
    monkeypatch.setattr(kept, "edited_since_start", lambda files: files)
    assert [table().times[7], table().times[7]] == [1, 2]
    assert not list(empty_cache.rglob("*.parquet"))
