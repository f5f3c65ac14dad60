"""Each recipe runs, and the weights that the book scores came from no test name."""

from importlib import import_module

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone

from namebook.cleaning.german_words import as_nouns
from namebook.cleaning.person_names import as_read
from namebook.datasets.chinese_pool import candidate_names, pooled_names, romanised
from namebook.datasets.gendered_people import gendered_people
from namebook.datasets.german import german_nouns
from namebook.datasets.named_splits import german_split, knn_split, widened_split
from namebook.datasets.origins import knn_surnames
from namebook.datasets.world import name_keys, world
from namebook.datasets.world_surnames import surname_keys, with_surnames
from namebook.paths import ROOT
from namebook.predictors.tasks import TASKS, load_scored, module_name, predictor_class
from namebook.predictors.weights_file import read_weights
from namebook.recipes import __main__ as command
from namebook.recipes import (
    chinese_gender,
    german_gender,
    german_teachers,
    nationality,
    surname_origin,
)
from namebook.recipes.provenance import provenance
from namebook.recipes.trust import fit_trust
from tools.chapters import needed_files

pytestmark = pytest.mark.slow
DATA = pytest.mark.files(*needed_files(ROOT / "chapters" / "data.ipynb"))

# The columns that the digest is of, what makes two names the same, and the book's test names.
HELD_OUT = {
    "chinese-gender": (
        "given",
        "gender",
        list,
        lambda: widened_split(pooled_names(), candidate_names())[-1].given,
    ),
    "german-gender": ("noun", "gender", as_nouns, lambda: german_split(german_nouns())[-1].noun),
    "surname-origin": (
        "surname",
        "origin",
        surname_keys,
        lambda: knn_split(knn_surnames())[-1].surname,
    ),
    "nationality": (
        "read",
        "country",
        name_keys,
        lambda: pd.concat([world().test.read, world().study_test.read]),
    ),
    "name-gender": (
        "name",
        "gender",
        lambda names: name_keys(as_read(names)),
        lambda: gendered_people().test.name,
    ),
}


@DATA
@pytest.mark.parametrize("task", TASKS)
def test_the_scored_weights_were_trained_on_no_test_name(task):
    names, labels, keys, test_names = HELD_OUT[task]
    recipe = import_module(f"namebook.recipes.{module_name(task)}")
    rows = recipe.twin_rows() if TASKS[task].has_twin else recipe.training_rows()
    recorded = load_scored(task).weights["training_digest"]
    assert recorded == provenance(rows[names], rows[labels])["training_digest"]
    tested = set(keys(test_names()))
    assert len(tested) > 500 and tested.isdisjoint(list(keys(rows[names])))


def trained(task, rows):
    """A predictor from a few rows. Its weights record them, so one more row would show."""
    names, labels, *_ = HELD_OUT[task]
    weights = import_module(f"namebook.recipes.{module_name(task)}").fit_weights(rows)
    for some, is_same in [(rows, True), (rows[1:], False)]:
        digest = provenance(some[names], some[labels])["training_digest"]
        assert (weights["training_digest"] == digest) == is_same
    return predictor_class(task)(weights)


def german_rows():
    heads = {"tag": "m", "zeit": "f", "haus": "n", "weg": "m", "bahn": "f", "feld": "n"}
    starts = ["", "sommer", "winter", "arbeits", "sonnen"]
    rows = [(start + head, gender) for start in starts for head, gender in heads.items()]
    rows += [("see", "m"), ("see", "f"), ("auszeit", "n")]
    nouns = pd.DataFrame(rows, columns=["noun", "gender"])
    nouns = nouns.assign(form=nouns.noun, kind="common", part="train")
    nouns.loc[nouns.noun.str.startswith("sonnen"), "part"] = "dev"
    nouns.loc[nouns.noun == "winterweg", "part"] = "test"
    plurals = nouns[:30].assign(form=nouns.noun + "en", kind="plural")
    dev = [nouns[nouns.part == "dev"]] * 40  # enough to draw lists from
    return pd.concat([nouns, plurals, *dev], ignore_index=True)


@pytest.fixture
def small_german_recipe(monkeypatch):
    """With a stand-in for the study's LSTM that takes every word for a neuter, but only just."""
    guess = np.array([0.3, 0.3, 0.4])
    monkeypatch.setattr(
        german_teachers, "released_lstm", lambda words: [guess] * np.ones((len(words), 1))
    )
    monkeypatch.setattr(german_gender, "BITS", 16)
    monkeypatch.setattr(german_gender, "training_rows", german_rows)


