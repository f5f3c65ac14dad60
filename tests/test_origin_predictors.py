"""The nationality and surname predictors, on names as users bring them."""

import pickle
import unicodedata

import numpy as np
import pandas as pd
import pytest

import namebook
from namebook.models.word_table import WordTable
from namebook.predictors.engine import engine_weights
from namebook.predictors.surname_origin import SurnameOrigin
from namebook.predictors.weights_file import read_weights

RESTRICTION = {"nationality": "countries", "surname-origin": "origins"}


@pytest.fixture(scope="module")
def nationality():
    return namebook.load("nationality")


@pytest.fixture(scope="module", params=RESTRICTION)
def task(request):
    return request.param


@pytest.fixture(scope="module")
def model(task):
    return namebook.load(task)


def test_gives_the_country_and_its_region(nationality):
    rows = nationality.annotate(["Katarzyna Nowak", "Haruki Tanaka", "Giorgos Papadopoulos"])
    assert rows.label.tolist() == ["PL", "JP", "GR"]
    assert rows.country.tolist() == ["Poland", "Japan", "Greece"]
    assert rows.region.tolist() == ["Eastern Europe", "Eastern Asia", "Southern Europe"]
    assert len(nationality.classes_) >= 100 and {"GB", "NA"} < set(nationality.classes_)


def test_gives_a_surnames_origin():
    model = namebook.load("surname-origin")
    rows = model.annotate(["Wiśniewski", "van der Meulen", "O'Callaghan", "Aino Väisänen"])
    assert rows.label.tolist() == ["polish", "dutch", "irish", "finnish"]
    assert rows.surname[:2].tolist() == ["wisniewski", "vandermeulen"]


@pytest.mark.parametrize(
    ("plain", "variants"),
    [
        ("Anna Nowak", ["Nowak, Anna", "Prof. Anna Nowak", "Anna Nowak (skier)", " ANNA\xa0NOWAK"]),
        ("Sean O'Brien", ["Sean O’Brien", "O‘Brien, Sean", "Mr Sean O'Brien Jr."]),
        ("Jiří Dvořák", [unicodedata.normalize("NFD", "Jiří Dvořák"), "JIŘÍ DVOŘÁK"]),
    ],
)
def test_other_spellings_score_as_the_plain_one(model, plain, variants):
    assert (model.predict_proba(variants) == model.predict_proba([plain] * len(variants))).all()


def test_accents_seldom_change_the_answer(model):
    assert len(set(model.predict(["Jiří Dvořák", "Jiri Dvorak", "JIRI DVORAK"]))) == 1


@pytest.mark.parametrize(
    ("status", "inputs"),
    [
        ("empty", ["", "  ", None, np.nan, pd.NA]),
        ("no letters", ["007", 7, "😀", "?!", "(Anna)"]),
        ("unsupported script", ["ᏣᎳᎩ", "ᐃᓄᒃ"]),
        ("only initials or titles", ["J. K.", "Dr.", "Prof. X"]),
        ("too long", ["a" * 201]),
    ],
)
def test_what_cannot_be_scored_gets_only_a_status(model, status, inputs):
    rows = model.annotate(inputs)
    assert set(rows.status) == {status}
    assert rows[["label", "probability"]].isna().all(axis=None)
    assert np.isnan(model.predict_proba(inputs)).all()
    assert model.predict(inputs).tolist() == [None] * len(inputs)


def test_names_that_look_missing_are_names(model):
    assert model.annotate(["Null", "Jane Null", "Na", "Nan"]).label.notna().all()


@pytest.mark.parametrize("seed", range(3))
def test_the_three_methods_agree_on_any_string(model, random_names, seed):
    names = random_names(300, seed, "anovskiDrřÆ  ,-()*.1㍿я😀\0\u0308", longest=12)
    rows, stated = model.annotate(names), model.predict_proba(names)
    has_label = rows.label.notna().to_numpy()
    assert rows.label[has_label].tolist() == model.predict(names)[has_label].tolist()
    assert rows.probability.to_numpy() == pytest.approx(stated.max(axis=1), 1e-5, nan_ok=True)
    second, first = np.sort(stated[has_label])[:, -2:].T
    is_likely = (rows.status[has_label] != "unlikely name").to_numpy()
    is_clear = (first >= 2 * second) & (first >= 0.5)
    assert ((rows.status[has_label] == "ok") == (is_clear & is_likely)).all()
    assert model.predict_proba(names[::-1])[::-1] == pytest.approx(stated, abs=1e-5, nan_ok=True)


