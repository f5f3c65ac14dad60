from importlib import metadata
from pathlib import Path

import nbformat
import numpy as np
import pytest

from namebook.models.letter_networks import RNN
from namebook.models.naive_bayes import NaiveBayes, laplace
from namebook.models.paddle_network import PaddleNetwork
from namebook.paths import ROOT
from namebook.runs import MissingRunError, store, stored_run, training
from namebook.runs.file import read_run, write_run
from tools import reproduce

TRAIN = (["伟", "强", "娜"], ["M", "M", "F"])
SCORED = {"test": (["娜", "伟", "丽"], ["F", "M", "F"])}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NAMEBOOK_RUN_FOLDER", str(tmp_path / "runs"))
    return tmp_path / "runs"


@pytest.fixture
def trainings(folder, monkeypatch):
    calls, train = [], store.train_run
    monkeypatch.setattr(store, "train_run", lambda *given: calls.append(1) or train(*given))
    return calls


def test_a_stored_run_comes_back_whole(trainings):
    model = PaddleNetwork(epochs=3)
    first, second = (stored_run(model, TRAIN, SCORED, dev=TRAIN) for _ in range(2))
    assert len(trainings) == 1
    assert second.facts == first.facts
    assert (second.predicted["test"] == model.fit(*TRAIN).predict(SCORED["test"][0])).all()
    assert second.history.shape == (3, 2)
    assert {"python", "paddlepaddle"} <= set(second.facts["versions"])
    assert second.facts["seconds"] > 0 and second.facts["hardware"]["cores"]


@pytest.mark.parametrize(
    "changed",
    [
        (NaiveBayes(unseen=9), TRAIN, SCORED),
        (NaiveBayes(seed=1), TRAIN, SCORED),
        (NaiveBayes(), (["伟", "刚", "娜"], TRAIN[1]), SCORED),
        (NaiveBayes(), (["伟强", "", "娜"], TRAIN[1]), SCORED),
        (NaiveBayes(), (TRAIN[0], ["M", "F", "F"]), SCORED),
        (NaiveBayes(), TRAIN, {"test": TRAIN}),
    ],
)
def test_a_changed_setting_or_row_retrains(trainings, changed):
    stored_run(NaiveBayes(), TRAIN, SCORED)
    stored_run(*changed)
    assert len(trainings) == 2


def test_the_same_rows_in_another_container_do_not_retrain(trainings):
    stored_run(NaiveBayes(), TRAIN, SCORED)
    stored_run(NaiveBayes(), tuple(map(np.array, TRAIN)), SCORED)
    assert len(trainings) == 1


def test_a_model_with_a_function_for_a_setting_trains_every_time(trainings, folder):
    for _ in range(2):
        stored_run(NaiveBayes(laplace), TRAIN, SCORED)
    assert len(trainings) == 2 and not folder.exists()


@pytest.mark.parametrize(("owner", "step"), [(NaiveBayes, "_fit"), (Path, "replace")])
def test_an_interrupted_run_leaves_nothing(folder, monkeypatch, owner, step):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(owner, step, interrupt)
    with pytest.raises(KeyboardInterrupt):
        stored_run(NaiveBayes(), TRAIN, SCORED)
    assert not list(folder.glob("*"))


@pytest.mark.parametrize(
    ("model", "named"), [(NaiveBayes(), "NaiveBayes"), (NaiveBayes(laplace), "laplace")]
)
def test_nothing_trains_where_training_is_forbidden(trainings, monkeypatch, model, named):
    monkeypatch.setenv("NAMEBOOK_RUNS", "stored")
    with pytest.raises(MissingRunError, match=named):
        stored_run(model, TRAIN, SCORED)
    assert not trainings


def test_a_misspelt_mode_does_not_allow_training(trainings, monkeypatch):
    monkeypatch.setenv("NAMEBOOK_RUNS", "Stored")
    with pytest.raises(ValueError, match="'Stored'"):
        stored_run(NaiveBayes(), TRAIN, SCORED)
    assert not trainings


def test_a_library_is_recorded_under_the_package_that_supplies_it(folder, monkeypatch):
    installed = {"paddlepaddle-gpu": "3.3.1"}
    monkeypatch.setattr(training, "_distributions", lambda: {"paddle": list(installed)})
    monkeypatch.setattr(metadata, "version", installed.__getitem__)
    run = stored_run(PaddleNetwork(epochs=1), TRAIN, SCORED)
    assert run.facts["versions"].items() > installed.items()


