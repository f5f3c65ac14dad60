"""The LSTM that the German study released, moved from its TensorFlow checkpoint into torch."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn

from namebook.german.endings import LETTERS
from namebook.models.alphabet import Alphabet
from namebook.models.letter_networks import LastState
from namebook.models.torch_loop import TorchClassifier
from namebook.text import Names, Spelling, spell

END, HIDDEN = "$", 128
SYMBOLS = LETTERS + END

# The checkpoint is bare floats, with Adam's state between the arrays. For each layer we have
# where its bias starts, where its weights start, and their shape.
FLOATS = 641_675
RECURRENT = [(1_161, 2_697, (159, 512)), (246_921, 248_457, (256, 512))]
OUTPUT = (0, 9, (128, 3))


class ReleasedLSTM(TorchClassifier):
    """Is `read` from the checkpoint, and never trained: like a frozen estimator, it ignores `fit`.

    It reads a word in lower case, and skips any sign that is not one of the study's letters.
    """

    def read(self, checkpoint: Path) -> Self:
        content = checkpoint.read_bytes()
        if len(content) != 4 * FLOATS:
            raise ValueError(f"{checkpoint.name} is not the checkpoint of the study's LSTM.")
        self.checksum_ = hashlib.sha256(content).hexdigest()
        self.classes_ = np.array(["f", "m", "n"])
        with torch.random.fork_rng():
            self.network_ = self._network()
        self.network_.load_state_dict(_torch_state(np.frombuffer(content, "<f4")))
        return self

    def fit(self, names: Names, labels: Iterable[Any], *_: Any, **__: Any) -> Self:
        return self

    def __sklearn_clone__(self) -> Self:
        return self

    def starts_from(self) -> str:
        """What a stored run is keyed on, in place of settings."""
        return self.checksum_

    def _tokens(self, names: Spelling) -> Spelling:
        lower = (unicodedata.normalize("NFC", word).lower() for word in names.tolist())
        words = spell(re.sub(f"[^{LETTERS}]", "", word) + END for word in lower)
        return Spelling(Alphabet(SYMBOLS).columns(words.points), words.bounds)

    def _network(self) -> nn.Module:
        cells = LastState("LSTM", len(SYMBOLS), HIDDEN, layers=len(RECURRENT), dropout=0)
        return nn.Sequential(cells, nn.Linear(HIDDEN, len(self.classes_)))

    def _logits(self, tokens: Tensor) -> Tensor:
        return self.network_(nn.functional.one_hot(tokens, len(SYMBOLS)).float())


def _torch_state(floats: np.ndarray) -> dict[str, Tensor]:
    bias, weights = _layer(floats, *OUTPUT)
    f_m_n = [1, 0, 2]  # the study has m, f, n
    state = {"1.weight": weights[f_m_n], "1.bias": bias[f_m_n]}

    # TensorFlow stacks the gates as input, candidate, forget, output. Torch swaps the middle two.
    gates = np.arange(4 * HIDDEN).reshape(4, HIDDEN)[[0, 2, 1, 3]].ravel()
    forget_bias = np.repeat([0, 1, 0, 0], HIDDEN)  # TensorFlow adds it as it runs
    for depth, place in enumerate(RECURRENT):
        bias, weights = _layer(floats, *place)
        state[f"0.cells.weight_ih_l{depth}"] = weights[gates, :-HIDDEN]
        state[f"0.cells.weight_hh_l{depth}"] = weights[gates, -HIDDEN:]
        state[f"0.cells.bias_ih_l{depth}"] = bias[gates]
        state[f"0.cells.bias_hh_l{depth}"] = forget_bias
    return {name: torch.tensor(array, dtype=torch.float32) for name, array in state.items()}


def _layer(
    floats: np.ndarray, bias_at: int, weights_at: int, shape: tuple[int, int]
) -> tuple[np.ndarray, np.ndarray]:
    """The bias, and the weights with a row for each output."""
    inputs, outputs = shape
    return floats[bias_at:][:outputs], floats[weights_at:][: inputs * outputs].reshape(shape).T
