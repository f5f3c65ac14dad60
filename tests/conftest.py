import numpy as np
import pandas as pd
import pytest


@pytest.fixture
def random_names():
    """Makes seeded strings from a few characters, one of them beyond the basic plane."""

    def make(size, seed=0, letters="王李欧阳文静伟丽𠮷a", shortest=0, longest=5):
        rng = np.random.default_rng(seed)
        lengths = rng.integers(shortest, longest + 1, size)
        return ["".join(rng.choice(list(letters), length)) for length in lengths]

    return make


@pytest.fixture
def corpus(random_names):
    given = random_names(600, shortest=1, longest=3)
    gender = np.random.default_rng(1).choice(["M", "F"], len(given))
    names = pd.DataFrame({"surname": "王", "given": given, "gender": gender})
    return names.assign(full=names.surname + names.given)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """A cache of its own, with no mirror."""
    cache = tmp_path / "cache"
    cache.mkdir()
    monkeypatch.setenv("NAMEBOOK_CACHE", str(cache))
    monkeypatch.delenv("NAMEBOOK_MIRROR", raising=False)
    monkeypatch.delenv("NAMEBOOK_OFFLINE", raising=False)
    return cache


@pytest.fixture(scope="session")
def checkpoints(tmp_path_factory):
    """A folder for each of three tiny transformers."""
    import torch

    from tests.tiny_checkpoints import tiny

    folders = {kind: str(tmp_path_factory.mktemp(kind)) for kind in ("bert", "byt5")}
    torch.manual_seed(0)
    for kind, folder in folders.items():
        for part in tiny(kind):
            part.save_pretrained(folder)
    return folders
