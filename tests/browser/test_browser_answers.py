"""One name at a time, against the Python predictors."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

import namebook
from namebook.cleaning import status
from namebook.predictors.tasks import TASKS
from tests.varied_names import varied_inputs

pytestmark = pytest.mark.slow


def ask(page, task, name):
    page.locator(f"input[value={task}]").check()
    page.locator("#typed").fill(name)
    expect(page.locator(".summary")).not_to_be_empty()


@pytest.mark.parametrize("task", TASKS)
def test_the_browser_answers_as_python_does(page, task):
    names, model = varied_inputs(task), namebook.load(task)
    found = page.evaluate(
        """async ([task, names]) =>
            JSON.stringify(JSON.parse(names).map((await Namebook.load(task)).predict))""",
        [task, json.dumps(names)],
    )
    rows, stated = model.annotate(names), model.predict_proba(names)
    assert rows.label.notna().sum() >= 1000
    for name, answer, row, expected in zip(
        names, json.loads(found), rows.itertuples(), stated, strict=True
    ):
        assert answer["status"] == row.status, name
        if "best" in answer:
            assert model.classes_[answer["best"]] == row.label, name
            assert np.abs(answer["probabilities"] - expected).max() < 0.001, name


@pytest.mark.parametrize("task", TASKS)
def test_every_answer_is_explained_and_every_refusal_has_a_reason(page, task):
    said = page.evaluate(
        """async ([task, names]) => {
            const model = await Namebook.load(task);
            return JSON.parse(names).map((name) => {
                Namebook.showAnswer(model, name);
                return document.querySelector(".answer").innerHTML;
            });
        }""",
        [task, json.dumps(varied_inputs(task)[::12])],
    )
    assert not [each for each in said if "undefined" in each or "--pull: NaN" in each]
    assert sum("No answer" in each for each in said) > 10


def test_the_page_has_words_for_every_status(site):
    script = (site / "try" / "answer.js").read_text(encoding="utf-8")
    assert all(f"{word}:" in script or f'"{word}":' in script for word in status.WORDS)


def test_only_what_was_scored_is_explained(page):
    for task, typed, read, aside in [
        ("german-gender", "das Freiheit", "freiheit", "article"),
        ("chinese-gender", "Wang Xiuying", "xiuying", "surname, wang,"),
        ("chinese-gender", "張麗娟教授", "丽娟", "surname, 张,"),
        ("name-gender", "王秀英", "秀英", "surname, 王,"),
        ("name-gender", "Dr. Dvořák, Jiří (skier)", "jiří dvořák", ""),
        ("name-gender", "김민준", "김민준", ""),
        ("surname-origin", "Anna Wałęsa", "wałęsa", "Only the surname"),
        ("surname-origin", "Соколов", "соколов", ""),
    ]:
        ask(page, task, typed)
        expect(page.locator(".letters")).to_have_text(read)
        expect(page.locator(".aside")).to_contain_text(aside)


def test_it_works_by_keyboard_on_a_narrow_screen(page):
    expect(page.locator(".known")).to_be_visible()
    page.locator("input:checked").first.focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.type("Quantenfreiheit\n")
    expect(page.locator(".summary")).to_contain_text("die (feminine)")
    assert "".join(page.locator(".letters .for").all_inner_texts()).endswith("heit")
    ask(page, "nationality", "Aino Väisänen (" + "x" * 100)
    expect(page.locator(".summary")).to_contain_text("Finland")
    assert page.locator(".ranking li").count() == 5
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_a_refusal_helps_and_a_weak_guess_reads_as_one(page):
    ask(page, "german-gender", "See")
    expect(page.locator(".weak .summary")).to_contain_text("No clear answer")
    expect(page.locator(".known")).to_contain_text("das (neuter), der (masculine)")
    ask(page, "german-gender", "a" * 201)
    expect(page.locator(".summary")).to_contain_text("at most 200")
    ask(page, "german-gender", "王秀英")
    page.get_by_role("button", name="Chinese gender").click()
    expect(page.locator(".summary")).to_contain_text("Female")


def test_going_back_finds_what_was_typed(page, site):
    ask(page, "chinese-gender", "王秀英")
    page.locator("#pasted").fill("李娜\n王伟")
    page.goto((site / "other.html").as_uri())
    if page.context.browser.browser_type.name == "chromium":
        page.go_back()
    else:  # the driver loses track of a page that Firefox restores
        page.goto((site / "index.html").as_uri())
    expect(page.locator(".summary")).to_contain_text("Female")
    expect(page.locator("#pasted")).to_have_value("李娜\n王伟")


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)  # only it imitates the method
def test_an_input_methods_unfinished_letters_are_not_scored(page):
    ask(page, "chinese-gender", "王")
    method = page.context.new_cdp_session(page)
    method.send(
        "Input.imeSetComposition", {"text": "xiuying", "selectionStart": 7, "selectionEnd": 7}
    )
    assert page.locator("#typed").input_value() == "王xiuying"
    expect(page.locator(".summary")).to_be_empty()
    method.send("Input.insertText", {"text": "秀英"})
    expect(page.locator(".summary")).to_contain_text("Female")


def test_a_browser_that_lacks_a_feature_is_told_so(blank, site):
    blank.add_init_script("delete window.DecompressionStream")
    blank.goto((site / "index.html").as_uri())
    expect(blank.get_by_text("a browser from mid-2023")).to_be_visible()
    expect(blank.locator("#typed")).to_be_hidden()