def test_a_damaged_run_is_named(folder):
    stored_run(NaiveBayes(), TRAIN, SCORED)
    (file,) = folder.iterdir()
    file.write_bytes(file.read_bytes()[:100])
    with pytest.raises(ValueError, match=file.name):
        stored_run(NaiveBayes(), TRAIN, SCORED)


def test_format_1_still_opens():
    run = read_run(ROOT / "tests" / "formats" / "run-1.npz")
    assert run.predicted["test"].tolist() == ["F", "M", "M"]
    assert run.facts["model"] == "Lookup"


@pytest.mark.slow
def test_reproduce_resumes_and_reports(folder, empty_cache, tmp_path, monkeypatch, capsys):
    stop = tmp_path / "stop"
    code = f"""
from pathlib import Path
from namebook.models.naive_bayes import NaiveBayes
from namebook.report import the_text_says
from namebook.runs import stored_run
stored_run(NaiveBayes(), {TRAIN}, {SCORED})
with the_text_says("a check of the prose does not stop the training"):
    assert False
1 / (not Path({str(stop)!r}).exists())
stored_run(NaiveBayes(unseen=9), {TRAIN}, {SCORED})
"""
    chapter = tmp_path / "01-toy.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), chapter)
    monkeypatch.setattr(reproduce, "chapters", lambda: [chapter])
    stale = stored_run(NaiveBayes(), TRAIN, SCORED)
    (file,) = folder.iterdir()
    stale.predicted["test"][0] = "M"
    write_run(stale, file)

    stop.touch()
    with pytest.raises(reproduce.subprocess.CalledProcessError):
        reproduce.main("toy")
    retrained = file.read_bytes()
    assert read_run(file).predicted["test"][0] == "F"

    stop.unlink()
    reproduce.main("toy")
    assert file.read_bytes() == retrained
    assert len(list(folder.iterdir())) == 2
    report = capsys.readouterr().out
    assert "33.33%" in report and " new " in report and "1 of 1 earlier scores" in report
    assert not list(empty_cache.rglob("*.json"))


def test_committed_runs_are_small_and_open():
    files = list((ROOT / "data" / "runs").glob("*.npz"))
    assert 0 < sum(file.stat().st_size for file in files) < 25e6
    for run in map(read_run, files):
        assert run.predicted or run.facts["history"]


def test_probabilities_are_kept_on_request(trainings):
    with pytest.raises(LookupError, match="keep="):
        stored_run(NaiveBayes(unseen=3), TRAIN, SCORED).probabilities("test")
    first, again = (
        stored_run(NaiveBayes(unseen=3), TRAIN, SCORED, keep=["probabilities"]) for _ in range(2)
    )
    exact = NaiveBayes(unseen=3).fit(*TRAIN).predict_proba(SCORED["test"][0])
    assert len(trainings) == 2
    assert again.probabilities("test").equals(first.probabilities("test"))
    assert again.probabilities("test").to_numpy() == pytest.approx(exact, rel=0.04)
    assert again.probabilities("test").idxmax(axis=1).tolist() == again.predicted["test"].tolist()


def test_kept_weights_give_back_the_model(folder):
    model, names = RNN(hidden=4, epochs=2), ["娜伟", "丽"]
    stored_run(model, TRAIN, SCORED, keep=["weights"])
    (file,) = folder.iterdir()
    restored = RNN(hidden=4).restore(*TRAIN, read_run(file).weights)
    assert (restored.predict_proba(names) == model.fit(*TRAIN).predict_proba(names)).all()


@pytest.mark.parametrize("keep", ["weights", ["labels"]])
def test_keep_names_what_can_be_kept(keep):
    with pytest.raises(ValueError, match="probabilities"):
        stored_run(NaiveBayes(), TRAIN, SCORED, keep=keep)


def test_a_run_keeps_a_ranking_and_answers_among_the_allowed_labels(trainings):
    train = ["伟", "伟", "伟强", "娜", "强"], list("aabcd")
    scored = dict.fromkeys(["free", "held"], (["伟", "娜"], ["a", "c"]))
    model = NaiveBayes(unseen=1)
    for _ in range(2):
        run = stored_run(model, train, scored, keep=["ranking"], among={"held": {"b", "d"}})
        order = np.argsort(-model.fit(*train).predict_proba(["伟", "娜"]), kind="stable")
        assert (run.ranked["free"] == model.classes_[order]).all()
        assert run.predicted["held"][0] == "b" and set(run.ranked["held"][:, :2].ravel()) == {*"bd"}
    assert len(trainings) == 1
    assert stored_run(model, train, scored, keep=["ranking"]).predicted["held"][0] == "a"
    with pytest.raises(ValueError, match="among names"):
        stored_run(model, train, scored, among={"test": ["a"]})
