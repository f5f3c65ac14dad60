"""Names in, from whatever holds them, and columns of text out, all without a Python loop.

pandas is imported where it is used, as the command starts sooner without it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa

from namebook.compiled import kernel
from namebook.text import Spelling, spell

if TYPE_CHECKING:
    import pandas as pd

BATCH = 8_192  # names worked on at once, which bounds the memory and keeps it in the cache

Inputs = str | Iterable[Any]


def spelt_batches(names: Inputs) -> Iterator[Spelling]:
    """At least one batch, so that no names still give results of the right shape."""
    names = one_column(names)
    if not isinstance(names, list | pa.Array | pa.ChunkedArray):
        names = _from_pandas(names)
    if isinstance(names, pa.Array | pa.ChunkedArray):
        yield from (_spell_arrow(batch) for batch in _slices(names))
    elif isinstance(names, list | np.ndarray):
        yield from (_spell_anything(batch) for batch in _slices(names))
    else:
        remaining = iter(names)
        yield _spell_anything(list(islice(remaining, BATCH)))
        while batch := list(islice(remaining, BATCH)):
            yield _spell_anything(batch)


def one_column(names: Any) -> Any:
    """A lone name is a batch of one, and a table of one column is that column."""
    if getattr(names, "ndim", 1) == 2 and names.shape[1] == 1:
        return names.iloc[:, 0] if hasattr(names, "iloc") else names[:, 0]
    if isinstance(names, bytes | dict | pa.Table) or getattr(names, "ndim", 1) > 1:
        raise TypeError("Expected a name, or a list or one column of names, as text.")
    return [names] if isinstance(names, str) or not isinstance(names, Iterable) else names


def word_list(words: Sequence[str] | np.ndarray) -> pa.Array:
    """The words, and then a missing one."""
    is_typed = isinstance(words, np.ndarray) and words.dtype.kind in "bif"  # a user's own labels
    listed = pa.array(words) if is_typed else pa.array(list(words), pa.large_string())
    return pa.concat_arrays([listed, pa.nulls(1, listed.type)])


def words_at(words: pa.Array, places: np.ndarray) -> pa.Array:
    """Of a `word_list`: `words[place]` in each row, and nothing where the place is -1."""
    if len(places) == 1:
        return words.slice(places[0] % len(words), 1)
    return words.take(places % len(words))


def as_frame(columns: dict[str, pa.ChunkedArray | np.ndarray], names: Any) -> "pd.DataFrame":
    """With the index of `names`, if that is a Series."""
    import pandas as pd

    text = _text_type()
    arrays = [
        each
        if isinstance(each, np.ndarray)
        else pd.arrays.ArrowStringArray(each, dtype=text)
        if text and each.type == pa.large_string()
        else each.to_numpy()
        for each in columns.values()
    ]
    index = names.index if isinstance(names, pd.Series) else pd.RangeIndex(len(arrays[0]))
    # The public constructor checks so much that it would take most of a short call's time.
    return pd.DataFrame._from_arrays(
        arrays, _header(*columns).view(), index, verify_integrity=False
    )


def text_column(names: Spelling) -> pa.Array:
    encoded, offsets = _utf8(names.points, names.bounds)
    return pa.LargeStringArray.from_buffers(len(names), *map(pa.py_buffer, (offsets, encoded)))


@cache
def _text_type() -> Any:
    """How pandas itself holds text: as Arrow strings, or before pandas 3 as objects (None)."""
    import pandas as pd

    found = pd.Series([""]).dtype
    return found if getattr(found, "storage", None) == "pyarrow" else None


@cache
def _header(*names: str) -> "pd.Index":
    import pandas as pd

    return pd.Index(names)


def _from_pandas(names: Any) -> Any:
    """The array that a Series or an Index holds. Anything else stays as it is."""
    import pandas as pd

    names = names.array if isinstance(names, pd.Series | pd.Index) else names
    if isinstance(names, pd.arrays.ArrowExtensionArray):
        return pa.array(names)
    return (
        np.asarray(names, object) if isinstance(names, pd.api.extensions.ExtensionArray) else names
    )


def _slices(column: Any) -> Iterator[Any]:
    return (column[start : start + BATCH] for start in range(0, max(len(column), 1), BATCH))


def _spell_arrow(batch: pa.Array | pa.ChunkedArray) -> Spelling:
    if not len(batch):
        return Spelling(np.zeros(0, np.uint32), np.zeros(1, np.int64))
    if batch.type not in (pa.string(), pa.large_string()):
        return _spell_anything(batch.to_pylist())
    batch = batch.combine_chunks() if isinstance(batch, pa.ChunkedArray) else batch
    batch = batch.fill_null("").cast(pa.large_string())
    offsets = np.frombuffer(batch.buffers()[1], np.int64)[batch.offset :][: len(batch) + 1]
    return Spelling(*_from_utf8(np.frombuffer(batch.buffers()[2] or b"", np.uint8), offsets))


def _spell_anything(batch: Any) -> Spelling:
    try:
        return spell(batch)
    except (TypeError, ValueError):
        return spell([_as_text(item) for item in batch])


def _as_text(item: Any) -> str:
    import pandas as pd

    if isinstance(item, str):
        return item.replace("\0", " ").encode(errors="replace").decode()
    if isinstance(item, Iterable):
        raise TypeError(f"Expected each name to be text, not {type(item).__name__}.")
    return "" if pd.isna(item) else "0"  # a number or a date has no letters


@kernel(nogil=True)
def _from_utf8(encoded: np.ndarray, offsets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    points, bounds = np.zeros(offsets[-1] - offsets[0], np.uint32), np.zeros(len(offsets), np.int64)
    size = 0
    for name in range(len(offsets) - 1):
        for byte in encoded[offsets[name] : offsets[name + 1]]:
            if byte >> 6 == 2 and size:
                points[size - 1] = (points[size - 1] << 6 | byte & 63) % 0x110000
            else:
                lead = 127 if byte < 128 else 31 if byte < 224 else 15 if byte < 240 else 7
                points[size] = byte & lead if byte else 32
                size += 1
        bounds[name + 1] = size
    return points[:size], bounds


@kernel(nogil=True)
def _utf8(points: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    encoded, offsets, size = np.empty(4 * len(points), np.uint8), np.zeros(len(bounds), np.int64), 0
    for name in range(len(bounds) - 1):
        for point in points[bounds[name] : bounds[name + 1]]:
            more = np.int64(point >= 0x80) + (point >= 0x800) + (point >= 0x10000)
            encoded[size] = (0xFF80 >> more & 255 if more else 0) | point >> 6 * more
            for at in range(1, more + 1):
                encoded[size + at] = 128 | point >> 6 * (more - at) & 63
            size += more + 1
        offsets[name + 1] = size
    return encoded[:size].copy(), offsets
