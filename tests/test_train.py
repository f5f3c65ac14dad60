"""`namebook.train`: what it learns, what it reports, and what it makes of odd lists."""

import pickle
import subprocess
import sys
import unicodedata

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import namebook
from namebook.metrics import score
from namebook.metrics.calibration import confidence_error
from namebook.predictors.confidence import KNOTS, log_odds_of_best, shift_best
from namebook.probabilities import softmax
from namebook.string_ngrams import BEGINNING, ENDING
from namebook.training import scoring
from namebook.training.baselines import Baselines
from namebook.training.calibration import Scored, fit_sharpness, fit_shifts
from namebook.training.labelled import labelled
from namebook.training.learner import Learner, Recipe
from namebook.training.procedure import turns

ENDINGS = {"north": "büll", "south": "ingen", "east": "witz"}


def stems(size, seed=0, letters="abdefghiklmnoprstu"):
    rng = np.random.default_rng(seed)
    return ["".join(row) for row in rng.choice(list(letters), (size, 6))]


def towns(size, seed=0, noise=0.0):
    """The ending gives the label, but for a share `noise` whose label is drawn anew."""
    rng = np.random.default_rng(seed)
    kinds, others = rng.choice(list(ENDINGS), (2, size))
    names = [
        stem.title() + ENDINGS[kind] for stem, kind in zip(stems(size, seed), kinds, strict=True)
    ]
    return names, np.where(rng.random(size) < noise, others, kinds).tolist()


@pytest.fixture(scope="module")
def model():
    return namebook.train(*towns(300))


def test_it_learns_a_rule_and_says_so(model):
    assert model.score(*towns(200, seed=1)) == 1
    report = model.report
    assert (report.rows, report.names, report.tested_names) == (300, 300, 300)
    assert report.accuracy == report.balanced_accuracy == 1
    assert report.scores["accuracy"]["Lookup"] == 1
    assert report.scores["balanced"]["Majority"] == pytest.approx(1 / 3, abs=0.05)
    assert report.by_label["rows"].to_dict() == pd.Series(towns(300)[1]).value_counts().to_dict()
    assert "100.0% (98.7% to 100.0%)" in str(report)


def test_other_ways_to_type_a_name_get_the_same_answer(model):
    decomposed = unicodedata.normalize("NFD", "Seebüll")
    forms = [
        "Seebüll",
        "SEEBÜLL",
        decomposed,
        " seebüll\t",
        "Ｓｅｅｂüｌｌ",
        "Seeb&uuml;ll",
        "See\u00adbüll",
    ]
    stated = model.predict_proba(forms)
    assert stated == pytest.approx(np.tile(stated[0], (len(forms), 1)), rel=1e-4)
    assert model.predict("Seebull")[0] == "north"


def test_accents_are_evidence():
    names = [stem + ending for stem in stems(100) for ending in ("é", "è")]
    model = namebook.train(names, ["acute", "grave"] * 100)
    assert model.predict(["Olé", "OLÈ"]).tolist() == ["acute", "grave"]
    assert model.report.names == 100


@pytest.mark.parametrize(
    "letters",
    ["абвгдежзик", "王李张刘陈杨黄赵周吴", "가나다라마바사아자차", "कखगघचछजझटठ", "0123456789"],
)
def test_any_script_and_codes(letters):
    names, new = stems(400, 0, letters), stems(100, 1, letters)
    model = namebook.train(names, [name[0] in letters[:5] for name in names])
    assert model.score(new, [name[0] in letters[:5] for name in new]) > 0.95
    assert model.annotate(["Anna", 12345])["status"].tolist() == [
        "unsupported script",
        "no letters",
    ]


def test_what_it_has_no_evidence_on_gets_no_label(model):
    found = model.annotate(["", None, "N/A", "123", "🙂", "Москва", "a" * 201])
    assert found["label"].isna().all()
    assert found["status"].tolist() == [
        *["empty", "empty", "placeholder", "no letters", "no letters"],
        *["unsupported script", "too long"],
    ]