def test_a_prior_and_a_restriction_follow_bayes_rule(model, task):
    names, (one, two, three) = ["Anna Berg", "Li Na"], model.classes_[[3, 7, 9]]
    even = pd.DataFrame(model.predict_proba(names, prior="even"), columns=model.classes_)
    own = pd.Series(model.trust.prior, model.classes_)
    for options, weights in [
        ({RESTRICTION[task]: iter([one, two.swapcase()])}, own[[one, two]]),
        ({}, own),
        ({"prior": pd.Series({one: 30, two: 1})}, {one: 30, two: 1}),
        ({"prior": {one: 3, two: 1, three: 5}, RESTRICTION[task]: [one, two]}, {one: 3, two: 1}),
    ]:
        odds = even * pd.Series(weights).reindex(model.classes_, fill_value=0)
        expected = odds.div(odds.sum(axis=1), axis=0).to_numpy()
        assert model.predict_proba(names, **options) == pytest.approx(expected, abs=1e-5)
    only = model.annotate(["Anna Berg", ""], **{RESTRICTION[task]: one})
    assert only.label[0] == one and only.probability[0] == 1 and only.status[1] == "empty"


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"countries": ["GK"]}, "Unknown label 'GK': choose from AE"),
        ({"countries": []}, "rule out every label"),
        ({"countries": ["DE"], "prior": {"FR": 1}}, "rule out every label"),
        ({"prior": {"DE": -1}}, "zero or more"),
        ({"prior": {"DE": np.nan}}, "zero or more"),
        ({"prior": "uniform"}, "A prior is 'even', or"),
        ({"prior": [0.5, 0.5]}, "maps labels to weights"),
    ],
)
def test_bad_options_are_explained(nationality, options, error):
    with pytest.raises((ValueError, TypeError), match=error):
        nationality.predict("Anna Berg", **options)


def test_no_names_and_pickling(model):
    assert model.predict_proba([]).shape == (0, len(model.classes_))
    assert model.annotate([]).empty
    assert pickle.loads(pickle.dumps(model)).annotate("Nowak").equals(model.annotate("Nowak"))


def test_the_studys_interface():
    study = namebook.NationalityPrediction()
    stated = study.predict("Antonino Pizzolato", k=5)
    assert len(stated) == 5 and next(iter(stated)) == "IT"
    assert list(stated.values()) == sorted(stated.values(), reverse=True)
    assert study.predict("Anna Berg", k=5, countries=["SE", "GR"]).keys() == {"SE", "GR"}
    for name, k, error in [("", 3, "empty"), ("Anna", 0, "at least 1"), (["Anna"], 3, "one name")]:
        with pytest.raises((ValueError, TypeError), match=error):
            study.predict(name, k=k)


def test_weights_of_format_1_open_and_answer_as_their_table_does(random_names, tmp_path):
    stems = random_names(300, letters="bdgklmaeiou", shortest=3)
    labels = pd.Series(np.resize(["ski", "sen", "ini"], len(stems)))
    names = ("ba" + pd.Series(stems).str[:2] + labels).tolist()
    table = WordTable(8, bits=12, passes=100).fit(names, labels)
    arrays = engine_weights(table.table_, table.projection_, table.longest)
    file = tmp_path / "old.npz"
    np.savez(file, format=1, bias=table.bias_, by_word=True, classes=table.classes_, **arrays)
    model = SurnameOrigin(read_weights(file))
    assert model.predict_proba(names) == pytest.approx(table.predict_proba(names), abs=0.02)
    assert model.annotate([f"{names[0]} Berg, Anna Maria"]).label.notna().all()
    assert model.shares(names).share.tolist() == pytest.approx([1 / 3] * 3, abs=0.02)
