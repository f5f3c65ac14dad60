"""The transformer paths, on tiny models built from a config."""

import pickle

import numpy as np
import pytest
import torch
import transformers

from namebook.models.fine_tuned import Encoder, TextToText

NAMES, LABELS = (
    ["Ann", "Anna", "Olé", "Oleg", "Ju", "Jun"] * 8,
    ["A", "A", "AB", "AB", "CD", "CD"] * 8,
)
QUICK = {"epochs": 30, "batch_size": 16, "learning_rate": 0.005}
SIZES = {
    "hidden_size": 16,
    "intermediate_size": 16,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "initializer_range": 0.2,  # so small a model barely starts from the usual 0.02
    "hidden_dropout_prob": 0.0,
    "attention_probs_dropout_prob": 0.0,
}


def tiny(kind):
    if kind == "bert":
        pieces = [
            "[PAD]",
            "[UNK]",
            "[CLS]",
            "[SEP]",
            "[MASK]",
            "ann",
            "ole",
            "ju",
            "##a",
            "##g",
            "##n",
        ]
        tokeniser = transformers.BertTokenizer({piece: n for n, piece in enumerate(pieces)})
        return transformers.BertModel(transformers.BertConfig(vocab_size=11, **SIZES)), tokeniser
    if kind == "canine":
        config = transformers.CanineConfig(
            num_hash_buckets=256, max_position_embeddings=256, **SIZES
        )
        return transformers.CanineModel(config), transformers.CanineTokenizer()
    config = transformers.T5Config(
        vocab_size=384,
        d_model=32,
        d_kv=8,
        d_ff=32,
        num_layers=1,
        num_heads=2,
        dropout_rate=0.0,
        decoder_start_token_id=0,
    )
    return transformers.T5ForConditionalGeneration(config), transformers.ByT5Tokenizer()


@pytest.fixture(scope="module")
def checkpoints(tmp_path_factory):
    folders = {kind: str(tmp_path_factory.mktemp(kind)) for kind in ("bert", "canine", "byt5")}
    torch.manual_seed(0)
    for kind, folder in folders.items():
        for part in tiny(kind):
            part.save_pretrained(folder)
    return folders


@pytest.mark.parametrize(
    ("family", "kind"), [(Encoder, "bert"), (Encoder, "canine"), (TextToText, "byt5")]
)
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