@pytest.mark.parametrize(
    ("given", "back"),
    [
        ([10, 2, -1], [10, 2, -1]),
        ([True, False, True], [True, False, True]),
        ([1.0, 2.0, 3.0], [1, 2, 3]),
        ([0.5, 1.0, 2.0], [0.5, 1.0, 2.0]),
        (["007", " NA ", "x"], ["007", "NA", "x"]),
        (["a", "A", "b"], ["a", "A", "b"]),
        ([1, "two", True], ["1", "two", "True"]),
    ],
)
def test_labels_come_back_as_they_were_given(given, back, tmp_path):
    names, labels = towns(90)
    namebook.train(names, map(dict(zip(ENDINGS, given, strict=True)).get, labels)).save(
        tmp_path / "m"
    )
    model, new = namebook.load(tmp_path / "m"), ["Zz" + ending for ending in ENDINGS.values()]
    assert repr(model.predict([*new, None]).tolist()) == repr([*back, None])
    assert repr(model.annotate(new, top=2)["label"].tolist()) == repr(back)
    assert set(model.shares(new).index) == set(model.report.by_label.index) == set(back)
    assert model.predict(new, prior={back[1]: 1}).tolist() == [back[1]] * 3


@pytest.mark.parametrize(
    "holder", [pd.Series, pd.Categorical, pd.DataFrame, np.array, pa.array, iter]
)
def test_any_column_gives_the_same_predictor(holder):
    names, labels = towns(30)
    expected = namebook.train(names[::-1], labels[::-1]).weights
    found = namebook.train(holder(names), holder(labels)).weights
    assert all(np.array_equal(found[name], expected[name]) for name in expected)


def test_odd_rows_are_counted_in_the_report():
    names, labels = towns(60)
    odd = [("", "east"), (None, "east"), ("N/A", "east"), ("Ulm", ""), ("Hof", np.nan)]
    odd += [("Aue", "rare"), ("Aub", "rare"), ("Aha", "east"), ("AHA", "south"), ("aha", "south")]
    model = namebook.train(*zip(*zip(names, labels, strict=True), *odd, strict=True))
    assert [note.split()[-1] for note in model.report.notes] == ["3.", "2.", "1.", "1."]
    assert (model.report.rows, model.report.names) == (65, 63)
    assert model.classes_.tolist() == ["east", "north", "rare", "south"]


@pytest.mark.parametrize(
    ("names", "labels", "message"),
    [
        (stems(30), ["a"] * 30, "Every row has the label 'a'"),
        (stems(30), ["a", "b"], "30 names but 2 labels"),
        (stems(30), [None] * 30, "No row has both"),
        (range(30), ["a", "b"] * 15, "No row has both"),
        ([], [], "No row has both"),
        (stems(4) * 10, ["a", "b"] * 20, "at least 20 different names, not 4"),
        (stems(30), range(30), "Is that the right column"),
        (stems(30), "label", "a column of labels"),
        (stems(30), [["a", "b"]] * 30, "one label for each name"),
        (stems(30), pd.DataFrame(np.eye(30)), "one label for each name"),
        (pd.DataFrame(np.eye(30)), ["a", "b"] * 15, "one column of names"),
    ],
)
def test_bad_input_gets_one_clear_line(names, labels, message):
    with pytest.raises(ValueError, match=message) as raised:
        namebook.train(names, labels)
    assert "\n" not in str(raised.value)


def test_no_spelling_of_a_test_name_is_trained_or_tuned_on():
    forms = ["{}łé x", "{}LE X", "{}le-x", " {}léx"]
    names = [form.format(stem) for stem in stems(55) for form in forms]
    rows = labelled(names, ["a", "b", "b", "c"] * 55).rows
    stem, tested = rows["name"].str[:6].to_numpy(), []
    for parts in turns(rows):
        assert sorted(np.concatenate(parts)) == list(range(len(rows)))
        assert sum(len(set(stem[part])) for part in parts) == 55
        tested += parts[2].tolist()
    assert sorted(tested) == list(range(len(rows)))


def test_repeats_of_random_labels_do_not_pass_for_skill():
    labels = np.random.default_rng(1).choice(["a", "b"], 400).tolist()
    model = namebook.train(stems(400) * 5, labels * 5)
    scores = model.report.scores.iloc[0]
    assert scores["accuracy_low"] < 0.5 < scores["accuracy_high"]
    assert model.predict_proba(stems(300, seed=2)).max(axis=1).mean() < 0.56


@pytest.mark.slow
def test_the_final_predictor_is_calibrated_on_new_names():
    model, (names, labels) = namebook.train(*towns(3_000, noise=0.45)), towns(20_000, 1, noise=0.45)
    found = model.annotate(names)
    assert model.report.accuracy == pytest.approx(0.7, abs=0.03)
    assert confidence_error(found["label"] == labels, found["probability"]).value < 0.03


