"""NaNa, the data of name2nat: a million Wikipedia titles, as tables of `name` and `demonym`."""

import io
import pickle
import zipfile
from typing import Any, NamedTuple, NoReturn

import pandas as pd

from namebook.datasets.fetch import fetch


class Nana(NamedTuple):
    """The published split. It is by person, so namesakes can be on both sides."""

    train: pd.DataFrame
    dev: pd.DataFrame
    test: pd.DataFrame


def nana() -> Nana:
    """Train is not published as a file: it is every pair that is in neither dev nor test."""
    with zipfile.ZipFile(fetch("wheels/name2nat.whl")) as wheel:
        demonyms = read_plain_pickle(wheel.read("name2nat/name2nats.pkl"))
    dev, test = _published("dev"), _published("test")
    held = {pair for part in (dev, test) for pair in map(tuple, part.to_numpy().tolist())}
    pairs = ((name, demonym) for name, several in demonyms.items() for demonym in several)
    train = pd.DataFrame([pair for pair in pairs if pair not in held], columns=dev.columns)
    return Nana(train, dev, test)


def read_plain_pickle(content: bytes) -> Any:
    """Only text, numbers and containers: a pickle that names any code is refused."""

    class PlainUnpickler(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> NoReturn:
            raise pickle.UnpicklingError(f"The pickle asks for {module}.{name}.")

    return PlainUnpickler(io.BytesIO(content)).load()


def _published(part: str) -> pd.DataFrame:
    names, demonyms = (
        fetch(f"nana/{part}.{side}").read_text(encoding="utf-8").splitlines()
        for side in ("src", "tgt")
    )
    return pd.DataFrame({"name": names, "demonym": demonyms})
