import subprocess
import sys

import pytest

from namebook.models.byte_rnn import ByteRNN
from namebook.models.hyperband import Hyperband
from namebook.paths import ROOT
from namebook.runs import stored_run

pytestmark = pytest.mark.slow
ROWS = (["ab", "ba", "aab", "bba"] * 4, list("xyxy") * 4)
MODEL = ByteRNN(embedding=4, layers=1, hidden=8, dropout=0.0, epochs=9, batch_size=4)
SPACE = {"learning_rate": [0.0, 1e-6, 0.05], "hidden": [4, 6, 8]}


@pytest.fixture
def fits(monkeypatch):
    calls, fit = [], ByteRNN.fit
    monkeypatch.setattr(ByteRNN, "fit", lambda *arguments: calls.append(1) or fit(*arguments))
    return calls


def test_finds_the_setting_that_learns_and_cuts_others_short():
    search = Hyperband(MODEL, SPACE, trials=14).fit(*ROWS, dev=ROWS)
    (best,) = (trial for trial in search.history_ if trial["best"])
    assert best["settings"]["learning_rate"] == search.best_.learning_rate == 0.05
    assert search.score(*ROWS) == 1
    assert {len(trial["dev accuracy"]) for trial in search.history_} > {9}


def test_a_search_resumes_as_if_it_had_not_stopped(tmp_path, fits):
    whole = Hyperband(MODEL, SPACE, trials=5).fit(*ROWS, dev=ROWS)
    Hyperband(MODEL, SPACE, trials=3).fit(*ROWS, dev=ROWS, workspace=tmp_path)
    fits.clear()
    resumed = Hyperband(MODEL, SPACE, trials=5).fit(*ROWS, dev=ROWS, workspace=tmp_path)
    assert resumed.history_ == whole.history_
    assert len(fits) <= 3  # two trials, and perhaps the best one again


def test_two_workers_share_the_trials(tmp_path, fits):
    work = (
        "import pathlib, sys; from tests.test_hyperband import *; "
        "Hyperband(MODEL, SPACE, 8).fit(*ROWS, dev=ROWS, workspace=pathlib.Path(sys.argv[1]))"
    )
    workers = [subprocess.Popen([sys.executable, "-c", work, tmp_path], cwd=ROOT) for _ in range(2)]
    assert [worker.wait(timeout=200) for worker in workers] == [0, 0]
    search = Hyperband(MODEL, SPACE, trials=8).fit(*ROWS, dev=ROWS, workspace=tmp_path)
    assert len(search.history_) in (8, 9) and len(fits) == 1


def test_a_stored_search_resumes_but_a_retraining_starts_afresh(
    empty_cache, tmp_path, monkeypatch, fits
):
    monkeypatch.setenv("NAMEBOOK_RUN_FOLDER", str(tmp_path / "runs"))
    search = Hyperband(MODEL, SPACE, trials=3)
    first = stored_run(search, ROWS, {}, ROWS)
    next((tmp_path / "runs").iterdir()).unlink()
    assert stored_run(search, ROWS, {}, ROWS).facts["history"] == first.facts["history"]
    assert len(fits) == 3 + 1
    monkeypatch.setenv("NAMEBOOK_RUNS", "retrain")
    monkeypatch.setenv("NAMEBOOK_RUN_LOG", str(tmp_path / "log"))
    stored_run(search, ROWS, {}, ROWS)
    assert len(fits) == 3 + 1 + 3


def test_a_search_needs_dev_rows():
    with pytest.raises(ValueError, match="needs dev"):
        Hyperband(MODEL, SPACE).fit(*ROWS)
