"""A chapter's cells are short, the visible ones are enough, and its exercises are solved."""

import ast
import re

import pytest

from namebook.paths import ROOT
from tests.borrowed_names import borrowed_names
from tools.chapters import chapters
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


@cases(chapters())
def test_visible_cells_owe_nothing_to_hidden_ones(chapter):
    assert borrowed_names([(cell.source, cell.is_on_page) for cell in code_of(chapter)]) == set()


@pytest.mark.parametrize(
    ("hidden", "shown", "borrowed"),
    [
        ("b = a + 1", "a", set()),
        ("b = a + 1", "b = 3\nb", set()),
        ("b = [a for a in range(3)]", "a", set()),
        ("b = 1", "def f(b): return [b for c in b]", set()),
        ("b = 1", "b = b + 1", {"b"}),
        ("b = 1", "def f(): return b", {"b"}),
        ("import os", "[os.sep for _ in a]", {"os"}),
        ("for a in range(3): pass", "a", {"a"}),
        ("a['column'] = 1", "a", {"a"}),
        ("a.loc[0] += 1", "a", {"a"}),
        ("a.append(1)", "a", {"a"}),
        ("a['column'] = 1", "a['other'] = 2", {"a"}),
    ],
)
def test_what_counts_as_borrowed(hidden, shown, borrowed):
    assert borrowed_names([("a = 1", True), (hidden, False), (shown, True)]) == borrowed
