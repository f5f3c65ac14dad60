"""A network that reads a word's letters beside what the training nouns say about its parts."""

import numpy as np
import torch
from torch import Tensor, nn

from namebook.models.alphabet import Alphabet
from namebook.models.lexicon import KINDS_OF_RELATIVE, RELATIVES, Lexicon
from namebook.models.torch_loop import TorchClassifier, warm_up_and_decay
from namebook.text import Spelling

LETTER_SIZE, EVIDENCE_SIZE = 32, 64


class LexiconNetwork(TorchClassifier):
    """Weighs every cut of a word, and lets the likeliest cuts decide its class.

    A noun with several labels is given as one row for each.
    """

    def __init__(
        self,
        hidden: int = 64,
        dropout: float = 0.2,
        epochs: int = 4,
        batch_size: int = 128,
        learning_rate: float = 0.005,
        seed: int = 0,
    ) -> None:
        self.hidden = hidden
        self.dropout = dropout
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.seed = seed

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.alphabet_ = Alphabet.of(names)
        self.lexicon_ = Lexicon(names.tolist(), targets.tolist(), len(self.classes_))
        super()._fit(names, targets)

    def _tokens(self, names: Spelling) -> Spelling:
        """For each cut, the letter after it and the lexicon's evidence."""
        evidence = [row for word in names.tolist() for row in self.lexicon_.evidence(word)]
        letters = self.alphabet_.columns(np.insert(names.points, names.bounds[1:], 0))
        rows = np.column_stack([letters, np.array(evidence, dtype=np.int32)])
        return Spelling(rows, names.bounds + np.arange(len(names.bounds)))

    def _network(self) -> nn.Module:
        letters = len(self.alphabet_.characters) + 1
        counts = len(self.lexicon_.evidence("")[0]) - RELATIVES
        return CutReader(letters, counts, len(self.classes_), self.hidden, self.dropout)

    def _rate_factor(self, progress: float) -> float:
        return warm_up_and_decay(progress)


class CutReader(nn.Module):
    def __init__(
        self, letters: int, counts: int, classes: int, hidden: int, dropout: float
    ) -> None:
        super().__init__()
        self.classes = classes
        self.letters = nn.Embedding(letters, LETTER_SIZE)
        self.relatives = nn.Embedding(KINDS_OF_RELATIVE + 1, EVIDENCE_SIZE, padding_idx=0)
        self.relatives.weight.data *= 0.1
        self.counts = nn.Linear(2 * counts + 2 * classes, EVIDENCE_SIZE)
        inputs = LETTER_SIZE + EVIDENCE_SIZE
        self.lstm = nn.LSTM(inputs, hidden, batch_first=True, bidirectional=True)
        self.dropout = nn.Dropout(dropout)
        self.verdict = nn.Linear(2 * hidden + EVIDENCE_SIZE, 1 + classes)

    def forward(self, cuts: Tensor) -> Tensor:
        evidence = self._read_evidence(cuts[..., 1:])
        context = self.lstm(torch.cat([self.letters(cuts[..., 0]), evidence], dim=-1))[0]
        verdicts = self.verdict(torch.cat([self.dropout(context), evidence], dim=-1))
        cut = verdicts[..., :1].log_softmax(dim=1)
        label_given_cut = verdicts[..., 1:].log_softmax(dim=-1)
        return torch.logsumexp(cut + label_given_cut, dim=1)

    def _read_evidence(self, evidence: Tensor) -> Tensor:
        relatives, counts = evidence[..., :RELATIVES], evidence[..., RELATIVES:].float()
        votes = counts[..., : 2 * self.classes].unflatten(-1, (2, self.classes))
        shares = (votes / (votes.sum(dim=-1, keepdim=True) + 1)).flatten(-2)
        features = torch.cat([counts.log1p() / 2, counts.sign(), shares], dim=-1)
        return (self.counts(features) + self.relatives(relatives).sum(dim=-2)).relu()
