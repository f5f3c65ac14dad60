import numpy as np
import pytest

from namebook.models.paddle_network import PaddleNetwork

pytestmark = pytest.mark.slow
QUICK = {"epochs": 15, "batch_size": 8, "learning_rate": 0.01}
NAMES, LABELS = ["文静", "静文"] * 8, ["F", "M"] * 8


@pytest.mark.parametrize(
    ("encoder", "filter_width", "sees_order"),
    [
        ("linear", 1, False),
        ("bow", 1, False),
        ("cnn", 1, False),
        ("cnn", 2, True),
        ("lstm", 1, True),
    ],
)
def test_which_networks_see_order(encoder, filter_width, sees_order):
    model = PaddleNetwork(encoder, filter_width, **QUICK).fit(NAMES, LABELS)
    assert model.score(NAMES, LABELS) == (1 if sees_order else 0.5)


@pytest.mark.parametrize("width", [1, 2, 3])
def test_the_matrix_product_is_paddles_convolution(width):
    from namebook.models.paddle_layers import WindowProduct, nn, paddle

    layer, vectors = WindowProduct(1, 5, (width, 7)), paddle.randn([4, 1, 3, 7])
    layer.bias.set_value(paddle.randn([5]))
    expected = nn.Conv2D.forward(layer, vectors).numpy()
    assert layer(vectors).numpy() == pytest.approx(expected, abs=1e-5)


def test_dev_rows_are_watched_and_teach_nothing():
    plain = PaddleNetwork("lstm", **QUICK).fit(NAMES, LABELS)
    watched = PaddleNetwork("lstm", **QUICK).fit(NAMES, LABELS, dev=(NAMES, LABELS[::-1]))
    assert len(watched.history_) == 15
    assert watched.history_[-1]["loss"] < watched.history_[0]["loss"]
    assert watched.history_[-1]["dev accuracy"] == 0
    assert np.array_equal(plain.predict_proba(NAMES), watched.predict_proba(NAMES))


def test_unknown_characters_are_skipped():
    model = PaddleNetwork("lstm", epochs=1).fit(NAMES, LABELS)
    assert np.array_equal(model.predict_proba(["龘文"]), model.predict_proba(["文"]))


def test_an_unknown_encoder_is_refused():
    with pytest.raises(ValueError, match="lstm"):
        PaddleNetwork("gru").fit(NAMES, LABELS)
