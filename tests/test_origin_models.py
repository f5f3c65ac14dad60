"""The models of the surname and world chapters, against plain implementations."""

from collections import Counter

import numpy as np
import pytest
import torch
from scipy.special import softmax

from namebook.models.blend import Blend, blend_weights
from namebook.models.drawing import draw_rows, retyped
from namebook.models.lookup import Majority
from namebook.models.name_cnn import NameCNN
from namebook.models.neighbours import Neighbours, edit_distances
from namebook.models.ngram_svm import NgramSVM
from namebook.models.tutorial_rnn import LETTERS, STRETCHES, TutorialRNN
from namebook.models.word_table import WordTable
from namebook.text import spell
from tools.bench.neighbours import plain_distance, plain_knn


def test_edit_distances(random_names):
    assert edit_distances(["kitten", "novak"], ["sitting", "nowak"]).diagonal().tolist() == [3, 1]
    names = random_names(30)
    expected = [[plain_distance(a, b) for b in names] for a in names]
    assert edit_distances(names, names).tolist() == expected


@pytest.mark.parametrize("k", [1, 2, 5])
def test_neighbours_break_ties_as_the_study_does(random_names, k):
    train, test = random_names(80, letters="abc"), random_names(80, 1, letters="abc")
    labels = np.random.default_rng(0).choice(list("wxyz"), len(train)).tolist()
    found = Neighbours(k).fit(train, labels).predict(test)
    assert found.tolist() == plain_knn(train, labels, test, k)


def test_all_ties_vote_and_votes_fade():
    rows = ["aaa", "bba", "abb", "bab"], list("xyyy")
    assert Neighbours(2).fit(*rows).predict(["aaa"]) == "x"
    stated = [Neighbours(2, "all", f).fit(*rows).predict_proba(["aaa"])[0, 0] for f in (1, 0.5)]
    assert stated == pytest.approx([1 / 4, 1 / (1 + 3 / 4)], abs=1e-3)


def test_the_tutorial_cell_follows_its_equations():
    model = TutorialRNN(hidden=6, epochs=1).fit(["Ab", "O'Neil", "Ito"] * 6, list("xyz") * 6)
    weights = {name.partition(".")[2]: value for name, value in model.weights().items()}
    state = np.zeros(6)
    for letter in "O'Nil":
        both = np.append(np.eye(len(LETTERS))[LETTERS.index(letter)], state)
        state = weights["to_state.weight"] @ both + weights["to_state.bias"]
        scores = weights["to_output.weight"] @ both + weights["to_output.bias"]
    assert model.predict_proba(["O'Nil"])[0] == pytest.approx(softmax(scores), abs=1e-5)
    assert len(model.history_[0]) == 1 + STRETCHES
    assert isinstance(model._optimiser(), torch.optim.SGD)


def test_an_adviser_tells_the_svm_what_the_letters_do_not():
    def adviser(names):
        return np.eye(2)[[ord(name) % 2 for name in names]]

    train, test = [chr(0x4E00 + at) for at in range(40)], [chr(0x5000 + at) for at in range(10)]
    labels = ["even", "odd"] * 20
    assert NgramSVM(adviser).fit(train, labels).score(test, labels[:10]) == 1
    assert NgramSVM().fit(train, labels).score(test, labels[:10]) == 0.5


@pytest.mark.parametrize(
    ("evenness", "drawn"), [(0, [900, 100]), (0.5, [750, 250]), (1, [500] * 2)]
)
def test_rows_are_drawn_by_evenness(evenness, drawn):
    targets = np.repeat([0, 1], [90, 10])
    rows = draw_rows(targets, 1000, evenness, np.random.default_rng(0))
    assert np.bincount(targets[rows]) == pytest.approx(drawn, abs=15)
    assert np.ptp(np.bincount(rows)[:90]) <= 1


def test_names_are_retyped_in_each_way():
    names, rows, rng = spell(["a b c\u0301", "d"]), np.arange(2000) % 2, np.random.default_rng(0)
    found = Counter(retyped(names, rows, 1.0, rng).tolist())
    assert found.keys() == {
        "d",
        "a b",
        "a b c",
        "c a b",
        "c",
        "a b c\u0301",
        "c\u0301 a b",
        "c\u0301",
    }
    assert set(retyped(names, rows, 0.0, rng).tolist()) == set(names.tolist())


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        (WordTable(4, bits=8, passes=500, dropout=0), 0.5),
        (WordTable(4, bits=8, passes=500, dropout=0, even_prior=False), 0.9),
        (NameCNN(4, passes=200), 0.5),
    ],
)
def test_a_name_that_tells_nothing_gets_the_prior(model, expected):
    model.fit(["anna"] * 100, ["x"] * 90 + ["y"] * 10)
    assert model.predict_proba(["anna"])[0, 0] == pytest.approx(expected, abs=0.06)


def test_blend_weights_find_the_scale_and_ignore_noise():
    rng = np.random.default_rng(0)
    logs, noise = rng.normal(size=(2, 20_000, 4))
    truth = (logs + rng.gumbel(size=logs.shape)).argmax(axis=1)
    assert blend_weights([2 * logs, noise], truth) == pytest.approx([0.5, 0], abs=0.03)


def test_a_blend_learns_its_weights_on_dev_rows():
    rows = ["ax", "ay", "az", "bx"], list("pppq")
    blend = Blend([NgramSVM(), Majority()]).fit(*rows, dev=(["bx", "ay", "c"], list("qpr")))
    assert blend.weights_[0] > 1 and blend.predict(["bx"]) == "q"


@pytest.mark.parametrize("ties", ["order", "all"])
def test_neighbours_keep_the_fractions_of_a_distance(ties, random_names):
    known, names = (random_names(n, seed, "abcd", 1, 9) for n, seed in [(200, 0), (50, 1)])
    labels = np.random.default_rng(0).choice(list("xyz"), len(known))
    whole = Neighbours(ties=ties).fit(known, labels)
    small = Neighbours(ties=ties, distances=lambda a, b: edit_distances(a, b) / 100)
    assert (small.fit(known, labels).nearest(names) == whole.nearest(names)).all()
    assert (small.predict_proba(names) == whole.predict_proba(names)).all()
    with pytest.raises(ValueError, match="finite number for each"):
        Neighbours(distances=lambda a, b: np.zeros(len(a))).fit(known, labels).predict(names)
