"""Tables that take long to put together, kept in the cache so that each chapter need not."""

import hashlib
from collections.abc import Callable
from functools import cache, wraps
from importlib import metadata

import pandas as pd

from namebook.paths import PACKAGE, cache_folder, edited_since_start, written_whole


def kept(make: Callable[[], pd.DataFrame]) -> Callable[[], pd.DataFrame]:
    """The table is made again after any change to the library, its pins or what is installed."""

    @wraps(make)
    def table() -> pd.DataFrame:
        sources = sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.toml")])
        state = b"\0".join([*(file.read_bytes() for file in sources), _installed()])
        if edited_since_start(sources):  # the code that is running is not the code on disk
            return make()
        folder = cache_folder() / "tables" / f"{make.__module__}.{make.__name__}"
        file = folder / f"{hashlib.sha256(state).hexdigest()[:16]}.parquet"
        if not file.exists():
            with written_whole(file) as partial:
                make().to_parquet(partial)
            for outdated in set(folder.glob("*.parquet")) - {file}:
                outdated.unlink(missing_ok=True)
        return pd.read_parquet(file)

    return table


@cache
def _installed() -> bytes:
    return repr(sorted({(each.name, each.version) for each in metadata.distributions()})).encode()
