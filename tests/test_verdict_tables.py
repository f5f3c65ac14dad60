"""Each verdict links to tables of its chapter, and each of its figures stands in one of them."""

import re

import pytest

from tools.chapters import chapters, settings
from tools.pages import Code, parts_of

# A result has a decimal point or a per cent sign. Its own sign is left to the sentence.
FIGURE = re.compile(r"\d+\.\d+|\d+(?=%)")
STUDIES = [chapter for chapter in chapters() if "study" in settings(chapter)]


def shown_by(cell):
    return "\n".join(output.get("data", {}).get("text/markdown", "") for output in cell.outputs)


def missing(text, tables):
    """The figures of `text` that no number in `tables` rounds to."""
    numbers = [float(number) for number in FIGURE.findall(tables)]

    def stands(figure):
        reach = 0.5 * 10 ** -len(figure.partition(".")[2]) + 1e-9
        return any(abs(number - float(figure)) <= reach for number in numbers)

    return [figure for figure in FIGURE.findall(text) if not stands(figure)]


def test_a_figure_may_be_rounded_but_not_invented():
    tables = "| A | 64.6% <small>63.9 to 65.2</small> | −3.25 |"
    assert missing("65% of 24 countries, or 64.6%, 3.2 points less", tables) == []
    assert missing("64.7%, 70% or 1.5 times", tables) == ["64.7", "70", "1.5"]


@pytest.mark.parametrize("chapter", STUDIES, ids=lambda path: path.stem)
def test_every_figure_of_a_verdict_stands_in_a_table_that_it_links_to(chapter):
    cells = [part for part in parts_of(chapter) if isinstance(part, Code)]
    tables = {cell.options.get("label"): shown_by(cell) for cell in cells if cell.is_on_page}
    facts = cells[-1].outputs[0]["metadata"]["text/markdown"]["namebook"]
    departures = re.findall(r"\{#(tbl-[\w-]+)\}", chapter.read_text(encoding="utf-8"))
    tables |= dict.fromkeys(departures, "")  # typed by hand, so they vouch for no figure

    said = [
        (line.rpartition("** ")[2], re.findall(r"@(tbl-[\w-]*\w)", line))
        for line in shown_by(cells[-1]).splitlines()
    ]
    said += [(claim["ours"], claim["tables"]) for claim in facts["claims"]]
    for result in facts["results"]:
        found = (result[part] for part in ("rerun", "best", "lead"))
        figures = " ".join(f"{100 * each['value']:.1f}" for each in found if each)
        said.append((figures, [result["table"]]))
    for text, labels in said:
        assert labels and set(labels) <= tables.keys(), text
        assert missing(text, "\n".join(tables[label] for label in labels)) == [], text
