"""Transformers from the Hugging Face hub, or from a folder, fine-tuned on the shared loop."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
import torch
import transformers
from torch import Tensor, nn

from namebook.models.checkpoints import revision_of
from namebook.models.torch_loop import (
    Report,
    Rows,
    TorchClassifier,
    half_precision,
    warm_up_and_decay,
)
from namebook.text import Names, Spelling, as_list

MOST_TOKENS = 128


class FineTuned(TorchClassifier):
    """Without `pretrained`, only the checkpoint's shape and tokeniser are used."""

    head: Any
    names_scored_at_once = 128

    def __init__(
        self,
        checkpoint: str,
        pretrained: bool = True,
        epochs: int = 1,
        batch_size: int = 64,
        learning_rate: float = 1e-4,
        seed: int = 0,
    ) -> None:
        self.checkpoint = checkpoint
        self.pretrained = pretrained
        self.epochs = epochs
        self.batch_size = batch_size
        self.learning_rate = learning_rate
        self.seed = seed

    def starts_from(self) -> str:
        return revision_of(self.checkpoint)

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        transformers.logging.set_verbosity_error()  # a new output layer is no news
        transformers.logging.disable_progress_bar()
        self.tokeniser_ = self._from_checkpoint(transformers.AutoTokenizer)
        super()._fit(names, targets)

    def _tokens(self, names: Spelling) -> Spelling:
        rows = self._encode([name.ljust(2) for name in names.tolist()])  # some need four tokens
        tokens = np.array([token for row in rows for token in row], dtype=np.int64)
        return Spelling(tokens, np.cumsum([0, *map(len, rows)]))

    def _encode(self, texts: list[str]) -> list[list[int]]:
        if not texts:
            return []
        return self.tokeniser_(texts, truncation=True, max_length=MOST_TOKENS)["input_ids"]

    def _load(self, **settings: Any) -> nn.Module:
        if self.pretrained:
            return self._from_checkpoint(self.head, dtype=torch.float32, **settings)
        return self.head.from_config(self._from_checkpoint(transformers.AutoConfig, **settings))

    def _from_checkpoint(self, part: Any, **settings: Any) -> Any:
        return part.from_pretrained(self.checkpoint, revision=self.starts_from(), **settings)

    def _optimiser(self) -> torch.optim.Optimizer:
        return torch.optim.AdamW(self.network_.parameters(), self.learning_rate, fused=True)

    def _rate_factor(self, progress: float) -> float:
        return warm_up_and_decay(progress)


class Encoder(FineTuned):
    """BERT or one of its kind, with a new output layer on its first token."""

    head = transformers.AutoModelForSequenceClassification

    def _network(self) -> nn.Module:
        return self._load(num_labels=len(self.classes_))

    def _logits(self, tokens: Tensor) -> Tensor:
        with half_precision(tokens.device):
            return self.network_(input_ids=tokens).logits.float()


class EncoderWithPrior(Encoder):
    """Each label's log share is added to its score, so that short training is not spent on it."""

    def _fit(self, names: Spelling, targets: np.ndarray) -> None:
        self.prior_ = torch.tensor(np.log(np.bincount(targets) / len(targets), dtype=np.float32))
        super()._fit(names, targets)

    def _logits(self, tokens: Tensor) -> Tensor:
        return super()._logits(tokens) + self.prior_.to(tokens.device)


class TextToText(FineTuned):
    """T5 or ByT5, taught to write the label. A label's score is the chance that it writes it."""

    head = transformers.AutoModelForSeq2SeqLM

    def fit(
        self,
        names: Names,
        labels: Iterable[Any],
        dev: Rows | None = None,
        on_epoch: Report | None = None,
    ) -> Self:
        """Given `dev`, `history_` ends with how often it freely writes its top-scoring label."""
        dev = dev and (as_list(dev[0]), list(dev[1]))
        super().fit(names, labels, dev, on_epoch)
        if dev:
            is_same = self.predict(dev[0]).astype(str) == self.write(dev[0])
            self.history_[-1]["written as scored"] = float(is_same.mean())
        return self

    def write(self, names: Names) -> list[str]:
        """The text that it writes when left to itself, which need not be a label."""
        names, texts = as_list(names), []
        longest = max(map(len, self.targets_))
        for start in range(0, len(names), self.names_scored_at_once):
            batch = [name.ljust(2) for name in names[start : start + self.names_scored_at_once]]
            inputs = self.tokeniser_(
                batch, padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt"
            )
            network: Any = self.network_.eval()
            written = network.generate(**inputs.to(network.device), max_new_tokens=longest)
            texts += self.tokeniser_.batch_decode(written, skip_special_tokens=True)
        return texts

    def _network(self) -> nn.Module:
        self.targets_ = self._encode(self.classes_.astype(str).tolist())
        return self._load()

    def _summed_loss(self, tokens: Tensor, targets: Tensor) -> Tensor:
        wanted = _padded([self.targets_[at] for at in targets.tolist()], -100, tokens.device)
        with half_precision(tokens.device):
            mean = self.network_(input_ids=tokens, labels=wanted).loss
        return mean * (wanted >= 0).sum()

    def _logits(self, tokens: Tensor) -> Tensor:
        """Labels that begin alike share a pass through the decoder."""
        network: Any = self.network_
        labels = _distinguishing(self.targets_)
        starts = sorted({label[:-1] for label in labels})
        first = network.config.decoder_start_token_id
        scores = tokens.new_zeros((len(tokens), len(labels)), dtype=torch.float32)
        with half_precision(tokens.device):
            encoded = network.get_encoder()(input_ids=tokens)
            for start in starts:
                shown = tokens.new_tensor([first, *start]).expand(len(tokens), -1)
                logits = network(encoder_outputs=encoded, decoder_input_ids=shown).logits
                logs = logits.float().log_softmax(dim=-1)
                for column, label in enumerate(labels):
                    if label[:-1] == start:
                        scores[:, column] = logs[:, range(len(label)), label].sum(dim=1)
        return scores


def _distinguishing(targets: list[list[int]]) -> list[tuple[int, ...]]:
    """Each label's tokens, without the end mark unless another label goes on from there."""
    return [
        tuple(own if sum(other[: len(own) - 1] == own[:-1] for other in targets) > 1 else own[:-1])
        for own in targets
    ]


def _padded(rows: list[list[int]], filler: int, device: torch.device) -> Tensor:
    longest = max(map(len, rows))
    return torch.tensor([row + [filler] * (longest - len(row)) for row in rows], device=device)
