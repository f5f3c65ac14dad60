"""The data behind name-gender, its recipe, and the peers that it is compared with."""

import random

import numpy as np
import pandas as pd
import pytest
import torch

from namebook.cleaning.name_slots import read_slots
from namebook.cleaning.person_names import as_read
from namebook.datasets import gender_pool, korean_spellings
from namebook.datasets.gender_benchmarks import authors, physicians
from namebook.datasets.gendered_people import People, gendered_people, half_women
from namebook.datasets.made_up_people import made_up_people
from namebook.datasets.world import name_keys
from namebook.models.gender_peers import gender_guesser, nomquamgender
from namebook.ngrams import sum_rows
from namebook.paths import ROOT
from namebook.predictors.slot_network import CHINESE, SHARPNESS, signals
from namebook.recipes.slot_network import Settings, fit_network, network_weights
from namebook.text import spell
from namebook.word_ngrams import word_buckets
from tools.chapters import needed_files

DATA = pytest.mark.files(*needed_files(ROOT / "chapters" / "15-given-names.ipynb"))


def test_korean_names_get_their_usual_spellings():
    rng = random.Random(0)
    found = {korean_spellings.romanised("지영", rng) for _ in range(2_000)}
    assert {"ji-young", "jiyeong", "chi yong", "jee-young"} <= found
    assert {"jeong", "jung", "chung"} <= set(korean_spellings.spellings("정"))


def test_spellings_lead_back_to_hangul():
    counts = dict.fromkeys("지영성호민", 1)
    found = korean_spellings.in_hangul(["Ji-Young", "Seongho", "Sung Ho", "Linda", "Min"], counts)
    assert found == ["지영", "성호", "성호", None, None]


def test_half_women_evens_each_country():
    people = pd.DataFrame({"country": list("AAAAABBBC"), "gender": list("FFMMMFFMM")})
    assert pd.crosstab(*half_women(people).T.to_numpy()).to_numpy().tolist() == [[2, 2], [1, 1]]


@pytest.fixture
def made_up(monkeypatch):
    """From a pool in which most people are men, and two whole names are held out."""
    held = People(None, *(pd.DataFrame({"key": [key]}) for key in ("anna rossi", "hans weber")))
    monkeypatch.setattr(gender_pool, "gendered_people", lambda: held)
    monkeypatch.setattr(gender_pool, "authors", lambda: pd.DataFrame({"name": ["Jan Novak"]}))
    given = {"IT": "anna andrea", "DE": "andrea hans", "CZ": "jana jan"}
    surnames = {"IT": "rossi rossi", "DE": "weber weber", "CZ": "novakova novak"}
    rows = [
        (group, gender, name, surname + ending * (group != "CZ"))
        for group in given
        for gender, name, surname in zip(
            "FM", given[group].split(), surnames[group].split(), strict=True
        )
        for ending in ["", "ni"] * (100 if gender == "F" else 200)
    ]
    pool = pd.DataFrame(rows, columns=["group", "gender", "given", "surname"])
    pool = pool.assign(name=pool.given, source="People", count=1, is_inflected=pool.group == "CZ")
    return made_up_people(pool, size=20_000)


@pytest.mark.slow
def test_made_up_people_keep_clear_of_held_out_names_and_of_wrong_endings(made_up):
    keys = set(name_keys(as_read(made_up.name)))
    assert "anna rossini" in keys and not keys & {"anna rossi", "hans weber", "jan novak"}
    assert set(made_up.gender[made_up.name.str.contains("novakova")].dropna()) == {"F"}


@pytest.mark.slow
def test_the_network_learns_to_ask_the_surname_and_is_shipped_as_it_was_trained(made_up):
    settings = Settings(bits=12, passes=20, step=0.01)
    table, layers = fit_network(made_up, settings)
    names = read_slots(spell(["Andrea Rossini", "Andrea Weberni", "Novakova, J."]))
    shipped = signals(network_weights(table, layers, settings), names)
    assert np.sign(shipped.female).tolist() == [-1, 1, 1]

    sums = sum_rows(table, *word_buckets(names.slots, settings.longest, settings.bits))
    trained, _ = layers(torch.tensor(sums).view(3, -1), torch.tensor(names.forms))
    found = np.column_stack([shipped.female, shipped.outputs[:, CHINESE:SHARPNESS]])
    assert found == pytest.approx(trained.detach().numpy(), rel=0.05, abs=0.05)


@DATA
@pytest.mark.slow
def test_no_name_is_in_two_parts():
    train, dev, test = (set(part.key) for part in gendered_people())
    assert min(len(dev), len(test)) > 20_000 and not (train & dev or train & test or dev & test)


@DATA
def test_the_services_score_as_their_papers_say():
    for people, size, missed in [(authors(), 5_779, 0.079), (physicians(), 6_131, 0.018)]:
        assert len(people) == size
        assert (people["Gender API"] != people.gender).mean() == pytest.approx(missed, abs=5e-4)


@pytest.mark.slow
@pytest.mark.parametrize("peer", [nomquamgender, gender_guesser])
def test_a_peer_answers_or_stays_silent(peer):
    given = pd.Series(["MARY", "john paul", "Xqzt"], index=[5, 3, 1])
    assert peer(given).fillna("none").to_dict() == {5: "F", 3: "M", 1: "none"}