@pytest.mark.slow
def test_more_labels_than_the_table_has_columns():
    names, new = stems(4_000), stems(500, seed=1)
    model = namebook.train(names, [name[:2] for name in names])
    assert model.weights["table"].shape[1] < len(model.classes_) == 18**2
    assert model.score(new, [name[:2] for name in new]) > 0.97
    assert "304 rarer labels" in str(model.report)


@pytest.mark.parametrize("widest", [128, 2])
def test_the_predictor_scores_as_the_model_that_was_tested(widest, model):
    given = labelled(*towns(200, noise=0.3))
    learner, part = Learner(given.rows, 3, Recipe(widest=widest, step=0.001)), np.arange(200)
    fitted = learner.fit(part[:150], learner.emphasis(part[:150]), 1.0)
    weights = {**model.weights, **learner.as_weights(fitted, 0.8), "shifts": np.zeros(4, "f4")}
    stated = type(model)(weights).predict_proba(given.rows["name"])
    assert stated == pytest.approx(softmax(0.8 * learner.scores(fitted, part)), abs=0.02)


def test_the_emphasis_finds_where_the_evidence_is():
    names = stems(1_000)
    by_start, by_end = (
        Learner(labelled(names, [name[at] < "k" for name in names]).rows, 2, Recipe()).emphasis(
            np.arange(1_000)
        )
        for at in (0, -1)
    )
    assert (by_start.argmax(), by_end.argmax()) == (BEGINNING, ENDING)


def test_calibration_recovers_a_known_distortion():
    rng = np.random.default_rng(0)
    true = rng.normal(0, 2, (20_000, 5)).astype(np.float32)
    targets = (true + rng.gumbel(size=true.shape)).argmax(axis=1)
    assert fit_sharpness(Scored(2 * true, targets, np.ones(20_000)))[1] == pytest.approx(
        0.5, abs=0.02
    )
    shift_best(true, np.ones(len(KNOTS), np.float32))
    assert fit_shifts(Scored(true, targets, np.ones(20_000)), 1)[1:3] == pytest.approx(-1, abs=0.15)


def test_a_shift_moves_the_log_odds_and_never_the_answer():
    scores = np.random.default_rng(0).normal(0, 3, (500, 7)).astype(np.float32)
    surest, best = softmax(scores, float).max(axis=1), scores.argmax(axis=1)
    before, shifts = log_odds_of_best(scores), np.float32([0.1, 0.7, 0.2, 0.4])
    assert before == pytest.approx(np.log(surest / (1 - surest)), abs=0.01)
    shift_best(scores, shifts)
    assert log_odds_of_best(scores) - before == pytest.approx(
        np.interp(before, KNOTS, shifts), abs=1e-3
    )
    shift_best(scores, -9 * shifts)
    assert (scores.argmax(axis=1) == best).all()


def test_the_reports_figures_agree_with_the_books():
    rng = np.random.default_rng(0)
    confidence = pd.Series(rng.random(2_000))
    is_right, ones = rng.random(2_000) < confidence**2, pd.Series(np.ones(2_000))
    theirs = score(ones > 0, is_right)
    ours = scoring.share(is_right, ones, ones.index.to_series())
    assert ours == pytest.approx((theirs.value, theirs.low, theirs.high), abs=1e-5)
    thrice = (
        pd.concat([x] * 3, ignore_index=True) for x in (is_right, ones, ones.index.to_series())
    )
    assert scoring.share(*thrice) == pytest.approx(ours)
    error = confidence_error(is_right, confidence).value
    assert scoring.calibration_error(is_right, confidence, ones) == pytest.approx(error, abs=1e-3)


def test_the_lookup_is_chosen_on_dev_names():
    names = ["anna x", "bert y", "bert z", "anna qq", "bert x", "anna w", "cleo v"]
    rows = pd.DataFrame({"name": names, "target": [0, 1, 1, 0, 1, 0, 0], "weight": 1.0})
    piece, answers = Baselines(rows).lookup(*map(np.array, ([0, 1, 2], [3, 4], [5, 6])))
    assert (piece, answers.tolist()) == ("first character", [0, 1])


def test_it_can_be_pickled_for_other_processes(model):
    assert pickle.loads(pickle.dumps(model)).predict("Zwitz")[0] == "east"


@pytest.mark.slow
def test_it_needs_no_extra(model):
    script = (
        "import sys; sys.modules.update(scipy=None, sklearn=None, torch=None); import namebook;"
        "assert 'numpy' not in sys.modules;"
        f"print(namebook.train(*{towns(40)!r}).predict('Zwitz')[0])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "east\n"
