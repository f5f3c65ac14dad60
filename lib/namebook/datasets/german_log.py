"""The training log that the German study released with its LSTM."""

import re

import pandas as pd

from namebook.datasets.fetch import fetch


def released_log() -> pd.Series:
    """The accuracy on the study's dev nouns after each epoch."""
    text = fetch("deep-german/lstm_log.txt").read_text(encoding="utf-8")
    errors = re.findall(r"^Epoch +(\d+): +error ([\d.]+)%", text, re.MULTILINE)
    accuracies = {int(epoch): 1 - float(error) / 100 for epoch, error in errors}
    return pd.Series(accuracies).rename_axis("Epoch")
