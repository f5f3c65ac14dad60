import gc

import numpy as np
import pandas as pd
import pytest

from namebook import Gender, GenderLR
from namebook.datasets.fetch import SOURCES
from namebook.report import published
from tools.bench.naive_bayes import PlainLoop
from tools.bench.timing import distinct_names

pytestmark = pytest.mark.files(
    "ccnc/last_names.tsv", *(path for path in SOURCES if path.startswith("gender-predictor/"))
)

EXAMPLES = [
    ["李柔落", "F"],
    ["许健康", "M"],
    ["黄恺之", "M"],
    ["周牧", "U"],
    ["梦娜", "F"],
    ["爱富", "M"],
]


@pytest.mark.parametrize(
    ("key", "interface", "options"),
    [
        ("laplace", Gender, {}),
        ("good-turing", Gender, {"method": "gt"}),
        ("regression", GenderLR, {}),
    ],
)
def test_every_printed_probability_comes_back(key, interface, options):
    model, printed = interface(), published(f"chinese.examples.{key}")
    best = model.predict(list(printed), show_all=False, **options)
    for (name, theirs), answer in zip(printed.items(), best, strict=True):
        returned, ours = model.predict(name, **options)
        assert (returned, list(ours)) == (name, ["M", "F", "U"])
        assert {label: ours[label] for label in theirs} == pytest.approx(theirs, rel=1e-9, abs=0)
        label = max(theirs, key=theirs.get)
        assert answer == (name, label, pytest.approx(theirs[label], abs=1e-9))
        assert [type(part) for part in answer] == [str, str, float]


def test_accuracy_and_mismatch():
    model = GenderLR()
    assert model.accuracy(EXAMPLES) == 0.8333333333333334
    assert model.mismatch == [
        ["name", "gender", "pred", "prob"],
        ["周牧", "U", "M", pytest.approx(0.9939343959114006, abs=1e-9)],
    ]
    assert model.accuracy(iter(EXAMPLES), exclude_U=True) == 1
    assert model.mismatch == [["name", "gender", "pred", "prob"]]


def test_who_cuts_the_surname():
    def cuts(model, **options):
        return model.predict("王小窗", **options)[1] == model.predict("小窗")[1]

    assert cuts(Gender()) and cuts(GenderLR(), full_name=True)
    assert not cuts(GenderLR())
    assert not cuts(Gender(trained_on="full"))
    assert not cuts(GenderLR(trained_on="full"), full_name=True)
    model = GenderLR()
    model.accuracy([["周小窗", "F"]], full_name=True)
    assert model.mismatch[1][3] == model.predict("小窗", show_all=False)[2]


def test_a_surname_alone_gets_the_prior():
    assert Gender().predict("王")[1] == Gender().predict("欧阳")[1]
    assert Gender().predict("王")[1]["M"] == pytest.approx(0.56, abs=0.005)


def test_unseen_makes_a_small_difference():
    few, usual = (Gender(unseen).predict("周小窗")[1]["M"] for unseen in (1000, 5000))
    assert 0 < abs(few - usual) < 0.01


def test_spaces_are_not_rare_characters():
    answers = Gender().predict(["李娜", "李 娜", " 李\u3000娜\n"])
    assert answers[0][1] == answers[1][1] == answers[2][1]
    assert answers[1][0] == "李 娜"


@pytest.mark.parametrize("container", [tuple, iter, np.array, pd.Series])
def test_any_batch_will_do(container):
    model = Gender()
    assert model.predict(container(["梦娜", "周牧"])) == [
        model.predict("梦娜"),
        model.predict("周牧"),
    ]
    assert model.predict(container([])) == []
    assert gc.isenabled()


def test_a_batch_agrees_with_a_plain_loop():
    model, names = Gender(), distinct_names(500)
    expected = PlainLoop(model._models["lap"]).answers(names, show_all=True)
    assert model.predict(names) == [(name, pytest.approx(row)) for name, row in expected]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Gender().predict("王伟", method="other"), ValueError, "'lap' or 'gt'"),
        (lambda: Gender().predict(["王伟", "Anna"]), ValueError, "item 1 is 'Anna'"),
        (lambda: Gender().predict(""), ValueError, "Chinese characters"),
        (lambda: Gender().predict(None), TypeError, "must be strings"),
        (lambda: Gender(-1), ValueError, "unseen"),
        (lambda: GenderLR(trained_on="first"), ValueError, "'given' or 'full'"),
        (lambda: GenderLR().accuracy([["王伟", "male"]]), ValueError, "An example is"),
        (lambda: GenderLR().accuracy([["周牧", "U"]], exclude_U=True), ValueError, "no examples"),
    ],
)
def test_bad_input_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()