def test_the_german_recipe_learns_heads_and_listed_nouns(small_german_recipe):
    model = trained("german-gender", german_rows())
    assert model.predict(["Regentag", "Eisbahn", "Rathaus", "Auszeit"]).tolist() == list("mfnn")
    assert model.annotate(["See", "Bahnen"]).status.tolist() == ["ambiguous", "plural"]


def test_the_german_twin_does_without_the_lstm(small_german_recipe, monkeypatch):
    monkeypatch.delattr(german_teachers, "released_lstm")
    rows = german_gender.twin_rows()
    assert "winterweg" not in set(rows.noun) and "table" in german_gender.fit_twin(rows)


@pytest.fixture
def surnames(random_names):
    stems = random_names(200, letters="bkmnrao", shortest=3)
    return [stem + ending for stem in stems for ending in ("ski", "nen")]


@pytest.fixture
def people(surnames):
    """Twice as many Poles as Finns, as `world_people` would give them."""
    names = [f"anna {surname}" for surname in surnames + surnames[::2]]
    rows = pd.DataFrame({"name": names, "read": names, "source": "ours", "weight": 1.0})
    rows["country"] = np.where(rows.name.str.endswith("ski"), "PL", "FI")
    is_dev = rows.index.to_series() % 400 < 160
    return rows.assign(is_dev=is_dev, is_latin=True, is_surname_first=False)


def test_the_surname_recipe_learns_endings_and_which_word_is_the_surname(people, monkeypatch):
    small = clone(surname_origin.MODEL).set_params(bits=12, passes=30)
    monkeypatch.setattr(surname_origin, "MODEL", small)
    rows = with_surnames(people).assign(is_listed=people.index.isin(range(200, 400)))
    model = trained("surname-origin", rows)
    assert model.predict(["Kowalski", "Virtanen Anna"]).tolist() == ["polish", "finnish"]


def test_the_nationality_recipe_learns_endings(people, monkeypatch):
    small = clone(nationality.MODEL).set_params(bits=12, passes=300)
    monkeypatch.setattr(nationality, "MODEL", small)
    rows = trained("nationality", people).annotate(["Jan Kowalski", "Aino Virtanen"])
    assert rows.country.tolist() == ["Poland", "Finland"]


def test_tuning_for_shares_undoes_scores_that_are_too_sure():
    rng = np.random.default_rng(0)
    labels = rng.integers(2, size=20_000)
    calibrated = 1.2 * rng.normal(1.2 * np.eye(2)[labels])
    found = [fit_trust([(calibrated * x, labels)], np.ones(2) / 2) for x in (1.25, 1)]
    assert [each["sharpness"] for each in found] == pytest.approx([0.8, 1], abs=0.11)


@DATA
def test_the_chinese_recipe_learns_from_its_rows_beyond_the_studys_hints():
    given = {"婷婷": "F", "丽娜": "F", "志强": "M", "建军": "M", "文文": "M", "晓明": "F"}
    rows = pd.DataFrame(given.items(), columns=["given", "gender"])
    rows = rows.assign(written=rows.given, pinyin=romanised(rows.given), surname="陳")
    sources = pd.DataFrame({"source": ["Grantees", "Taiwan", "Candidates", "name2gender"]})
    copies = pd.DataFrame({"is_dev": [False] + [True] * 30})  # enough to draw lists from
    rows = rows.merge(sources, how="cross").merge(copies, how="cross")
    model = trained("chinese-gender", rows)
    assert model.predict([f"王{name}" for name in given]).tolist() == list(given.values())
    assert chinese_gender.released_hints()[0]["明"] < 0  # the study takes it for male


def test_the_command_writes_the_weights_of_the_task_named(
    tmp_path, monkeypatch, small_german_recipe
):
    monkeypatch.setattr(command, "scored_path", lambda task: tmp_path / "twin.npz")
    monkeypatch.setattr(command, "weights_path", lambda task: tmp_path / f"{task}.npz")
    with pytest.raises(ValueError, match="Unknown task"):
        command.main("german-gender", "german")
    assert not list(tmp_path.iterdir())
    command.main("german-gender")
    shipped, twin = (read_weights(tmp_path / f"{name}.npz") for name in ("german-gender", "twin"))
    assert shipped["classes"].tolist() == twin["classes"].tolist() == ["f", "m", "n"]
    assert shipped["training_digest"] != twin["training_digest"]
