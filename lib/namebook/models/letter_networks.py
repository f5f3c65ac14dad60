"""The German study's three networks, which read a word as one-hot letters and an end mark."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from torch import Tensor, nn

from namebook.models.alphabet import Alphabet
from namebook.models.torch_loop import TorchClassifier, marked_letters, symbols
from namebook.text import Spelling, spell

LONGEST = 30  # of a longer word, the last 30 letters are read
CELLS = {"plain": nn.RNN, "GRU": nn.GRU, "LSTM": nn.LSTM}


class LetterNetwork(TorchClassifier):
    """With `backwards`, the last letter comes first."""

    backwards: bool
    trains_in_half_precision = True

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.alphabet_ = Alphabet.of(names)
        self.symbols_ = symbols(self.alphabet_)
        super()._fit(names, targets)

    def _tokens(self, names: Spelling) -> Spelling:
        step = -1 if self.backwards else 1
        words = spell(word[-LONGEST:][::step] for word in names.tolist())
        return marked_letters(self.alphabet_, words)

    def _logits(self, tokens: Tensor) -> Tensor:
        return self.network_(nn.functional.one_hot(tokens, self.symbols_).float())


class MLP(LetterNetwork):
    """Dense layers on the one-hot letters laid side by side."""

    def __init__(
        self,
        dense: Sequence[int] = (512, 256, 128),
        dropout: float = 0.5,
        backwards: bool = False,
        epochs: int = 30,
        batch_size: int = 128,
        learning_rate: float = 0.001,
        seed: int = 0,
    ) -> None:
        self.dense = dense
        self.dropout = dropout
        self.backwards = backwards
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.seed = seed

    def _network(self) -> nn.Module:
        dense = dense_layers(self.symbols_, self.dense, len(self.classes_), self.dropout)
        return nn.Sequential(FullLength(), *dense)


class CNN(LetterNetwork):
    """A convolution for each number of `filters`, each `width` letters wide, then dense layers."""

    def __init__(
        self,
        width: int = 5,
        filters: Sequence[int] = (32, 64),
        dense: Sequence[int] = (512, 256, 128),
        dropout: float = 0.5,
        backwards: bool = False,
        epochs: int = 30,
        batch_size: int = 128,
        learning_rate: float = 0.001,
        seed: int = 0,
    ) -> None:
        self.width = width
        self.filters = filters
        self.dense = dense
        self.dropout = dropout
        self.backwards = backwards
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.seed = seed

    def _network(self) -> nn.Module:
        channels = [self.symbols_, *self.filters]
        layers: list[nn.Module] = [FullLength()]
        for before, after in pairwise(channels):
            layers += [nn.Conv1d(before, after, self.width, padding="same"), nn.ReLU()]
        dense = dense_layers(channels[-1], self.dense, len(self.classes_), self.dropout)
        return nn.Sequential(*layers, *dense)


class RNN(LetterNetwork):
    """`layers` of one of `CELLS`. The defaults are the study's winner."""

    def __init__(
        self,
        cell: str = "LSTM",
        layers: int = 2,
        hidden: int = 128,
        dropout: float = 0.5,
        backwards: bool = False,
        epochs: int = 30,
        batch_size: int = 128,
        learning_rate: float = 0.01,
        seed: int = 0,
    ) -> None:
        self.cell = cell
        self.layers = layers
        self.hidden = hidden
        self.dropout = dropout
        self.backwards = backwards
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.seed = seed

    def _network(self) -> nn.Module:
        return nn.Sequential(
            LastState(self.cell, self.symbols_, self.hidden, self.layers, self.dropout),
            nn.Dropout(self.dropout),
            nn.Linear(self.hidden, len(self.classes_)),
        )


class LastState(nn.Module):
    """Recurrent layers, and the top one's output once the whole word is read."""

    def __init__(self, cell: str, inputs: int, hidden: int, layers: int, dropout: float) -> None:
        super().__init__()
        if cell not in CELLS:
            raise ValueError(f"cell must be one of {tuple(CELLS)}, not {cell!r}.")
        between = dropout if layers > 1 else 0
        self.cells = CELLS[cell](inputs, hidden, layers, batch_first=True, dropout=between)

    def forward(self, letters: Tensor) -> Tensor:
        return self.cells(letters)[0][:, -1]


class FullLength(nn.Module):
    """Pads words with zeros to the longest length, and puts the places last."""

    def forward(self, letters: Tensor) -> Tensor:
        return nn.functional.pad(letters.transpose(1, 2), (0, LONGEST + 1 - letters.shape[1]))


def dense_layers(
    channels: int, hidden: Sequence[int], classes: int, dropout: float
) -> list[nn.Module]:
    sizes = [channels * (LONGEST + 1), *hidden]
    layers: list[nn.Module] = [nn.Flatten()]
    for before, after in pairwise(sizes):
        layers += [nn.Linear(before, after), nn.ReLU(), nn.Dropout(dropout)]
    return [*layers, nn.Linear(sizes[-1], classes)]
