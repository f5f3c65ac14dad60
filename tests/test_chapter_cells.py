"""A chapter's cells are short, the visible ones are enough, and its exercises are solved."""

import ast
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from namebook.paths import ROOT
from tools.chapters import chapters, missing_files, needed_files, settings
from tools.pages import INLINE, Code, Prose, parts_of

LONGEST_OPEN, LONGEST_FOLDED = 10, 15
NUMBERED = [chapter for chapter in chapters() if chapter.stem[0].isdigit()]


def cases(pages):
    return pytest.mark.parametrize("chapter", pages, ids=lambda path: path.stem)


def code_of(chapter):
    return [p for p in parts_of(chapter) if isinstance(p, Code) and not p.source.startswith("%%")]


def plain(text):
    return " ".join(re.sub(r"[*`]", "", INLINE.sub("…", text)).split())


def checks(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.With) and "the_text_says" in ast.unparse(node.items[0]):
            yield node


@cases(chapters())
def test_cells_on_the_page_are_short(chapter):
    for cell in code_of(chapter):
        if cell.is_on_page and cell.options.get("code-summary") != "Imports":
            longest = LONGEST_FOLDED if cell.options.get("code-fold") else LONGEST_OPEN
            assert len([line for line in cell.source.splitlines() if line]) <= longest, cell.source


@cases(chapters())
def test_every_assertion_quotes_the_sentence_that_it_holds(chapter):
    said = [plain(p.caption if isinstance(p, Code) else p.source) for p in parts_of(chapter)]
    for cell in code_of(chapter):
        tree = ast.parse(cell.source)
        held = set()
        for check in checks(tree):
            quotation = plain(ast.literal_eval(check.items[0].context_expr.args[0]))
            pattern = ".*".join(re.escape(words.strip()) for words in quotation.split("…"))
            assert len(quotation.split()) >= 3, quotation
            assert any(re.search(pattern, text) for text in said), quotation
            assert all(isinstance(step, ast.Assert) for step in check.body), quotation
            held |= set(check.body)
        assert held == {n for n in ast.walk(tree) if isinstance(n, ast.Assert)}, cell.source


@cases(NUMBERED)
def test_every_exercise_has_a_solution_with_code(chapter):
    label = f"sec-solutions-{chapter.stem.partition('-')[2]}"
    prose = "\n\n".join(part.source for part in parts_of(chapter) if isinstance(part, Prose))
    exercises = prose.partition("## Exercises")[2]
    assert f"@{label}" in exercises

    pages = ROOT.glob("chapters/solutions-*.ipynb")
    outline = "\n".join(
        part.source if isinstance(part, Prose) else "CODE" * part.is_on_page
        for page in pages
        for part in parts_of(page)
    )
    section = re.split(r"^##? ", outline.partition(f"{{#{label}}}")[2], flags=re.MULTILINE)[0]
    solutions = section.split("\n### ")[1:]
    assert len(solutions) == len(re.findall(r"^\d+\. ", exercises, re.MULTILINE)) > 0
    assert all("CODE" in solution for solution in solutions)


def run_visible_cells(chapter):
    if missing_files(needed_files(chapter), set()):
        return None
    command = [sys.executable, "-m", "tools.run_visible", str(chapter)]
    env = os.environ | {"NAMEBOOK_RUNS": "stored", "MPLBACKEND": "agg", "OMP_NUM_THREADS": "1"}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def visible_runs(request):
    """The chosen chapters run two at a time."""
    ours = [
        item
        for item in request.session.items
        if "visible_runs" in getattr(item, "fixturenames", ())
    ]
    chosen = [item.callspec.params["chapter"] for item in ours]
    with ThreadPoolExecutor(2) as pool:
        return dict(zip(chosen, pool.map(run_visible_cells, chosen), strict=True))


@pytest.mark.slow
@pytest.mark.parametrize(
    "chapter",
    [pytest.param(c, marks=pytest.mark.files(*needed_files(c)), id=c.stem) for c in chapters()],
)
def test_visible_cells_run_alone_on_the_libraries_that_the_page_names(chapter, visible_runs):
    result = visible_runs[chapter]
    assert result.returncode == 0, result.stderr
    needed = set(result.stdout.rpartition("Loaded:")[2].split())
    if any("PaddleNetwork(" in cell.source for cell in code_of(chapter)):
        needed.add("paddle")  # it is loaded only to train
    assert needed == set(settings(chapter).get("needs", []))
