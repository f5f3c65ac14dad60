"""A chapter in a reader's hands: checks that name their sentence, and no stale number unmarked."""

import pytest
from IPython.core.interactiveshell import InteractiveShell

from namebook.report import soften_checks, the_text_says
from namebook.report.freshness import Freshness


class Notebook:
    """Runs cells as Jupyter does, and keeps what each display shows now."""

    def __init__(self, shell):
        self.shell, self.displays = shell, {}

    def publish(self, data, transient=None, update=False, **_):
        place = (transient or {}).get("display_id") or len(self.displays)
        if place in self.displays or not update:
            self.displays[place] = data.get("text/markdown") or data["text/html"]

    def run(self, source, cell=None):
        result = self.shell.run_cell(source, cell_id=cell)
        return result.error_in_exec or result.error_before_exec

    @property
    def shown(self):
        return list(self.displays.values())


@pytest.fixture
def notebook(monkeypatch, tmp_path):
    monkeypatch.delenv("NAMEBOOK_CHECKS", raising=False)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = Notebook(InteractiveShell.instance())
    notebook.shell.display_formatter.active_types = notebook.shell.display_formatter.format_types
    monkeypatch.setattr(notebook.shell.display_pub, "publish", notebook.publish)
    assert not notebook.run("%load_ext namebook.report.reader\nfrom namebook.report import *")
    yield notebook
    InteractiveShell.clear_instance()


def test_a_failed_check_names_its_sentence_and_the_notebook_goes_on(notebook):
    assert not notebook.run("with the_text_says('k is five'):\n    assert 4 == 5\nafter = True")
    assert not notebook.run("with the_text_says('GRU wins'):\n    assert {}['GRU']")
    assert not notebook.run("with the_text_says('all is well'):\n    assert after")
    untrue, unknown = notebook.shown
    assert "No longer true" in untrue and "k is five" in untrue
    assert "Not checked" in unknown and "GRU wins" in unknown


def test_in_the_build_it_fails_unless_the_corpus_was_switched(monkeypatch):
    def check():
        with the_text_says("k is five"):
            assert not "true"

    monkeypatch.setenv("NAMEBOOK_CHECKS", "strict")
    soften_checks(when=False)
    with pytest.raises(AssertionError, match="k is five"):
        check()
    soften_checks(when=True)
    check()


@pytest.mark.parametrize("cell", ["%%aside\ngone", "%%text\nIt is {{ gone }}."])
def test_hidden_work_that_breaks_stops_only_the_build(notebook, monkeypatch, cell):
    assert not notebook.run(cell)
    assert "Not worked out" in notebook.shown[0]
    monkeypatch.setenv("NAMEBOOK_CHECKS", "strict")
    assert isinstance(notebook.run(cell), NameError)


def test_text_holds_the_readers_own_numbers(notebook):
    notebook.run("%%aside What for\nshares = {'a': 0.5}\nname = '*x*'")
    notebook.run("%%text\n{{ percent(shares['a']) }} of {{ name }}, and $x_{i}$.")
    assert notebook.shown == ["50.0% of \\*x\\*, and $x_{i}$.\n"]


def test_an_edit_marks_the_text_and_the_findings_below_it(notebook):
    cells = {
        "top": "%verdicts",
        "setting": "k = 5",
        "work": "double = 2 * k",
        "text": "%%text\nTwice is {{ double }}.",
        "last": "%%aside\nconclusions({'Twice': str(double)})",
    }
    for cell, source in cells.items():
        notebook.run(source, cell)
    assert notebook.shown == ["- **Twice** 10", "Twice is 10.\n", "- **Twice** 10"]

    notebook.run("k = 7", "setting")
    assert all("Out of date" in text for text in notebook.shown[:3])
    notebook.run(cells["text"], "text")  # too soon: `double` is still the old one
    assert "Out of date" in notebook.shown[-1]
    for cell in ("work", "text", "last"):
        notebook.run(cells[cell], cell)
    assert notebook.shown[-2] == "Twice is 14.\n" and notebook.shown[0] == "- **Twice** 14"


def test_running_a_cell_again_unchanged_marks_nothing():
    freshness = Freshness()
    for cell in "abca":
        assert freshness.ran(cell, "same") == []
    assert freshness.ran("b", "edited") == ["c"] and freshness.stale == {"c"}


def test_a_missing_library_is_named_in_one_line(notebook, capsys):
    assert notebook.run("%chapter one numpy no_such_library")
    (line,) = capsys.readouterr().err.splitlines()
    assert "`pip install no_such_library`" in line
