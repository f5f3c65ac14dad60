"""What every model must do."""

import inspect
import pickle
import pkgutil
from importlib import import_module

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import cross_val_score

import namebook
from namebook.models.base import NameClassifier
from namebook.models.blend import Blend
from namebook.models.byte_rnn import ByteRNN
from namebook.models.ending_rules import LastPartLookup, TextbookRules
from namebook.models.fast_text import FastText
from namebook.models.fine_tuned import Encoder, EncoderWithPrior, TextToText
from namebook.models.grid_search import GridSearch
from namebook.models.hyperband import Hyperband
from namebook.models.letter_networks import CELLS, CNN, MLP, RNN
from namebook.models.lexicon_network import LexiconNetwork
from namebook.models.logistic import OneHotRegression
from namebook.models.lookup import Lookup, Majority
from namebook.models.naive_bayes import NaiveBayes
from namebook.models.name_cnn import NameCNN
from namebook.models.neighbours import Neighbours
from namebook.models.ngram_bayes import NgramBayes
from namebook.models.ngram_regression import NgramRegression
from namebook.models.ngram_softmax import NgramSoftmax
from namebook.models.ngram_svm import NgramSVM
from namebook.models.paddle_network import ENCODERS, PaddleNetwork
from namebook.models.regularised_rnn import RegularisedRNN
from namebook.models.released_lstm import ReleasedLSTM
from namebook.models.suffix_regression import HeadRegression, SuffixRegression
from namebook.models.tutorial_rnn import TutorialRNN
from namebook.models.word_table import WordTable
from namebook.runs.shipped import Shipped

MODELS = [Majority(), Lookup(), NaiveBayes(), NaiveBayes("good-turing", 5), OneHotRegression()]
MODELS += [NgramRegression(bits=16), NgramBayes(bits=16)]
MODELS += [PaddleNetwork(encoder, batch_size=16, learning_rate=0.01) for encoder in ENCODERS]
QUICK = {"dropout": 0.1, "epochs": 25, "batch_size": 8, "learning_rate": 0.01}
MODELS += [MLP([16], **QUICK), CNN(3, [8, 8], [16], backwards=True, **QUICK)]
MODELS += [RNN(cell, hidden=24, **QUICK) for cell in CELLS]
MODELS += [LastPartLookup(), SuffixRegression(), HeadRegression(), LexiconNetwork(8, **QUICK)]
MODELS += [FastText(1, 2, dimensions=8, epochs=50, learning_rate=0.5, buckets=1000)]
MODELS += [ByteRNN("GRU", 8, 1, 24, **QUICK), NgramSoftmax(last_word=True, bits=12, **QUICK)]
MODELS += [RegularisedRNN("GRU", 8, 1, 24, **QUICK)]
MODELS += [Neighbours(), NgramSVM(), WordTable(8, bits=12, passes=1000), NameCNN(16, 40, 0, 0, 16)]
MODELS += [TutorialRNN("tanh", 16, "Adam", "伟强刚丽娜婷晨曦", 25, 8, 0.01), Blend([NgramSVM()])]
MODELS += [TextbookRules(), Encoder("bert", epochs=30, batch_size=16, learning_rate=0.005)]
MODELS += [EncoderWithPrior("bert", epochs=30, batch_size=16, learning_rate=0.005)]
MODELS += [TextToText("byt5", epochs=30, batch_size=16, learning_rate=0.005)]
MODELS += [GridSearch(Neighbours(), {"k": [1, 3]})]
MODELS += [Hyperband(MLP([16], **QUICK), {"dropout": [0.0, 0.1]}, trials=2)]
EXCUSED = {Shipped: "it learns nothing, and knows only its task's labels"}
EXCUSED |= {ReleasedLSTM: "it is read from a checkpoint, and knows only German genders"}
NAMES = ["伟强", "强", "刚伟", "丽娜", "娜", "婷丽", "晨", "晨曦"] * 6
LABELS = list("MMMFFFUU") * 6
FITTED = {}
ODD_NAMES = ["", "𠮷", "伟" * 500, "Anna", "伟娜"]


