"""Escapes and placeholders, which every predictor reads alike."""

import unicodedata

import pytest

import namebook
from namebook.cleaning.cells import unescaped
from namebook.predictors.tasks import TASKS
from namebook.text import spell

ESCAPED = {
    r"Kov{\v{r}}{\'i}k, Jan": "Kovřík, Jan",
    r"M\"uller M{\"u}ller M\"{u}ller": "Müller Müller Müller",
    r"Mart\'{\i}nez Garc{\'\i}a": "Martínez García",
    r"Fran\c cois Erd\H{o}s {\L}ukasz Stra\ss e {\AA}berg": "François Erdős Łukasz Straße Åberg",
    r"\textsc{Nowak}": "Nowak",
    r"O\'Brien": "O'Brien",
    "M&uuml;ller M&#252;ller M&#xFC;ller M&amp;uuml;ller": "Müller Müller Müller Müller",
    "Smith & Jones": "Smith & Jones",
    "": "",
}


def test_escapes():
    found = unescaped(spell(ESCAPED)).tolist()
    assert [unicodedata.normalize("NFC", name) for name in found] == list(ESCAPED.values())


@pytest.mark.parametrize("task", TASKS)
def test_a_placeholder_gets_no_label(task):
    rows = namebook.load(task).annotate(["NA", "N/A", " NULL ", "NaN", "#REF!", "Na", "Nan"])
    assert rows.status[:5].eq("placeholder").all() and rows.label.notna().tolist()[4:] == [0, 1, 1]
