from collections import Counter

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.naive_bayes import MultinomialNB

from namebook.models.logistic import OneHotRegression
from namebook.models.lookup import Lookup
from namebook.models.naive_bayes import NaiveBayes, good_turing


def test_lookup_settles_ties_and_new_names_by_the_majority():
    model = Lookup().fit(["娜", "娜", "娜", "晨", "晨", "伟", "伟"], list("FFMFMMM"))
    assert model.predict(["娜", "晨", "娜娜"]).tolist() == ["F", "M", "M"]


def test_laplace_by_hand():
    model = NaiveBayes(unseen=10).fit(["aab", "bc"], ["x", "y"])
    # Grown totals: x has 3 + 2 + 10, y has 2 + 2 + 10.
    odds = np.array([15 * (3 / 15) * (1 / 15), 14 * (1 / 14) * (1 / 14)])
    assert model.predict_proba(["az"])[0] == pytest.approx(odds / odds.sum())
    assert model.predict_proba([""])[0] == pytest.approx([15 / 29, 14 / 29])


def test_laplace_likelihoods_are_scikit_learns(corpus):
    letters = CountVectorizer(analyzer=list).fit(corpus.given)
    bags = letters.transform(corpus.given)
    bags.resize(len(corpus), bags.shape[1] + 7)
    theirs = MultinomialNB().fit(bags, corpus.gender).feature_log_prob_
    ours = NaiveBayes(unseen=7).fit(corpus.given, corpus.gender).log_likelihood_
    assert pytest.approx(theirs[:, : len(ours)], rel=1e-12) == ours.T


@pytest.mark.parametrize("seed", range(5))
def test_good_turing_against_its_definition(seed):
    counts = np.random.default_rng(seed).geometric(0.1, 40) - 1
    sizes = {**Counter(counts.tolist()), 0: 50}

    def n(r):
        return sizes.get(r) or n(r - 1)

    assert good_turing(counts, 50) == pytest.approx([(r + 1) * n(r + 1) / n(r) for r in counts])


@pytest.mark.parametrize("settings", [{"smoothing": "lap"}, {"unseen": 0}, {"unseen": 2.5}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        NaiveBayes(**settings).fit(["a"], ["x"])


def test_the_regression_is_one_against_rest_on_presence(corpus, random_names):
    labels = np.where(corpus.given.str.contains("文"), "U", corpus.gender)
    letters = CountVectorizer(analyzer=list, binary=True).fit(corpus.given)
    theirs = OneVsRestClassifier(LogisticRegression(alpha=1 / 3, tol=1e-9, max_iter=1000))
    theirs.fit(letters.transform(corpus.given), labels)
    new = random_names(50, seed=9, letters="王文静龘")
    ours = OneHotRegression(C=3).fit(corpus.given, labels)
    expected = theirs.predict_proba(letters.transform(new))
    assert ours.predict_proba(new) == pytest.approx(expected, abs=1e-4)


def test_the_unseen_slot_learns_only_from_rare_characters():
    names, labels = ["伟"] * 10 + list("甲乙丙丁戊己"), ["M"] * 10 + ["F"] * 6
    assert (OneHotRegression().fit(names, labels).weights_.loc["unseen"] == 0).all()
    assert OneHotRegression(min_count=2).fit(names, labels).weights_.F["unseen"] > 0.5
