"""The German predictor, on nouns as users bring them."""

import pickle
import re
import unicodedata

import numpy as np
import pandas as pd
import pytest

import namebook
from namebook.cleaning.german_words import as_nouns
from namebook.datasets.german import wiktionary_nouns

WIKTIONARY = pytest.mark.files("wheels/german-nouns.whl")


@pytest.fixture(scope="module")
def model():
    return namebook.load("german-gender")


def test_gives_the_gender_and_its_article(model):
    rows = model.annotate(["Freiheit", "Verein", "Mädchen", "Quantenfahrradklingelverordnung"])
    assert model.classes_.tolist() == ["f", "m", "n"]
    assert rows.label.tolist() == ["f", "m", "n", "f"]
    assert rows.article.tolist() == ["die", "der", "das", "die"]
    assert set(rows.status) == {"ok"}


@pytest.mark.parametrize(
    ("ordinary", "variants"),
    [
        ("Freiheit", ["FREIHEIT", "freiheit", " Freiheit\t", "die Freiheit", "Ｆｒｅｉｈｅｉｔ"]),
        (
            "Freiheit",
            ["Freiheit, die", "Freiheit (Recht)", "„Freiheit“", "Freiheit?", "Frei\xadheit"],
        ),
        ("Tür", [unicodedata.normalize("NFD", "Tür"), "TÜR", "Tuer", "eine\xa0Tür", "1. Tür"]),
        ("Fußballverein", ["Fußball-Verein", "FUSSBALLVEREIN", "FUẞBALL‑VEREIN", "Fussballverein"]),
        ("Café", ["Cafe", "CAFÉ", "Cafe\u0301"]),
    ],
)
def test_other_spellings_score_as_the_ordinary_one(model, ordinary, variants):
    expected = model.predict_proba([ordinary] * len(variants))
    assert (model.predict_proba(variants) == expected).all()


@pytest.mark.parametrize(("noun", "genders"), [("See", "mf"), ("Band", "nmf"), ("Joghurt", "mnf")])
def test_a_noun_of_several_genders_gets_no_confident_answer(model, noun, genders):
    assert model.annotate(noun).status.item() == "ambiguous"
    stated = dict(zip(model.classes_, model.predict_proba(noun)[0], strict=True))
    assert max(stated, key=stated.get) == genders[0]  # the usual one still leads
    assert {gender for gender, share in stated.items() if share > 0.25} == set(genders)


@pytest.mark.parametrize(
    ("status", "inputs"),
    [
        ("empty", ["", "  ", None, np.nan, pd.NA]),
        ("no letters", ["007", 7, "😀", "?!", "(Haus)"]),
        ("unsupported script", ["дом", "房子", "Hаus"]),
        ("several words", ["Haus der Kunst", "rote Karte", "die rote Karte", "der die Haus"]),
        ("too long", ["a" * 201]),
    ],
)
def test_what_cannot_be_scored_gets_only_a_status(model, status, inputs):
    rows = model.annotate(inputs)
    assert set(rows.status) == {status}
    assert rows[["label", "probability", "article"]].isna().all(axis=None)
    assert model.predict(inputs).tolist() == [None] * len(inputs)


def test_words_that_look_missing_are_nouns(model):
    assert model.annotate(["Null", "None", "NA", "Nan", "die"]).label.notna().all()


def test_a_lost_letter_does_not_close_up_the_word():
    assert as_nouns(["T\ufffdr", "T?r", "Tür*"]) == ["t?r", "t?r", "tuer"]


def test_no_nouns_give_no_rows(model):
    assert model.annotate([]).columns.tolist() == ["label", "probability", "status", "article"]
    assert model.predict_proba([]).shape == (0, 3)


def plain_reading(text):
    words = re.sub(r"\([^)]*\)?", " ", text).lower().replace("-", "").lstrip(", ")
    words = words.partition(",")[0].replace("ä", "ae").replace("ß", "ss").split()
    words = words[1:] if len(words) > 1 and words[0] in ("der", "die") else words
    return words[0] if len(words) == 1 else ""


@pytest.mark.parametrize("seed", range(3))
def test_reading_against_plain_python(seed):
    rng = np.random.default_rng(seed)
    pieces = ["der", "Die", "Haus", "ä", "ß", "x", " ", " ", "-", ",", "(x)"]
    texts = ["".join(rng.choice(pieces, rng.integers(6))) for _ in range(500)]
    assert as_nouns(texts) == [plain_reading(text) for text in texts]


@pytest.mark.parametrize("seed", range(3))
def test_any_string_gets_a_sound_row_whatever_its_neighbours(model, random_names, seed):
    nouns = random_names(300, seed, "derungÄß ,-()*.1㍿я😀\0\u0308", longest=8)
    rows = model.annotate(nouns)
    assert rows.article.notna().equals(rows.status.isin(["ok", "ambiguous"]))
    assert rows.probability.dropna().between(1 / 3, 1).all()
    pd.testing.assert_frame_equal(model.annotate(nouns[::-1])[::-1].reset_index(drop=True), rows)


def test_survives_pickling(model):
    assert pickle.loads(pickle.dumps(model)).annotate("Haus").equals(model.annotate("Haus"))


@WIKTIONARY
def test_the_shipped_weights_are_unsure_wherever_the_dictionary_is(model):
    nouns = wiktionary_nouns()
    several = nouns[nouns.gender.isna() & nouns.noun.str.isalpha()].noun
    assert (model.annotate(several).status == "ambiguous").mean() > 0.99
