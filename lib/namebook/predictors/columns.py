"""Names in, from whatever holds them, and columns of text out, all without a Python loop."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from namebook.compiled import kernel
from namebook.text import Spelling, spell

BATCH = 8_192  # names worked on at once, which bounds the memory and keeps it in the cache
TEXT = pd.Series([""]).dtype

Inputs = str | Iterable[Any]


def spelt_batches(names: Inputs) -> Iterator[Spelling]:
    """At least one batch, so that no names still give results of the right shape."""
    names = one_column(names)
    if isinstance(names, pd.Series | pd.Index):
        names = names.array
    if isinstance(names, pd.arrays.ArrowExtensionArray):
        names = pa.array(names)
    if isinstance(names, pa.Array | pa.ChunkedArray):
        yield from (_spell_arrow(batch) for batch in _slices(names))
    elif isinstance(names, list | np.ndarray | pd.api.extensions.ExtensionArray):
        yield from (_spell_anything(batch) for batch in _slices(names))
    else:
        remaining = iter(names)
        yield _spell_anything(list(islice(remaining, BATCH)))
        while batch := list(islice(remaining, BATCH)):
            yield _spell_anything(batch)


def one_column(names: Any) -> Any:
    """A lone name is a batch of one, and a table of one column is that column."""
    if getattr(names, "ndim", 1) == 2 and names.shape[1] == 1:
        return names.iloc[:, 0] if isinstance(names, pd.DataFrame) else names[:, 0]
    if isinstance(names, bytes | dict | pa.Table) or getattr(names, "ndim", 1) > 1:
        raise TypeError("Expected a name, or a list or one column of names, as text.")
    return [names] if isinstance(names, str) or not isinstance(names, Iterable) else names


def for_pandas(column: pa.ChunkedArray) -> Any:
    """Text as pandas itself would hold it: as Arrow strings, or before pandas 3 as objects."""
    if column.type == pa.large_string() and isinstance(TEXT, pd.StringDtype):
        return pd.array(column, TEXT)
    return column.to_numpy()


def words_at(words: Sequence[str] | np.ndarray, places: np.ndarray) -> pa.Array:
    """`words[place]` in each row, and nothing where the place is -1."""
    is_typed = isinstance(words, np.ndarray) and words.dtype.kind in "bif"  # a user's own labels
    listed = pa.array(words) if is_typed else pa.array(list(words), pa.large_string())
    return listed.take(pa.array(places, mask=places < 0))


def text_column(names: Spelling) -> pa.Array:
    encoded, offsets = _utf8(names.points, names.bounds)
    return pa.LargeStringArray.from_buffers(len(names), *map(pa.py_buffer, (offsets, encoded)))


def _slices(column: Any) -> Iterator[Any]:
    return (column[start : start + BATCH] for start in range(0, max(len(column), 1), BATCH))


def _spell_arrow(batch: pa.Array | pa.ChunkedArray) -> Spelling:
    if not len(batch) or batch.type not in (pa.string(), pa.large_string()):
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
            more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000)
            encoded[size] = (0xFF80 >> more & 255 if more else 0) | point >> 6 * more
            for at in range(1, more + 1):
                encoded[size + at] = 128 | point >> 6 * (more - at) & 63
            size += more + 1
        offsets[name + 1] = size
    return encoded[:size].copy(), offsets
