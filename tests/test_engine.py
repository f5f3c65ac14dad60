import numpy as np
import pytest
from scipy.special import softmax

from namebook.cleaning.folding import Folding
from namebook.models.ngram_regression import NgramRegression
from namebook.ngrams import NO_NGRAM, ending_buckets, ngram_buckets
from namebook.predictors import engine
from namebook.predictors.tasks import TASKS, weights_path
from namebook.predictors.weights_file import read_weights, write_weights
from namebook.recipes.distillation import distil
from namebook.text import spell


def plain_bucket(text, bits):
    state = 2166136261
    for character in text:
        state = (state ^ ord(character)) * 16777619 % 2**32
    return (state ^ state >> 15) * 0x2C1B3C6D % 2**32 // 2 ** (32 - bits)


def plain_buckets(name, longest, bits):
    marked = f"\x02{name}\x03"
    return [
        plain_bucket(marked[start:end], bits)
        for start in range(len(marked))
        for end in range(start + 1, min(start + longest, len(marked)) + 1)
    ]


@pytest.mark.parametrize(("longest", "bits"), [(1, 8), (3, 22), (5, 18)])
def test_buckets_against_plain_python(random_names, longest, bits):
    names = random_names(100)
    buckets, bounds = ngram_buckets(spell(names), longest, bits)
    for name, rows in zip(names, np.split(buckets, bounds[1:-1]), strict=True):
        assert rows[rows != NO_NGRAM].tolist() == plain_buckets(name, longest, bits)


def test_ending_buckets_against_plain_python(random_names):
    names = random_names(100)
    for name, row in zip(names, ending_buckets(spell(names), 3, 22)[0], strict=True):
        endings = [name[::-1][:size] for size in range(1, min(len(name), 3) + 1)]
        expected = [plain_bucket(text, 22) for text in [*endings, name[::-1] + "\x02"]]
        assert row[row != NO_NGRAM].tolist() == expected


def test_a_distilled_table_answers_as_its_teacher(random_names):
    names = spell(sorted(set(random_names(60))))
    wanted = softmax(np.random.default_rng(0).normal(size=(len(names), 4)), axis=1)
    table = distil(ending_buckets(names, 3, 20)[0], wanted, np.full(len(names), 100.0), bits=20)
    weights = engine.engine_weights(*table, longest=3) | {"endings_only": np.array(True)}
    assert softmax(engine.scores(weights, names), axis=1) == pytest.approx(wanted, abs=0.04)


def test_the_shipped_weights_are_small():
    sizes = [weights_path(task).stat().st_size for task in TASKS]
    assert max(sizes) < 15e6 and sum(sizes) < 30e6


def test_neighbouring_characters_spread_over_the_buckets():
    characters = [chr(point) for point in range(0x4E00, 0x9FFF)]
    buckets = ngram_buckets(spell(characters), 1, 22)[0][1::3]
    assert len(np.unique(buckets)) > 0.995 * len(characters)


def test_a_low_rank_table_is_summed_and_projected(random_names):
    rng, names = np.random.default_rng(0), random_names(50)
    table, projection = rng.normal(size=(256, 4)), rng.normal(size=(4, 7))
    weights = engine.engine_weights(table, projection, longest=2)
    expected = [table[plain_buckets(name, 2, 8)].sum(axis=0) @ projection for name in names]
    assert weights["table"].dtype == np.int8
    assert engine.scores(weights, spell(names)) == pytest.approx(np.array(expected), abs=0.25)


def test_the_engine_runs_a_regression_with_its_hints_folded_in(corpus):
    labels = np.where(corpus.given.str.contains("丽"), "F", "M")
    model = NgramRegression(hints=[{"丽": 1.0, "娜": 1.0}], bits=16).fit(corpus.given, labels)
    names = [*corpus.given[:20], "娜"]  # training never saw 娜: only the hint knows it
    scores = engine.scores(engine.engine_weights(model.table_, np.eye(1), 3), spell(names))
    male = 1 / (1 + np.exp(-scores[:, 0] - model.bias_))
    assert male == pytest.approx(model.predict_proba(names)[:, 1], abs=0.02)
    assert model.predict_proba(["娜"])[0, 0] > 5 * model.predict_proba(["强"])[0, 0]


@pytest.mark.parametrize(
    ("position", "pairs", "order", "pairing"), [(0, 0, 0.5, 0.5), (1, 0, 1, 0.5), (1, 1, 1, 1)]
)
def test_what_position_and_pairs_let_a_regression_see(position, pairs, order, pairing):
    model = NgramRegression(position=position, pairs=pairs, bits=16)
    tasks = {("ab", "ba") * 2: order, ("ax", "ay", "by", "bx"): pairing}
    for names, expected in tasks.items():
        assert model.fit(names, list("FMFM")).score(names, list("FMFM")) == expected


def test_folding_is_str_translate(random_names):
    rule = {ord("a"): "xyz", ord("王"): "", ord("𠮷"): "吉"}
    fold = Folding(lambda character: character.translate(rule), widest=3)
    for seed in range(3):
        names = random_names(40, seed)
        assert fold(spell(names)).tolist() == [name.translate(rule) for name in names]


def test_weights_files(tmp_path):
    file = tmp_path / "toy.npz"
    write_weights({"table": np.arange(3)}, file)
    assert read_weights(file)["table"].tolist() == [0, 1, 2]
    file.write_bytes(file.read_bytes()[:50])
    with pytest.raises(ValueError, match=r"toy\.npz is damaged"):
        read_weights(file)
    write_weights({"format": np.array(99)}, file)
    with pytest.raises(ValueError, match="Upgrade"):
        read_weights(file)


@pytest.mark.parametrize("size", [0, 1, 21, 22, 23, 500])
def test_a_product_in_blocks_is_the_plain_one(size):
    rng = np.random.default_rng(size)
    rows, matrix = rng.random((size, 64), np.float32), rng.random((64, 173), np.float32)
    np.testing.assert_allclose(engine.product(rows, matrix), rows @ matrix, rtol=1e-5)
