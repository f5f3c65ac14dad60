"""The German predictor, on nouns as users bring them."""

import pickle
import re
import unicodedata

import numpy as np
import pandas as pd
import pytest

import namebook
from namebook.cleaning.german_words import as_nouns, read_nouns
from namebook.datasets.german import (
    adjectival_nouns,
    german_nouns,
    places_without_gender,
    wiktionary_nouns,
    wiktionary_plurals,
)
from namebook.datasets.named_splits import german_split
from namebook.predictors import engine
from namebook.predictors.german_gender import GermanGender
from namebook.predictors.tasks import load_scored, scored_path, weights_path
from namebook.text import spell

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
        (
            "several words",
            ["Hund/Katze", "Hund;Katze", "Salz&Pfeffer", "E-Mail|Brief", "Lehrer/in"],
        ),
        ("too long", ["a" * 201]),
    ],
)
def test_what_cannot_be_scored_gets_only_a_status(model, status, inputs):
    rows = model.annotate(inputs)
    assert set(rows.status) == {status}
    assert rows[["label", "probability", "article"]].isna().all(axis=None)
    assert model.predict(inputs).tolist() == [None] * len(inputs)


def test_a_hyphen_is_kept_where_closing_it_up_would_make_another_word(model):
    typed = ["E-Mail", "Email", "E-Mail-Adresse", "Freiland-Ei", "Make-up", "U-Bahn", "Handball-WM"]
    assert model.predict(typed).tolist() == list("fnfnnff")
    read = read_nouns(spell(["die E-Mail", "Tee-Ei", "U-Boot-Basis", "-Ei-", "3-D-Drucker"]))[0]
    assert read.tolist() == ["e-mail", "tee-ei", "u-bootbasis", "ei", "d-drucker"]


@pytest.mark.parametrize(
    ("gender", "plurals"),
    [
        ("n", ["die Häuser", "HÄUSER", "Daten", "Autos", "Quantenhäuser", "die Mädchen"]),
        ("m", ["Männer", "Bäume", "Hunde", "Mondbasisbahnhöfe", "die Lehrer", "die Schlüssel"]),
        ("f", ["Frauen", "Städte", "Lehrerinnen", "Klingelverordnungen", "Ferien"]),
    ],
)
def test_a_plural_is_marked_and_gets_the_gender_of_its_singular(model, gender, plurals):
    rows = model.annotate(plurals)
    assert set(rows.status) == {"plural"} and set(rows.label) == {gender}


def test_a_singular_that_could_be_a_plural_is_not_marked(model):
    typed = ["Lehrer", "das Mädchen", "die Reise", "Masse", "die Kiefer", "die Haus", "Aufrollen"]
    assert "plural" not in set(model.annotate(typed).status)


def test_nouns_of_other_kinds_are_known(model):
    rows = model.annotate(["Beamter", "der Beamte", "Rhein", "Schweiz", "Pkw", "Angestellte"])
    assert rows.label.tolist() == list("mmmfmf")
    assert rows.status.tolist() == ["ok"] * 5 + ["ambiguous"]


def test_a_slash_inside_a_compound_parts_nothing(model):
    rows = model.annotate(["Ein-/Ausgang", "Client/Server-Anwendung", "Pen-&-Paper-Spiel", "Haus/"])
    assert rows.label.tolist() == list("mfnn") and set(rows.status) == {"ok"}


def test_places_without_an_article_are_neuter_and_teach_no_ending(model):
    rows = model.annotate(
        ["Berlin", "Nürnberg", "Florenz", "Kanada", "Düsseldorf", "Wien", "Paris"]
    )
    assert set(rows.label) == {"n"}
    assert rows.status.tolist() == ["ok"] * 5 + ["ambiguous"] * 2  # also a river, and a prince
    assert set(model.annotate(["Alpen", "Niederlande", "USA"]).status) == {"plural"}
    assert model.predict(["Quantenberg", "Quantenburg", "Türkei", "Halle"]).tolist() == list("mfff")


def test_weights_with_no_columns_for_plurals_still_answer(model):
    older = {
        "table": model.weights["table"][:, :2],
        "projection": model.weights["projection"][:2, :3],
    }
    rows = GermanGender({**model.weights, **older}).annotate(["Haus", "Häuser"])
    assert rows.label[0] == "n" and "plural" not in set(rows.status)


def test_its_quicker_sums_are_the_engines(model, random_names):
    nouns = spell(random_names(1_100, longest=15))
    assert (model._scores(nouns) == engine.scores(model.weights, nouns)).all()


def test_both_files_are_small():
    assert max(path("german-gender").stat().st_size for path in (weights_path, scored_path)) < 3e6


def test_words_that_look_missing_are_nouns(model):
    assert model.annotate(["Null", "None", "Na", "Nan", "die"]).label.notna().all()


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
    assert rows.article.notna().equals(rows.status.isin(["ok", "ambiguous", "plural"]))
    assert rows.probability.dropna().between(1 / 3, 1).all()
    pd.testing.assert_frame_equal(model.annotate(nouns[::-1])[::-1].reset_index(drop=True), rows)


def test_survives_pickling(model):
    assert pickle.loads(pickle.dumps(model)).annotate("Haus").equals(model.annotate("Haus"))


@WIKTIONARY
def test_the_shipped_weights_are_unsure_wherever_the_dictionary_is(model):
    nouns = wiktionary_nouns()
    several = nouns[nouns.gender.isna() & (np.array(as_nouns(nouns.noun)) != "")].noun
    assert set(model.annotate(several).status) == {"ambiguous"}


@WIKTIONARY
def test_the_shipped_weights_know_every_noun_in_the_dictionary(model):
    nouns = pd.concat([wiktionary_nouns(), adjectival_nouns()]).drop_duplicates("noun").dropna()
    nouns = nouns[np.array(as_nouns(nouns.noun)) != ""].set_index("noun")
    rows = model.annotate(nouns.index.to_series())
    doubted = rows[(rows.label != nouns.gender) | (rows.status != "ok")]
    # Each is read like a noun of another gender, as Rosé is like Rose.
    assert set(doubted.status) == {"ambiguous"} and len(doubted) < 15
    assert doubted.label["rose"] == "f"


@WIKTIONARY
def test_the_shipped_weights_know_the_plurals(model):
    plurals = wiktionary_plurals().dropna()
    plurals = plurals[~pd.Index(as_nouns(plurals.plural)).isin(as_nouns(wiktionary_nouns().noun))]
    rows = model.annotate(plurals.plural)
    assert ((rows.status == "plural") & (rows.label == plurals.gender)).mean() > 0.99


@WIKTIONARY
def test_a_place_gets_another_gender_only_where_a_common_noun_is_read_like_it(model):
    places = places_without_gender().query("not is_plural").noun
    common = as_nouns(pd.concat([wiktionary_nouns(), adjectival_nouns()]).noun)
    rows = model.annotate(places[~pd.Index(as_nouns(places)).isin(common)]).query("status == 'ok'")
    assert len(rows) > 3_500 and set(rows.label) == {"n"}


@WIKTIONARY
def test_the_twin_seldom_takes_a_new_singular_for_a_plural():
    nouns = german_split(german_nouns())[-1].noun
    assert (load_scored("german-gender").annotate(nouns).status == "plural").mean() < 0.01
