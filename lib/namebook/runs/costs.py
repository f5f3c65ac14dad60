"""What a trained model costs to use: how fast it answers, and how much room it takes."""

import pickle
import time
from collections.abc import Callable
from typing import Any

SHORTEST_TIMING = 0.1  # seconds


def timed[T](answer: Callable[[list[str]], T], names: list[str]) -> tuple[T, float]:
    """The answers, and how many names a second of processor time gives.

    A quick call is repeated and its best time taken, which leaves out any warming up.
    """
    seconds: list[float] = []
    while sum(seconds[1:]) < SHORTEST_TIMING and min(seconds, default=0) < 10 * SHORTEST_TIMING:
        started = time.process_time()
        answers = answer(names)
        seconds.append(max(time.process_time() - started, 1e-6))
    return answers, len(names) / min(seconds)


def size_in_bytes(model: Any) -> int | None:
    """Of the model pickled, which is about what it takes in memory. None if it can't be pickled."""
    try:
        return len(pickle.dumps(model))
    except (pickle.PicklingError, AttributeError, TypeError):
        return None
