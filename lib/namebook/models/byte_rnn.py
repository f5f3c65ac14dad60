"""The nationality study's recurrent networks, which read a name as UTF-8 bytes."""

import numpy as np
from torch import nn

from namebook.models.letter_networks import LastState
from namebook.models.torch_loop import TorchClassifier, warm_up_and_decay
from namebook.text import Spelling

END = 0  # follows each name; no name holds this byte


class ByteRNN(TorchClassifier):
    """The defaults are the sizes of the study's released GRU."""

    trains_in_half_precision = True

    def __init__(
        self,
        cell: str = "GRU",
        embedding: int = 64,
        layers: int = 3,
        hidden: int = 384,
        dropout: float = 0.3,
        epochs: int = 10,
        batch_size: int = 128,
        learning_rate: float = 0.002,
        seed: int = 0,
    ) -> None:
        self.cell = cell
        self.embedding = embedding
        self.layers = layers
        self.hidden = hidden
        self.dropout = dropout
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.seed = seed

    def _tokens(self, names: Spelling) -> Spelling:
        encoded = np.frombuffer("\0".join([*names.tolist(), ""]).encode(), dtype=np.uint8)
        return Spelling(encoded, np.append(0, np.flatnonzero(encoded == END) + 1))

    def _network(self) -> nn.Module:
        return nn.Sequential(
            nn.Embedding(256, self.embedding),
            nn.Dropout(self.dropout / 2),
            LastState(self.cell, self.embedding, self.hidden, self.layers, self.dropout),
            nn.Dropout(self.dropout),
            nn.Linear(self.hidden, len(self.classes_)),
        )

    def _rate_factor(self, progress: float) -> float:
        return warm_up_and_decay(progress)
