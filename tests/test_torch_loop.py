import numpy as np
import pytest
import torch

from namebook.models.letter_networks import CNN, MLP, RNN
from namebook.models.torch_loop import batches, warm_up_and_decay
from namebook.text import spell

WORDS, LABELS = ["ab", "ba", "aab", "bba"] * 8, list("xyxy") * 8


def small(**settings):
    return RNN(**{"layers": 1, "hidden": 8, "dropout": 0, "batch_size": 8, "epochs": 8} | settings)


@pytest.mark.parametrize("shuffler", [None, np.random.default_rng(0)])
def test_batches_hold_every_row_once_and_one_length_each(random_names, shuffler):
    names = spell(random_names(200))
    groups = batches(names, 16, shuffler)
    assert sorted(np.concatenate(groups)) == list(range(200))
    assert all(len(rows) <= 16 and len(set(names.lengths[rows])) == 1 for rows in groups)


def test_the_best_epoch_on_dev_is_kept():
    # The dev labels are the opposite ones, so training can only lower their accuracy.
    dev = (WORDS, LABELS[::-1])
    model = small().fit(WORDS, LABELS, dev=dev)
    accuracies = [epoch["dev accuracy"] for epoch in model.history_]
    assert model.score(*dev) == max(accuracies) > accuracies[-1]
    stopped = small(epochs=int(np.argmax(accuracies)) + 1).fit(WORDS, LABELS)
    assert (model.predict_proba(WORDS) == stopped.predict_proba(WORDS)).all()


def test_half_precision_trains_to_much_the_same_loss_and_keeps_full_weights():
    words, labels = ["ab", "ba", "bb", "aa"] * 4, list("xyxy") * 4
    halved, full = small(epochs=3), small(epochs=3)
    full.trains_in_half_precision = False
    losses = [model.fit(words, labels).history_[-1]["loss"] for model in (halved, full)]
    assert losses[0] == pytest.approx(losses[1], rel=0.02)
    assert {str(weight.dtype) for weight in halved.weights().values()} == {"float32"}


def test_one_step_against_a_loop_written_out():
    words, labels = ["ab", "ba", "bb"], list("xyx")
    model = small(epochs=1, batch_size=3)
    model.trains_in_half_precision = False
    model.fit(words, labels)
    torch.manual_seed(0)
    network = model._network()
    letters = torch.eye(4)[torch.tensor([[0, 1, 3], [1, 0, 3], [1, 1, 3]])]
    loss = torch.nn.functional.cross_entropy(network(letters), torch.tensor([0, 1, 0]))
    loss.backward()
    torch.optim.Adam(network.parameters(), 0.01).step()
    assert model.history_[0]["loss"] == pytest.approx(loss.item())
    expected = network(letters).softmax(dim=1).detach().numpy()
    assert model.predict_proba(words) == pytest.approx(expected, abs=1e-4)


def test_a_watcher_sees_each_epoch_and_may_stop_training():
    seen = []

    def watch(epoch, row):
        seen.append((epoch, sorted(row)))
        if epoch == 2:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        small().fit(WORDS, LABELS, dev=(WORDS, LABELS), on_epoch=watch)
    assert seen == [(1, ["dev accuracy", "loss"]), (2, ["dev accuracy", "loss"])]


def test_training_leaves_the_callers_random_numbers_alone():
    before = torch.random.get_rng_state()
    small().fit(WORDS, LABELS)
    assert torch.equal(torch.random.get_rng_state(), before)


@pytest.mark.parametrize("kind", [MLP, CNN, RNN])
def test_backwards_is_the_same_network_on_reversed_words(kind):
    reversed_words = [word[::-1] for word in WORDS]
    backwards = kind(backwards=True, epochs=1).fit(WORDS, LABELS).predict_proba(WORDS)
    forwards = kind(epochs=1).fit(reversed_words, LABELS).predict_proba(reversed_words)
    assert (backwards == forwards).all()


def test_of_a_long_word_the_end_is_read():
    model, end = small().fit(WORDS, LABELS), "ab" * 15
    assert (model.predict_proba(["bbb" + end]) == model.predict_proba([end])).all()


@pytest.mark.parametrize("settings", [{"cell": "lstm"}, {"epochs": 0}, {"batch_size": 0}])
def test_a_bad_setting_is_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        small(**settings).fit(WORDS, LABELS)


def test_the_rate_climbs_and_then_falls():
    assert [warm_up_and_decay(at) for at in (0, 0.05, 0.525, 1)] == pytest.approx([0, 1, 0.5, 0])
