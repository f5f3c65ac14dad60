"""Each predictor beside fastText, through each call, on one core and on two."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import pyarrow as pa
from threadpoolctl import threadpool_limits

import namebook
from namebook.report.phrases import count
from tools.bench import chinese_gender, german_gender, name_gender, origins
from tools.bench.messy import messy
from tools.bench.record import Tables
from tools.bench.timing import MILLION, Race, fastest


def races() -> list[Race]:
    return chinese_gender.races() + german_gender.races() + origins.races() + name_gender.races()


def tables(entered: list[Race]) -> Tables:
    return {
        "fasttext": [against_fasttext(race) for race in entered],
        "cores": [on_two_cores(race) for race in entered],
        "calls": [by_call(race) for race in entered],
        "accuracy": [lead for race in entered for lead in race.leads],
    }


@contextmanager
def threads(most: int) -> Iterator[None]:
    """What `OMP_NUM_THREADS` would do."""
    before = pa.cpu_count()
    pa.set_cpu_count(most)
    with threadpool_limits(most):
        yield
    pa.set_cpu_count(before)


def against_fasttext(race: Race) -> dict[str, str]:
    predict, untidy = namebook.load(race.task).predict, messy(race.names, race.forms)
    with threads(1):
        ours, theirs = fastest(race.names, predict, race.peer)
        messy_ours, messy_theirs = fastest(untidy, predict, race.peer)
    return {
        "Names": race.title,
        "Batch": count(len(race.names)),
        "fastText, µs": f"{theirs / len(race.names) * 1e6:.2f}",
        "Ours, µs": f"{ours / len(race.names) * 1e6:.2f}",
        "Times as fast": f"{theirs / ours:.1f}",
        "The same, messy": f"{messy_theirs / messy_ours:.1f}",
    }


def on_two_cores(race: Race) -> dict[str, str]:
    model, row = namebook.load(race.task), {"Names": race.title}
    names = np.resize(np.array(race.names, object), MILLION).tolist()
    for call in (model.predict, model.annotate):
        with threads(1):
            (one,) = fastest(names, call)
        with threads(2):
            (two,) = fastest(names, call)
        row[f"`{call.__name__}`, s"] = f"{two:.2f}"
        row[f"Gain of `{call.__name__}`"] = f"{one / two:.1f}"
    return row


def by_call(race: Race) -> dict[str, str]:
    model = namebook.load(race.task)
    calls: list[Any] = [race.peer, model.predict, model.annotate]
    of_one, of_many = (
        fastest(race.names[:1], *calls),
        fastest(race.names[:1000], *calls, model.shares),
    )
    titles = ["fastText", "`predict`", "`annotate`", "`shares`"]
    pairs = [
        f"{one * 1e3:.3f}; {many * 1e3:.1f}" for one, many in zip(of_one, of_many, strict=False)
    ]
    return {"Names": race.title} | dict(
        zip(titles, [*pairs, f"–; {of_many[-1] * 1e3:.0f}"], strict=True)
    )
