"""Transformers small enough to train in a test, built from a config."""

import transformers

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
            *"伟强刚丽娜婷晨曦",
        ]
        tokeniser = transformers.BertTokenizer({piece: n for n, piece in enumerate(pieces)})
        return transformers.BertModel(transformers.BertConfig(vocab_size=19, **SIZES)), tokeniser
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
