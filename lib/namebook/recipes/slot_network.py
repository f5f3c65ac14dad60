"""Train the table and the layers of `predictors.slot_network` on made-up people."""

from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd
import torch
from torch import nn

from namebook.cleaning.cells import unescaped
from namebook.cleaning.name_slots import FORMS, SLOTS, read_slots
from namebook.models.word_table import _descend
from namebook.ngrams import sum_rows
from namebook.predictors.engine import engine_weights
from namebook.predictors.slot_network import BLEND, FEMALE, GATES, SHARPNESS
from namebook.predictors.weights_file import Weights
from namebook.text import spell
from namebook.word_ngrams import word_buckets

BATCH = 1_024
LOSSES = torch.tensor([1.0, 0.3, 0.5, 0.3])  # how much each of the four log-odds matters
# It also learns to name each row's country or script. That answer is not shipped, but without it
# the table would learn little about where a surname is from.
GROUP_LOSS = 0.15


class Settings(NamedTuple):
    """The table is rounded in steps of `step` times its standard deviation."""

    width: int = 16
    hidden: int = 48
    longest: int = 4
    bits: int = 20
    passes: int = 1
    dropout: float = 0.3
    table_rate: float = 0.03
    layer_rate: float = 0.004
    step: float = 0.6


class Layers(nn.Module):
    def __init__(self, width: int, hidden: int, groups: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(SLOTS * width, hidden, bias=False)
        self.output = nn.Linear(hidden, BLEND + width)
        self.direct = nn.Linear(SLOTS * width, 1, bias=False)
        self.group = nn.Linear(hidden, groups)
        # A form's bias is a sum over its four facts, so that a rare form learns from common ones.
        self.facts = nn.Parameter(torch.randn(sum(FORMS), hidden) / 10)
        one_hot = product(*(np.eye(size, dtype=np.float32) for size in FORMS))
        self.facts_of_form = torch.tensor(np.array([np.concatenate(each) for each in one_hot]))

    def forward(self, sums: torch.Tensor, forms: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The four log-odds, and a score for each group."""
        hidden = (self.hidden(sums) + self.facts_of_form[forms] @ self.facts).relu()
        outputs = self.output(hidden)
        said = (sums.unflatten(1, (SLOTS, -1)) * outputs[:, None, BLEND:]).sum(dim=2)
        gated = (outputs[:, GATES:BLEND].sigmoid() * said).sum(dim=1, keepdim=True)
        female = outputs[:, FEMALE, None] + gated + self.direct(sums)
        return torch.cat([female, outputs[:, FEMALE + 1 : SHARPNESS]], dim=1), self.group(hidden)


def fit_network(rows: pd.DataFrame, settings: Settings) -> tuple[np.ndarray, Layers]:
    """`rows` are as `made_up_people` gives them. The table learns as that of a `WordTable` does."""
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    layers = Layers(settings.width, settings.hidden, rows["group"].nunique())
    optimiser = torch.optim.Adam(layers.parameters(), fused=True)
    table = np.zeros((2**settings.bits, settings.width), np.float32)
    squares = np.full(len(table), 0.01, np.float32)
    batches = list(_batches(rows))
    order = np.concatenate([rng.permutation(len(batches)) for _ in range(settings.passes)])
    for step, number in enumerate(order):
        slots, forms, wanted, matters, groups = batches[number]
        slowing = min(1, 2 * (1 - step / len(order)))
        buckets, bounds = word_buckets(slots, settings.longest, settings.bits)
        is_shown = rng.random(len(buckets), np.float32) >= settings.dropout
        buckets, bounds = buckets[:, 0].compress(is_shown), np.append(0, is_shown.cumsum())[bounds]
        shown = sum_rows(table, buckets, bounds) / (1 - settings.dropout)
        sums = torch.from_numpy(shown).requires_grad_()
        odds, by_group = layers(sums.view(len(forms), -1), forms)
        loss = nn.BCEWithLogitsLoss(matters, reduction="sum")(odds, wanted)
        loss += GROUP_LOSS * nn.CrossEntropyLoss(ignore_index=-1, reduction="sum")(by_group, groups)
        optimiser.zero_grad()
        loss.backward()
        optimiser.param_groups[0]["lr"] = settings.layer_rate * slowing
        optimiser.step()
        slopes, rate = np.asarray(sums.grad), settings.table_rate * slowing
        _descend(table, squares, buckets, bounds, slopes, rate)
    return table, layers


def network_weights(table: np.ndarray, layers: Layers, settings: Settings) -> Weights:
    """Not yet calibrated: the output for `SHARPNESS` is zero."""
    step = settings.step * float(table.std())
    rounded = dict(engine_weights(table, np.eye(settings.width), settings.longest, step))
    scale = rounded.pop("projection").diagonal()
    learned = {name: each.detach().numpy().T.copy() for name, each in layers.named_parameters()}
    by_output = np.concatenate([np.arange(BLEND) != SHARPNESS, scale], dtype=np.float32)
    return rounded | {
        "by_word": np.array(True),
        "hidden": learned["hidden.weight"] * np.tile(scale, SLOTS)[:, None],
        "direct": learned["direct.weight"][:, 0] * np.tile(scale, SLOTS),
        "form_bias": layers.facts_of_form.numpy() @ learned["facts"].T,
        "output": learned["output.weight"] * by_output,
        "output_bias": learned["output.bias"] * by_output,
    }


def _batches(rows: pd.DataFrame) -> list[tuple]:
    """Each has names in slots, their forms, the four answers, how much each matters, and groups."""
    is_name = rows["gender"].notna()
    answers = [rows["gender"] == "F", rows["is_chinese"], ~rows["has_given"], ~is_name]
    wanted = torch.tensor(np.column_stack(answers), dtype=torch.float32)
    matters = LOSSES * torch.tensor(np.column_stack([is_name, *[np.ones(len(rows), bool)] * 3]))
    groups = torch.tensor(pd.factorize(rows["group"], sort=True)[0])
    names, found = rows["name"].tolist(), []
    for start in range(0, len(rows), BATCH):
        part = slice(start, start + BATCH)
        read = read_slots(unescaped(spell(names[part])))
        forms = torch.from_numpy(read.forms)
        found.append((read.slots, forms, wanted[part], matters[part], groups[part]))
    return found
