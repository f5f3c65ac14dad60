"""A byte-level network for long training, which is kept from learning its names by heart."""

import torch
from torch import Tensor

from namebook.models.byte_rnn import END, ByteRNN

HIDDEN = 255  # UTF-8 never uses this byte


class RegularisedRNN(ByteRNN):
    """Training hides a share `masking` of the bytes, and shrinks the weights by `weight_decay`."""

    def __init__(
        self,
        cell: str = "GRU",
        embedding: int = 64,
        layers: int = 3,
        hidden: int = 384,
        dropout: float = 0.3,
        masking: float = 0.05,
        weight_decay: float = 0.1,
        epochs: int = 16,
        batch_size: int = 256,
        learning_rate: float = 0.003,
        seed: int = 0,
    ) -> None:
        super().__init__(
            cell, embedding, layers, hidden, dropout, epochs, batch_size, learning_rate, seed
        )
        self.masking = masking
        self.weight_decay = weight_decay

    def _summed_loss(self, tokens: Tensor, targets: Tensor) -> Tensor:
        is_hidden = torch.rand(tokens.shape, device=tokens.device) < self.masking
        masked = tokens.masked_fill(is_hidden & (tokens != END), HIDDEN)
        return super()._summed_loss(masked, targets)

    def _optimiser(self) -> torch.optim.Optimizer:
        weights = self.network_.parameters()
        return torch.optim.AdamW(
            weights, self.learning_rate, weight_decay=self.weight_decay, fused=True
        )
