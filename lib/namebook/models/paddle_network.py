"""The Chinese-gender study's networks as classifiers. Paddle is imported only when one is used."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np

from namebook.models.alphabet import Alphabet
from namebook.models.base import NameClassifier
from namebook.text import Names, Spelling, spell

ENCODERS = ("bow", "cnn", "lstm", "linear")


class PaddleNetwork(NameClassifier):
    """One of `ENCODERS`, with the study's settings by default. The last epoch is kept.

    It skips characters that training lacked, and reads no further than the longest training name.
    """

    def __init__(
        self,
        encoder: str = "bow",
        filter_width: int = 1,
        epochs: int = 10,
        batch_size: int = 1024,
        learning_rate: float = 5e-4,
        seed: int = 0,
    ) -> None:
        self.encoder = encoder
        self.filter_width = filter_width
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.seed = seed

    def fit(
        self, names: Names, labels: Iterable[Any], dev: tuple[Names, Iterable[Any]] | None = None
    ) -> Self:
        """`history_` gets each epoch's loss and, given `dev` names and labels, their accuracy."""
        if self.encoder not in ENCODERS:
            raise ValueError(f"encoder must be one of {ENCODERS}, not {self.encoder!r}.")
        self._dev = dev
        try:
            return super().fit(names, labels)
        finally:
            del self._dev

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        from namebook.models import paddle_layers

        self.alphabet_ = Alphabet.of(names)
        self.length_ = max(int(names.lengths.max()), self.filter_width)
        network = self._network()
        dev = self._dev and (self._inputs(spell(self._dev[0])), np.array(list(self._dev[1])))
        settings = self.epochs, self.batch_size, self.learning_rate, self.seed
        self.history_: list[dict[str, float]] = []
        for loss in paddle_layers.train(network, self._inputs(names), targets, *settings):
            self.history_.append({"loss": loss})
            if dev:
                best = paddle_layers.apply(network, dev[0], self.batch_size).argmax(axis=1)
                self.history_[-1]["dev accuracy"] = float(np.mean(self.classes_[best] == dev[1]))
        self.device_ = str(network.embedding.weight.place)
        self.weights_ = {name: value.numpy() for name, value in network.state_dict().items()}

    def _scores(self, names: Spelling) -> np.ndarray:
        from namebook.models import paddle_layers

        if not len(names):
            return np.zeros((0, len(self.classes_)))
        network = self._network()
        network.set_state_dict(self.weights_)
        return paddle_layers.apply(network, self._inputs(names), self.batch_size).astype(float)

    def _network(self) -> Any:
        from namebook.models import paddle_layers

        sizes = len(self.alphabet_.characters), len(self.classes_)
        return paddle_layers.Network(self.encoder, *sizes, self.filter_width, self.seed)

    def _inputs(self, names: Spelling) -> np.ndarray:
        """One row a name: its known characters, numbered from 1, and then zeros."""
        points = np.column_stack([names.point_at(place) for place in range(self.length_)])
        numbers = (self.alphabet_.columns(points) + 1) % (len(self.alphabet_.characters) + 1)
        known_first = np.argsort(numbers == 0, axis=1, kind="stable")
        return np.take_along_axis(numbers, known_first, axis=1).astype(np.int64)
