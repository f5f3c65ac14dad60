"""The pooled corpus of names and countries, and the surnames drawn from it."""

import pickle
import random
import tomllib
from importlib.resources import files

import pandas as pd
import pytest

from namebook.cleaning.person_letters import SCRIPTS
from namebook.datasets.chess import chess_players
from namebook.datasets.countries import countries, country_of_team, language_of
from namebook.datasets.fetch import SOURCES, fetch
from namebook.datasets.nana import nana, read_plain_pickle
from namebook.datasets.olympians import everyday, mend
from namebook.datasets.origins import TUTORIAL_FILES, knn_surnames, tutorial_surnames
from namebook.datasets.other_scripts import speller
from namebook.datasets.world import as_read, name_keys, world

FOLDERS = ("nana/", "olympians/", "natpred/test", "natpred/train_early", "wheels/name2nat")
FOLDERS += ("chess/", "athletics/")
WORLD = pytest.mark.files(*(path for path in SOURCES if path.startswith(FOLDERS)))
KNN = pytest.mark.files("surname-identifier/surnames.csv")


def test_a_pickle_that_names_code_is_refused():
    assert read_plain_pickle(pickle.dumps({"a": ["b"]})) == {"a": ["b"]}
    with pytest.raises(pickle.UnpicklingError, match=r"builtins\.print"):
        read_plain_pickle(pickle.dumps(print))


def test_teams_and_demonyms_become_iso_codes():
    teams = pd.Series(["GBR", "GRE", "NAM", "GDR", "SUI", "URS", "NAN"])
    assert country_of_team(teams).fillna("").tolist() == ["GB", "GR", "NA", "DE", "CH", "", ""]
    demonyms = tomllib.loads((files("namebook.datasets") / "demonyms.toml").read_text("utf-8"))
    assert set(demonyms.values()) <= set(countries().index)
    assert [language_of(code) for code in ("US", "MX", "TW")] == ["en", "es", "zh"]


def test_lost_letters_are_put_back():
    twice = "János Kő".encode().decode("latin-1").encode().decode("latin-1")
    intact = pd.DataFrame({"Name": [twice, "Åsa Ek"], "Sex": ["M", "F"]})
    found = [
        ("Jnos K", "M", 1960),
        ("sa Ek", "F", 2016),
        ("sa Ek", "M", 2016),
        ("sa Ek", "F", 2020),
    ]
    athletes = pd.DataFrame(found, columns=["name", "sex", "year"])
    assert mend(athletes, intact) == ["János Kő", "Åsa Ek", "sa Ek", "sa Ek"]


@pytest.mark.parametrize(
    ("name", "country", "expected"),
    [
        ('Robert James "Bob" Hill, Jr.', "US", "Bob Hill"),
        ("Anna Maria van der Berg (-Smit)", "NL", "Anna van der Berg"),
        ("Juan José de la Cruz y Pérez", "ES", "Juan de la Cruz"),
        ("Luis O. Vega", "MX", "Luis Vega"),
        ("Lee Wai Man", "HK", "Lee Wai Man"),
        ("Pelé", "BR", "Pelé"),
    ],
)
def test_everyday_names(name, country, expected):
    assert everyday(name, country) == expected


def test_keys_ignore_case_accents_hyphens_and_order():
    same = ["Kim Tae-Seok", "TAE SEOK KIM", "Kím, Tae-seok (actor)"]
    assert name_keys(as_read([*same, "Kim Tae-Suk"])).tolist() == ["kim seok tae"] * 3 + [
        "kim suk tae"
    ]


@WORLD
def test_nana_has_its_published_sizes():
    train, dev, test = nana()
    assert (len(dev), len(test)) == (111_286, 111_368) and abs(len(train) - 890_248) < 20
    assert train.merge(test).empty


@WORLD
@pytest.mark.parametrize("steps", [0, 4])
def test_no_test_name_of_any_source_is_trained_or_tuned_on(steps):
    train, dev, test, study_test = world(steps)
    tested = {*name_keys(as_read(nana_test_names())), *test.key, *study_test.key}
    trained = set(name_keys(train.read).tolist())
    assert trained.isdisjoint(tested) and tested.isdisjoint(dev.key) and trained.isdisjoint(dev.key)
    assert len(study_test) == 24_000 and train.country.nunique() >= 100


@WORLD
def test_the_chess_lists_together_have_the_large_federations():
    players = chess_players().country.value_counts()
    assert players[["ES", "FR", "DE", "IN", "IR", "IT", "PL", "RU", "GB", "US"]].min() > 1_000


def test_made_up_names_are_respelt_by_their_languages_rules():
    tables = tomllib.loads((files("namebook.datasets") / "other_scripts.toml").read_text("utf-8"))
    for language, latin, expected in [
        ("russian", "sergey shchukin", "сергей щукин"),
        ("ukrainian", "serhii kovalskyi", "сергій ковалський"),
        ("serbian", "novak djokovic", "новак ђоковић"),
    ]:
        assert speller(tables["respelt"], language, random.Random(0))(latin) == expected
    respelt = {"CYRILLIC", "ARABIC", "CJK"}
    assert respelt | set(tables["random"]) == set(SCRIPTS.split())


def nana_test_names():
    return fetch("nana/test.src").read_text(encoding="utf-8").splitlines()


@KNN
@pytest.mark.files(*TUTORIAL_FILES)
def test_the_surname_lists_are_the_studies_own():
    listed, tutorial = knn_surnames(), tutorial_surnames()
    assert (len(listed), listed.origin.nunique(), listed.surname.is_unique) == (5057, 25, True)
    assert (len(tutorial), tutorial.origin.nunique()) == (20_050, 18)
    assert tutorial.surname.str.fullmatch("[A-Za-z .,;']+").all()
