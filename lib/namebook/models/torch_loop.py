"""The one training loop of the book's torch models.

A batch holds names of one length, so no network needs padding or masks.
"""

import copy
import math
import sys
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from namebook.models.alphabet import Alphabet
from namebook.models.base import NameClassifier
from namebook.text import Names, Spelling, spell

Rows = tuple[Names, Iterable[Any]]
Report = Callable[[int, dict[str, float]], None]


class TorchClassifier(NameClassifier):
    """A subclass turns names into tokens and builds a network from tokens to class scores."""

    epochs: int
    batch_size: int
    learning_rate: float
    seed: int

    largest_gradient = 1.0
    names_scored_at_once = 512
    trains_in_half_precision = False  # on a processor, where it pays; scoring does without

    def fit(
        self,
        names: Names,
        labels: Iterable[Any],
        dev: Rows | None = None,
        on_epoch: Report | None = None,
    ) -> Self:
        """Keeps the epoch that is most accurate on `dev` names and labels, or else the last.

        `on_epoch` is given each epoch's number and its row of `history_`. It may raise to stop.
        """
        if min(self.epochs, self.batch_size) < 1:
            raise ValueError("epochs and batch_size must be at least 1.")
        super().fit(names, labels)
        tokens, targets = self._rows
        del self._rows
        dev = dev and (spell(dev[0]), np.array(list(dev[1])))
        self.history_: list[dict[str, float]] = []
        best, best_state = -1.0, None
        with torch.random.fork_rng():
            torch.manual_seed(self.seed)
            self.network_ = self._network()
            for loss in self._train(tokens, targets):
                self.history_.append({"loss": loss})
                if dev:
                    accuracy = float(np.mean(self.predict(dev[0]) == dev[1]))
                    self.history_[-1]["dev accuracy"] = accuracy
                    if accuracy > best:
                        best, best_state = accuracy, copy.deepcopy(self.network_.state_dict())
                if on_epoch:
                    on_epoch(len(self.history_), self.history_[-1])
        if best_state:
            self.network_.load_state_dict(best_state)
        self.network_.cpu()
        return self

    def weights(self) -> dict[str, np.ndarray]:
        return {name: value.cpu().numpy() for name, value in self.network_.state_dict().items()}

    def restore(
        self, names: Names, labels: Iterable[Any], weights: Mapping[str, np.ndarray]
    ) -> Self:
        """Become the model that learned these `weights` from these rows, without training."""
        super().fit(names, labels)
        del self._rows
        with torch.random.fork_rng():
            self.network_ = self._network()
        self.network_.load_state_dict({name: torch.tensor(w) for name, w in weights.items()})
        return self

    @abstractmethod
    def _tokens(self, names: Spelling) -> Spelling:
        """Each name as at least one whole number."""

    @abstractmethod
    def _network(self) -> nn.Module:
        """A new network. It is given a row of tokens for each name."""

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self._rows = self._tokens(names), targets

    def _logits(self, tokens: Tensor) -> Tensor:
        return self.network_(tokens)

    def _summed_loss(self, tokens: Tensor, targets: Tensor) -> Tensor:
        return nn.functional.cross_entropy(self._logits(tokens).float(), targets, reduction="sum")

    def _optimiser(self) -> torch.optim.Optimizer:
        return torch.optim.Adam(self.network_.parameters(), self.learning_rate, fused=True)

    def _rate_factor(self, progress: float) -> float:
        """What to multiply the learning rate by, as training goes from 0 to 1."""
        return 1.0

    def _train(self, tokens: Spelling, targets: np.ndarray) -> Iterator[float]:
        """Yields each epoch's mean loss."""
        device = best_device()
        self.device_ = device.type
        network = self.network_.to(device)
        is_halved = self.trains_in_half_precision and device.type == "cpu"
        optimiser = self._optimiser()
        shuffler = np.random.default_rng(self.seed)
        steps = self.epochs * len(batches(tokens, self.batch_size))
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: self._rate_factor(min((step + 0.5) / steps, 1))
        )
        with _progress(type(self).__name__, steps) as progress:
            for _ in range(self.epochs):
                network.train()
                total = torch.zeros((), device=device)
                for rows in batches(tokens, self.batch_size, shuffler):
                    wanted = torch.as_tensor(targets[rows], device=device)
                    with half_precision(device) if is_halved else nullcontext():
                        loss = self._summed_loss(_stacked(tokens, rows, device), wanted)
                    optimiser.zero_grad()
                    (loss / self.batch_size).backward()  # a name in a short batch weighs no more
                    if math.isfinite(self.largest_gradient):
                        nn.utils.clip_grad_norm_(network.parameters(), self.largest_gradient)
                    optimiser.step()
                    schedule.step()
                    total += loss.detach()
                    progress.update()
                yield total.item() / len(targets)

    def _scores(self, names: Spelling) -> np.ndarray:
        tokens, device = self._tokens(names), best_device()
        scores = np.empty((len(names), len(self.classes_)))
        self.network_.to(device).eval()
        with torch.no_grad():
            for rows in batches(tokens, self.names_scored_at_once):
                scores[rows] = self._logits(_stacked(tokens, rows, device)).float().cpu().numpy()
        return scores


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def half_precision(device: torch.device) -> torch.autocast:
    """bfloat16, which about doubles the speed of hardware that has it, and slows any other."""
    if device.type == "cpu":
        is_native = torch.cpu._is_avx512_bf16_supported()
    else:
        is_native = device.type == "cuda" and torch.cuda.is_bf16_supported(False)
    return torch.autocast(device.type, torch.bfloat16, enabled=is_native)


def marked_letters(alphabet: Alphabet, names: Spelling) -> Spelling:
    """Each name's columns in `alphabet`, then an end mark, which is the number after the last."""
    marked = np.insert(alphabet.columns(names.points), names.bounds[1:], symbols(alphabet) - 1)
    return Spelling(marked, names.bounds + np.arange(len(names.bounds)))


def symbols(alphabet: Alphabet) -> int:
    return len(alphabet.characters) + 2  # any other letter, and the end mark


def batches(
    tokens: Spelling, size: int, shuffler: np.random.Generator | None = None
) -> list[np.ndarray]:
    """Every row once, in groups of at most `size` rows of one length."""
    groups = []
    for length in np.unique(tokens.lengths):
        rows = np.flatnonzero(tokens.lengths == length)
        if shuffler:
            shuffler.shuffle(rows)
        groups += np.array_split(rows, math.ceil(len(rows) / size))
    return [groups[at] for at in shuffler.permutation(len(groups))] if shuffler else groups


def warm_up_and_decay(progress: float) -> float:
    """A rate factor that climbs over the first twentieth of training, then falls to zero."""
    return min(progress / 0.05, (1 - progress) / 0.95)


def _stacked(tokens: Spelling, rows: np.ndarray, device: torch.device) -> Tensor:
    places = tokens.bounds[rows, None] + np.arange(tokens.lengths[rows[0]])
    return torch.as_tensor(tokens.points[places].astype(np.int64), device=device)


def _progress(name: str, steps: int) -> tqdm:
    # Stored runs are silent, so a bar reaches a notebook only while it really trains.
    return tqdm(desc=name, total=steps, unit="batch", leave=False, delay=10, file=sys.stderr)
