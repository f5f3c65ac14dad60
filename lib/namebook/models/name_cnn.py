"""A convolutional network over a name's letters, for many classes of very unequal size."""

import numpy as np
import torch
from torch import Tensor, nn

from namebook.models.alphabet import Alphabet
from namebook.models.drawing import draw_rows, drawn_shares, retyped
from namebook.models.torch_loop import TorchClassifier, marked_letters, symbols, warm_up_and_decay
from namebook.text import Spelling

EMBEDDING = 48


class NameCNN(TorchClassifier):
    """Names are drawn and retyped as for `WordTable`, and the draws make one epoch.

    With `even_prior` every class is equally likely beforehand, and without it as in the draws.
    """

    epochs = 1
    trains_in_half_precision = True

    def __init__(
        self,
        filters: int = 256,
        passes: float = 4,
        evenness: float = 0.3,
        variety: float = 1.0,
        batch_size: int = 256,
        learning_rate: float = 0.003,
        even_prior: bool = True,
        seed: int = 0,
    ) -> None:
        self.filters = filters
        self.passes = passes
        self.evenness = evenness
        self.variety = variety
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.even_prior = even_prior
        self.seed = seed

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        rng = np.random.default_rng(self.seed)
        rows = draw_rows(targets, round(self.passes * len(targets)), self.evenness, rng)
        prior = np.log(drawn_shares(targets, self.evenness), dtype=np.float32)
        self.prior_ = torch.tensor(prior * self.even_prior)
        self.alphabet_ = Alphabet.of(names)
        super()._fit(retyped(names, rows, self.variety, rng), targets[rows])

    def _tokens(self, names: Spelling) -> Spelling:
        return marked_letters(self.alphabet_, names)

    def _network(self) -> nn.Module:
        return Convolutions(symbols(self.alphabet_), self.filters, len(self.classes_))

    def _summed_loss(self, tokens: Tensor, targets: Tensor) -> Tensor:
        logits = self._logits(tokens).float() + self.prior_.to(tokens.device)
        return nn.functional.cross_entropy(logits, targets, reduction="sum")

    def _optimiser(self) -> torch.optim.Optimizer:
        parameters = self.network_.parameters()
        return torch.optim.AdamW(parameters, self.learning_rate, weight_decay=0.05, fused=True)

    def _rate_factor(self, progress: float) -> float:
        return warm_up_and_decay(progress)


class Convolutions(nn.Module):
    """Two layers, which together see nine letters, and the mean and peak of each filter."""

    def __init__(self, signs: int, filters: int, classes: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(signs, EMBEDDING)
        self.near = nn.Conv1d(EMBEDDING, filters, 5, padding=2)
        self.far = nn.Conv1d(filters, filters, 3, padding=2, dilation=2)
        self.output = nn.Sequential(
            nn.LayerNorm(2 * filters),
            nn.Linear(2 * filters, 2 * filters),
            nn.GELU(),
            nn.Dropout(0.1),
            nn.Linear(2 * filters, classes),
        )

    def forward(self, tokens: Tensor) -> Tensor:
        found = self.near(self.embedding(tokens).mT).relu()
        found = found + self.far(found).relu()
        return self.output(torch.cat([found.mean(dim=2), found.max(dim=2).values], dim=1))
