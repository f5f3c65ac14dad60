"""The German study's checkpoint, read into torch, answers as it did in TensorFlow."""

import numpy as np
import pytest
from scipy.special import expit, softmax

from namebook.datasets.fetch import fetch
from namebook.datasets.german_log import released_log
from namebook.models.released_lstm import FLOATS, ReleasedLSTM
from namebook.report import published
from namebook.runs.answers import trained
from namebook.runs.key import Key

LETTERS = "abcdefghijklmnopqrstuvwxyzßäöü"


def made_up_checkpoint(folder, seed=0):
    file = folder / f"{seed}.ckpt"
    np.random.default_rng(seed).normal(0, 0.2, FLOATS).astype("<f4").tofile(file)
    return file


def by_hand(floats, word):
    """TensorFlow's basic LSTM cell, a letter at a time. The probabilities of m, f and n."""
    layers = [
        (floats[1_161:1_673], floats[2_697:84_105].reshape(159, 512)),
        (floats[246_921:247_433], floats[248_457:379_529].reshape(256, 512)),
    ]
    hidden, cell = np.zeros((2, 2, 128))
    for column in [*map(LETTERS.index, word), 30]:
        signal = np.eye(31)[column]
        for at, (bias, weights) in enumerate(layers):
            enter, candidate, forget, show = np.split(np.r_[signal, hidden[at]] @ weights + bias, 4)
            cell[at] = cell[at] * expit(forget + 1) + np.tanh(candidate) * expit(enter)
            signal = hidden[at] = np.tanh(cell[at]) * expit(show)
    return softmax(signal @ floats[9:393].reshape(128, 3) + floats[:3])


def test_it_follows_tensorflows_equations(tmp_path, random_names):
    file, words = made_up_checkpoint(tmp_path), random_names(12, letters=LETTERS, longest=35)
    model = ReleasedLSTM().read(file)
    expected = np.array([by_hand(np.fromfile(file, "<f4"), word) for word in words])
    assert model.classes_.tolist() == ["f", "m", "n"]
    assert model.predict_proba(words) == pytest.approx(expected[:, [1, 0, 2]], abs=1e-4)


def test_typed_words_are_read_in_the_studys_letters(tmp_path):
    model = ReleasedLSTM().read(made_up_checkpoint(tmp_path))
    typed = model.predict_proba(["TÜR", "tu\u0308r", "Fußball-Verein", "3$ 王"])
    assert typed == pytest.approx(model.predict_proba(["tür", "tür", "fußballverein", ""]))
    assert model.predict([]).shape == (0,)


def test_a_run_trains_nothing_and_is_keyed_on_the_checkpoint(tmp_path):
    first, other = (ReleasedLSTM().read(made_up_checkpoint(tmp_path, seed)) for seed in (0, 1))
    before = first.predict_proba(["haus"])
    after = trained(first, {"train": (["haus", "maus"], ["x", "y"])}, workspace=None)
    assert (after.predict_proba(["haus"]) == before).all()

    moved = ReleasedLSTM().read((tmp_path / "0.ckpt").rename(tmp_path / "moved.ckpt"))
    assert Key(first, "rows").name == Key(moved, "rows").name != Key(other, "rows").name


def test_another_file_is_refused(tmp_path):
    (tmp_path / "short.ckpt").write_bytes(bytes(400))
    with pytest.raises(ValueError, match=r"short\.ckpt is not the checkpoint"):
        ReleasedLSTM().read(tmp_path / "short.ckpt")


@pytest.mark.slow
@pytest.mark.files("deep-german/lstm.ckpt")
@pytest.mark.parametrize("ending", ["ant", "chen"])
def test_the_studys_own_words_get_its_published_counts(ending):
    """Its script has this seed, and these two rows are of the first words that it draws."""
    draw = np.random.RandomState(12345)
    stems = (draw.randint(30, size=draw.randint(1, 20 - len(ending))) for _ in range(10_000))
    words = ["".join(LETTERS[at] for at in stem) + ending for stem in stems]
    answers = ReleasedLSTM().read(fetch("deep-german/lstm.ckpt")).predict(words)
    found = {gender: 100 * np.mean(answers == gender) for gender in "mfn"}
    # Another processor's rounding may tip one word.
    assert found == pytest.approx(published("german.probe")[ending], abs=0.011)


@pytest.mark.files("deep-german/lstm_log.txt")
def test_the_log_has_every_epoch_and_not_the_test_score():
    log = released_log()
    assert log.index.tolist() == list(range(1, 31))
    assert (log.idxmax(), log.max(), log[1]) == pytest.approx((25, 0.9629, 0.9387))
