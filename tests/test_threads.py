"""Work that is shared between threads."""

import itertools
import threading
import time

import pandas as pd
import pytest

import namebook
from namebook import threads
from namebook.predictors import columns
from namebook.predictors.tasks import TASKS
from tests.varied_names import varied_inputs


@pytest.fixture(autouse=True)
def three_threads(monkeypatch):
    monkeypatch.setattr(threads.pa, "cpu_count", lambda: 3)


@pytest.mark.parametrize("size", [0, 1, 2, 3, 20])
def test_results_keep_their_order(size):
    def slow_if_odd(number):
        time.sleep(0.002 * (number % 2))
        return -number

    assert list(threads.in_threads(slow_if_odd, range(size))) == [-each for each in range(size)]


def test_an_endless_input_is_read_only_a_little_ahead_and_no_thread_is_left():
    numbers, before = itertools.count(), threading.active_count()
    results = threads.in_threads(str, numbers)
    assert list(itertools.islice(results, 10))[-1] == "9"
    results.close()
    assert next(numbers) < 20 and threading.active_count() == before


def test_a_workers_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(threads.in_threads(lambda number: 1 / (number - 5), range(9)))


@pytest.mark.parametrize("task", TASKS)
def test_many_batches_at_once_give_the_answers_of_one(task, monkeypatch):
    model, names = namebook.load(task), varied_inputs(task)
    whole = model.annotate(names, top=2)
    monkeypatch.setattr(columns, "BATCH", 100)
    pd.testing.assert_frame_equal(model.annotate(names, top=2), whole, atol=1e-4)
