"""Which state of a pretrained model a name stands for, as its makers can change it at any time."""

import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path

import huggingface_hub
import pooch

from namebook.text import digest


def revision_of(checkpoint: str) -> str:
    """A digest of a folder's files. For a model on the hub, its pinned or its latest commit."""
    folder = Path(checkpoint)
    if folder.is_dir():
        found = sorted(file for file in folder.iterdir() if file.is_file())
        return digest({file.name: pooch.file_hash(str(file)) for file in found})
    pins = files(__package__).joinpath("checkpoints.toml").read_text(encoding="utf-8")
    return tomllib.loads(pins).get(checkpoint) or _latest_commit(checkpoint)


@cache  # so that a run's key and its download agree
def _latest_commit(checkpoint: str) -> str:
    """The hub's cache files a download under its commit, and serves it offline too."""
    return Path(huggingface_hub.hf_hub_download(checkpoint, "config.json")).parent.name
