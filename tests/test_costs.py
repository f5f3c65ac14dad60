"""What the comparison across tasks rests on."""

import itertools

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

import namebook
from namebook.models.fast_text import FastText
from namebook.models.grid_search import GridSearch
from namebook.models.neighbours import Neighbours
from namebook.models.ngram_bayes import NgramBayes
from namebook.runs import costs
from namebook.runs.shipped import Shipped


def test_ngram_bayes_agrees_with_scikit_learn(random_names):
    names, new = random_names(80, letters="abcd"), random_names(30, 1, letters="abcde")
    labels = np.random.default_rng(0).choice(list("xyz"), len(names))
    counter = CountVectorizer(analyzer="char", ngram_range=(1, 3), preprocessor="^{}$".format)
    theirs = MultinomialNB(alpha=0.3).fit(counter.fit_transform(names), labels)
    ours = NgramBayes(3, 0.3, bits=22).fit(names, labels)
    expected = theirs.predict_proba(counter.transform(new))
    np.testing.assert_allclose(ours.predict_proba(new), expected, atol=1e-4)


def test_a_grid_search_keeps_what_is_best_on_dev():
    names, labels, dev = ["aa", "ab", "ac", "zz"], list("xxxy"), (["ad", "zy"], list("xy"))
    search = GridSearch(Neighbours(), {"k": [3, 1, 4]}).fit(names, labels, dev)
    assert [trial["dev score"] for trial in search.history_] == [0.5, 1, 0.5]
    assert search.best_.k == 1 and search.predict(["zx"]).tolist() == ["y"]
    with pytest.raises(ValueError, match="dev names"):
        search.fit(names, labels)


def test_fasttexts_two_calls_agree(corpus):
    model = FastText(1, 2, 8, learning_rate=0.5, buckets=1000).fit(corpus.given, corpus.gender)
    stated = model.predict_proba(corpus.given)
    is_clear = abs(stated[:, 0] - 0.5) > 1e-3
    assert (model.predict(corpus.given) == model.classes_[stated.argmax(axis=1)])[is_clear].all()


@pytest.mark.parametrize(("takes", "speed"), [([0.5, 0.08, 0.04], 100), ([2], 2)])
def test_a_quick_call_is_repeated_and_a_slow_one_is_not(monkeypatch, takes, speed):
    clock = itertools.accumulate(step for each in takes for step in (0, each))
    monkeypatch.setattr(costs.time, "process_time", clock.__next__)
    assert costs.timed(len, list("abcd")) == (4, pytest.approx(speed))
    assert list(clock) == []


def test_a_size_is_about_the_arrays_or_unknown():
    assert 8000 < costs.size_in_bytes(np.zeros(1000)) < 8500
    assert costs.size_in_bytes(lambda: None) is None


def test_a_shipped_predictor_answers_as_it_does_for_users():
    names, allowed = ["Anna Nowak", "Haruki Tanaka", "007"], ["DE", "PL"]
    model = Shipped("nationality").fit(["a", "b"], allowed)
    theirs = namebook.load("nationality").predict(names[:2], countries=allowed, prior="even")
    assert model.predict(names).tolist() == [*theirs, "DE"]
    assert model.classes_[model.predict_proba(names).argmax(axis=1)].tolist() == [*theirs, "DE"]
