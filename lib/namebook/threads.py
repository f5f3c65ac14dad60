"""Work on several batches at once. Kernels, NumPy and Arrow all let go of Python's lock."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from threading import current_thread

import pyarrow as pa

MOST_THREADS = 8  # more would only wait for the one that reads, and each holds a batch
WORKER = "namebook-worker"


def in_threads[Item, Done](work: Callable[[Item], Done], items: Iterable[Item]) -> Iterator[Done]:
    """As `map`. It reads only a few items ahead, and `OMP_NUM_THREADS` limits the threads."""
    threads, items = min(pa.cpu_count(), MOST_THREADS), iter(items)
    is_alone = threads == 1 or current_thread().name.startswith(WORKER)
    # The first item is done here: it may be the only one, and Ctrl-C must reach the compiler.
    yield from map(work, islice(items, None if is_alone else 1))
    if not (second := list(islice(items, 1))):
        return
    with ThreadPoolExecutor(threads, WORKER) as pool:
        waiting = deque([pool.submit(work, *second)])
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > threads + 1:
                yield waiting.popleft().result()
    yield from (each.result() for each in waiting)
