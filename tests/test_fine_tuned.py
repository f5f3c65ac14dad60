"""The transformer paths, on tiny models built from a config."""

import pickle

import numpy as np
import pytest
import torch
import transformers

from namebook.models.fine_tuned import Encoder, EncoderWithPrior, TextToText

NAMES, LABELS = (
    ["Ann", "Anna", "Olé", "Oleg", "Ju", "Jun"] * 8,
    ["A", "A", "AB", "AB", "CD", "CD"] * 8,
)
QUICK = {"epochs": 30, "batch_size": 16, "learning_rate": 0.005}

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("family", "kind"), [(Encoder, "bert"), (TextToText, "byt5")])
def test_learns_and_scores_any_name(checkpoints, family, kind):
    model = family(checkpoints[kind], **QUICK).fit(NAMES, LABELS)
    assert model.score(NAMES, LABELS) == 1
    odd = ["", "x", "伟" * 500]
    assert model.predict_proba(odd).sum(axis=1) == pytest.approx(1)
    assert model.predict_proba([]).shape == (0, 3)
    assert (pickle.loads(pickle.dumps(model)).predict(NAMES) == LABELS).all()


@pytest.mark.parametrize("pretrained", [True, False])
def test_only_a_pretrained_model_starts_from_the_checkpoint(checkpoints, pretrained):
    model = Encoder(checkpoints["bert"], pretrained, learning_rate=0.0, seed=1).fit(NAMES, LABELS)
    saved = transformers.BertModel.from_pretrained(checkpoints["bert"])
    ours, theirs = (each.get_input_embeddings().weight for each in (model.network_, saved))
    assert torch.equal(ours, theirs) == pretrained


def test_before_it_learns_an_encoder_with_a_prior_states_the_labels_shares(checkpoints):
    model = EncoderWithPrior(checkpoints["bert"], learning_rate=0.0)
    model.fit(NAMES, ["A"] * 36 + ["B"] * 12)
    assert model.predict_proba(["Anna"])[0] == pytest.approx([0.75, 0.25], abs=0.03)


def test_label_scores_against_the_librarys_own_loss(checkpoints):
    model = TextToText(checkpoints["byt5"], batch_size=8, learning_rate=0.01).fit(NAMES, LABELS)
    encode, chances = model.tokeniser_, []
    for label, with_end_mark in [("A", True), ("AB", False), ("CD", False)]:
        target = encode(label, add_special_tokens=with_end_mark, return_tensors="pt").input_ids
        loss = model.network_.eval()(**encode("Anna", return_tensors="pt"), labels=target).loss
        chances.append(np.exp(-loss.item() * target.numel()))
    assert model.predict_proba(["Anna"])[0] == pytest.approx(chances / np.sum(chances), abs=0.02)


def test_it_writes_the_label_as_text(checkpoints):
    model = TextToText(checkpoints["byt5"], **QUICK).fit(NAMES, LABELS)
    assert model.write(NAMES[:6]) == LABELS[:6]
    barely = TextToText(checkpoints["byt5"], learning_rate=0.0).fit(NAMES, LABELS, (NAMES, LABELS))
    assert barely.history_[-1]["written as scored"] == 0
