"""Every predictor, with whatever holds the names, and inside pandas and scikit-learn code."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from sklearn.base import is_classifier
from sklearn.metrics import get_scorer
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import namebook
from namebook.predictors import columns
from namebook.predictors.tasks import TASKS
from namebook.text import spell

NAMES = ["Li-Na", "Anna", None, "Wang Wei", "", "Lina", "𠮷é\0伟"]


@pytest.fixture(scope="module", params=TASKS)
def model(request):
    return namebook.load(request.param)


@pytest.mark.parametrize(
    "holder",
    [
        tuple,
        iter,
        pd.Series,
        pd.Index,
        pd.Categorical,
        pa.array,
        lambda names: pd.Series(names, dtype=object),
        lambda names: pd.Series(["x", *names])[1:].reset_index(drop=True),
        lambda names: pa.chunked_array([names[:2], names[2:]]),
        lambda names: pd.DataFrame({"name": names}),
        lambda names: np.array(names, dtype=object)[:, None],
    ],
)
def test_any_holder_gives_the_lists_rows(model, holder, monkeypatch):
    expected = model.annotate(NAMES)
    monkeypatch.setattr(columns, "BATCH", 3)
    pd.testing.assert_frame_equal(model.annotate(holder(NAMES)), expected, atol=1e-5)
    assert model.annotate(holder(NAMES[:1])).label.tolist() == model.predict(NAMES[0]).tolist()


def test_arrow_text_goes_in_and_out_as_python_would_have_it(random_names):
    names = random_names(300, letters="a\x7f\x80é\u07ff\u0800伟\uffff𠮷\U0010ffff")
    (spelling,) = columns.spelt_batches(pa.array(names))
    assert spelling.tolist() == names == columns.text_column(spell(names)).to_pylist()


def test_runners_up_follow_the_probabilities(model):
    rows, stated = (
        model.annotate(["Li-Na", "Lina", ""], top=2),
        model.predict_proba(["Li-Na", "Lina"]),
    )
    assert rows.label_2[:2].tolist() == model.classes_[stated.argsort()[:, -2]].tolist()
    assert rows.probability_2[:2].tolist() == pytest.approx(np.sort(stated)[:, -2], abs=1e-5)
    assert rows.loc[2, ["label_2", "probability_2"]].isna().all()


def test_answers_join_a_filtered_table(model):
    people = pd.DataFrame({"name": ["Lina", "Anna"]}, index=[7, 3])
    assert people.join(model.annotate(people.name)).label.tolist() == [*model.predict(people.name)]


def test_it_stands_in_scikit_learn_code(model):
    people = pd.DataFrame({"name": ["Lina", "Wei", "Qiang", "Anna"] * 3, "age": 1})
    labels = model.predict(people.name).astype(str)
    pipeline = make_pipeline(FunctionTransformer(lambda table: table[["name"]]), model)
    assert is_classifier(model) and pipeline.fit(people, labels).score(people, labels) == 1
    assert cross_val_score(pipeline, people, labels, cv=3).tolist() == [1, 1, 1]
    assert get_scorer("accuracy")(model, people.name, labels) == 1
    assert model.score(["Lina", ""], labels[:2]) == 0.5


@pytest.mark.parametrize("scoring", ["accuracy", "balanced_accuracy", "f1_macro"])
@pytest.mark.filterwarnings("ignore:y_pred contains classes not in y_true")
def test_a_blank_name_costs_a_scorer_at_most_its_own_row(model, scoring):
    names = ["Lina", "Wei", "Qiang", "Anna", "Zeitung", "Nowak"] * 8
    labels = model.predict(names).astype(object)
    labels[pd.isna(labels)] = model.classes_[0]
    names[0], names[-1] = "", None
    assert cross_val_score(model, names, labels.astype(str), cv=2, scoring=scoring).min() > 0.6
    assert model.predict(["", None]).tolist() == [None, None]


def test_a_blank_name_has_even_odds_in_a_log_loss(model):
    blanks = [""] * len(model.classes_)
    loss = -get_scorer("neg_log_loss")(model, blanks, model.classes_)
    assert loss == pytest.approx(np.log(len(blanks)))
    assert np.isnan(model.predict_proba(blanks)).all()


@pytest.mark.slow
def test_it_goes_to_worker_processes(model):
    assert pickle.loads(pickle.dumps(model)).annotate(NAMES).equals(model.annotate(NAMES))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(model.predict, NAMES).result().tolist() == model.predict(NAMES).tolist()