def is_network(model):
    return "epochs" in model.get_params() or isinstance(model, Hyperband | NameCNN | WordTable)


@pytest.fixture(
    params=[pytest.param(m, marks=[pytest.mark.slow] if is_network(m) else []) for m in MODELS],
    ids=repr,
)
def model(request, monkeypatch, empty_cache):
    model = clone(request.param)
    if isinstance(model, Encoder | TextToText):
        model.set_params(checkpoint=request.getfixturevalue("checkpoints")[model.checkpoint])
    if isinstance(model, GridSearch | Hyperband):  # a search needs dev names: give it its own
        search = type(model).fit
        monkeypatch.setattr(type(model), "fit", lambda self, *rows: search(self, *rows, dev=rows))
    return model


@pytest.fixture
def fitted(model):
    """Each model is trained on these rows only once, as tests only ask it."""
    if repr(model) not in FITTED:
        FITTED[repr(model)] = model.fit(NAMES, LABELS)
        assert FITTED[repr(model)] is model
    return FITTED[repr(model)]


@pytest.mark.slow
def test_every_model_is_held_to_this_contract():
    for module in pkgutil.iter_modules(namebook.models.__path__, "namebook.models."):
        import_module(module.name)
    found = [NameClassifier]
    for kind in found:
        found += kind.__subclasses__()
    offered = ("namebook.models.", "namebook.runs.")  # a recipe's own steps are tested with it
    ours = {kind for kind in found if kind.__module__.startswith(offered)}
    usable = {kind for kind in ours if not inspect.isabstract(kind)}
    assert usable == {type(model) for model in MODELS} | EXCUSED.keys()


def test_learns_and_gives_probabilities(fitted):
    assert fitted.classes_.tolist() == ["F", "M", "U"]
    is_blind = type(fitted) in (Majority, TextbookRules)
    assert fitted.score(NAMES, LABELS) == (3 / 8 if is_blind else 1)
    probabilities = fitted.predict_proba(ODD_NAMES)
    assert probabilities.shape == (len(ODD_NAMES), 3)
    assert probabilities.min() >= 0
    assert probabilities.sum(axis=1) == pytest.approx(1)
    of_answer = probabilities[fitted.predict(ODD_NAMES)[:, None] == fitted.classes_]
    assert of_answer == pytest.approx(probabilities.max(axis=1), abs=1e-12)  # classes may tie


def test_an_answer_does_not_depend_on_the_rest_of_the_batch(fitted):
    one_by_one = np.vstack([fitted.predict_proba([name]) for name in ODD_NAMES])
    assert fitted.predict_proba(ODD_NAMES) == pytest.approx(one_by_one, abs=1e-5)
    assert fitted.predict([]).shape == (0,)
    assert fitted.predict_proba([]).shape == (0, 3)


def test_one_seed_gives_one_model_whatever_holds_the_rows(fitted):
    index = range(len(NAMES), 0, -1)
    again = clone(fitted).fit(pd.Series(NAMES, index), pd.Series(LABELS, index))
    assert (fitted.predict_proba(NAMES) == again.predict_proba(NAMES)).all()


def test_works_with_scikit_learn_and_pickle(fitted):
    numbers = [int(label == "F") for label in LABELS]
    assert cross_val_score(fitted, NAMES, numbers, cv=2).min() > 0.5
    copy = pickle.loads(pickle.dumps(fitted))
    assert (copy.predict_proba(NAMES) == fitted.predict_proba(NAMES)).all()


def test_bad_input_is_refused(fitted):
    model = clone(fitted)
    with pytest.raises(NotFittedError):
        model.predict(NAMES)
    with pytest.raises(ValueError, match="2 names to 1 labels"):
        model.fit(["伟", "娜"], ["M"])
    with pytest.raises(ValueError, match="Label 1 is missing"):
        model.fit(["伟", "娜"], ["M", None])
    with pytest.raises(TypeError, match="not one str"):
        fitted.predict("伟强")
