"""A linear model on hashed character n-grams, for more rows and classes than a solver can take."""

import math

import torch
from torch import Tensor, nn

from namebook.models.torch_loop import TorchClassifier
from namebook.ngrams import NO_NGRAM, ngram_buckets
from namebook.text import Spelling, spell


class NgramSoftmax(TorchClassifier):
    """A weight for each class and n-gram. Training hides a share of each name's n-grams.

    With `last_word`, the n-grams of a name's last word get a second set of weights.
    """

    largest_gradient = math.inf

    def __init__(
        self,
        longest: int = 5,
        last_word: bool = False,
        bits: int = 20,
        dropout: float = 0.5,
        epochs: int = 3,
        batch_size: int = 256,
        learning_rate: float = 0.05,
        seed: int = 0,
    ) -> None:
        self.longest = longest
        self.last_word = last_word
        self.bits = bits
        self.dropout = dropout
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.seed = seed

    def _tokens(self, names: Spelling) -> Spelling:
        if self.last_word:
            names = spell(f"{name}|{name.rpartition(' ')[2].upper()}" for name in names.tolist())
        return Spelling(*ngram_buckets(names, self.longest, self.bits))

    def _network(self) -> nn.Module:
        return NgramTable(2**self.bits, len(self.classes_), self.dropout)

    def _optimiser(self) -> torch.optim.Optimizer:
        torch.sparse.check_sparse_tensor_invariants.disable()  # the default; unsaid, torch warns
        # Adagrad takes long steps for rare n-grams and short ones for common n-grams.
        start = (0.3 / self.batch_size) ** 2
        return torch.optim.Adagrad(
            self.network_.parameters(), self.learning_rate, initial_accumulator_value=start
        )


class NgramTable(nn.Module):
    def __init__(self, rows: int, columns: int, dropout: float) -> None:
        super().__init__()
        zeros = torch.zeros(rows, columns)
        self.table = nn.EmbeddingBag.from_pretrained(zeros, freeze=False, mode="sum", sparse=True)
        self.dropout = nn.Dropout(dropout)

    def forward(self, buckets: Tensor) -> Tensor:
        buckets = buckets.flatten(1)
        present = self.dropout((buckets != NO_NGRAM).float())
        return self.table(buckets.clamp(min=0), per_sample_weights=present)
