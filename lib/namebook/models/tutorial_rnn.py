"""The character RNN of the PyTorch tutorial as it was before 2024, and small changes to it."""

import math
from collections.abc import Iterator
from string import ascii_letters

import numpy as np
import torch
from torch import Tensor, nn

from namebook.models.alphabet import Alphabet
from namebook.models.letter_networks import LastState
from namebook.models.torch_loop import TorchClassifier
from namebook.text import Spelling, spell

LETTERS = ascii_letters + " .,;'"
CELLS = ("tutorial", "tanh", "GRU")
OPTIMISERS = {"SGD": torch.optim.SGD, "Adam": torch.optim.Adam}
STRETCHES = 16  # of each epoch, whose mean losses `history_` keeps


class TutorialRNN(TorchClassifier):
    """The defaults are the study's. A batch's loss is the mean over its names."""

    largest_gradient = math.inf

    def __init__(
        self,
        cell: str = "tutorial",
        hidden: int = 128,
        optimiser: str = "SGD",
        letters: str = LETTERS,
        epochs: int = 5,
        batch_size: int = 1,
        learning_rate: float = 0.005,
        seed: int = 0,
    ) -> None:
        self.cell = cell
        self.hidden = hidden
        self.optimiser = optimiser
        self.letters = letters
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.seed = seed

    def _tokens(self, names: Spelling) -> Spelling:
        names = spell(name or " " for name in names.tolist())
        return Spelling(Alphabet(self.letters).columns(names.points), names.bounds)

    def _network(self) -> nn.Module:
        if self.cell not in CELLS or self.optimiser not in OPTIMISERS:
            raise ValueError(f"cell is one of {CELLS}, and optimiser one of {tuple(OPTIMISERS)}.")
        letters, classes = len(self.letters), len(self.classes_)
        one_hot = nn.Embedding.from_pretrained(torch.eye(letters + 1, letters))  # others are zeros
        if self.cell == "GRU":
            gru = LastState("GRU", letters, self.hidden, layers=1, dropout=0)
            return nn.Sequential(one_hot, gru, nn.Linear(self.hidden, classes))
        activation = nn.Tanh() if self.cell == "tanh" else nn.Identity()
        return nn.Sequential(one_hot, TutorialCell(letters, self.hidden, classes, activation))

    def _optimiser(self) -> torch.optim.Optimizer:
        trained = [weight for weight in self.network_.parameters() if weight.requires_grad]
        return OPTIMISERS[self.optimiser](trained, self.learning_rate, fused=True)

    def _summed_loss(self, tokens: Tensor, targets: Tensor) -> Tensor:
        loss = super()._summed_loss(tokens, targets)
        self._losses += [loss.item() / len(targets)] * len(targets)
        return loss

    def _train(self, tokens: Spelling, targets: np.ndarray) -> Iterator[float]:
        self._losses: list[float] = []
        for loss in super()._train(tokens, targets):
            if not math.isfinite(loss):
                raise ValueError("The loss has run off to infinity. Lower the learning rate.")
            yield loss
            stretches = np.array_split(self._losses, min(STRETCHES, len(targets)))
            self.history_[-1] |= {f"loss {at}": float(s.mean()) for at, s in enumerate(stretches)}
            self._losses = []


class TutorialCell(nn.Module):
    def __init__(self, letters: int, hidden: int, classes: int, activation: nn.Module) -> None:
        super().__init__()
        self.to_state = nn.Linear(letters + hidden, hidden)
        self.to_output = nn.Linear(letters + hidden, classes)
        self.activation = activation

    def forward(self, letters: Tensor) -> Tensor:
        state = letters.new_zeros(len(letters), self.to_state.out_features)
        for letter in letters[:, :-1].unbind(dim=1):
            state = self.activation(self.to_state(torch.cat([letter, state], dim=1)))
        return self.to_output(torch.cat([letters[:, -1], state], dim=1))
