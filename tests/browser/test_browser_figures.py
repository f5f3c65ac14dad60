"""The book's own scripts: figures with sliders, and the aids to reading."""

import pytest
from playwright.sync_api import expect

from namebook.paths import ROOT
from namebook.report import playground

pytestmark = pytest.mark.slow


def show(page, folder, content):
    scripts = [ROOT / "chapters" / "theme" / name for name in ("play.js", "reading.js")]
    head = "".join(f"<script>{script.read_text(encoding='utf-8')}</script>" for script in scripts)
    file = folder / "page.html"
    file.write_text(
        f'<meta charset="utf-8">{head}<a href="#">Menu</a><main id="text">{content}</main>', "utf-8"
    )
    page.goto(file.as_uri())


def test_the_sliders_give_the_worked_answers(blank, tmp_path):
    women, men = [0] * 30 + [1] + [0] * 39 + [1] + [0] * 29, [8] + [0] * 99
    for figure, at_first, moved_to, then in [
        (playground("counting"), "Counted as women26%", "50", "Counted as women50%"),
        (playground("threshold", women=women, men=men), "accuracy90%", "20", "Women found100%"),
        (
            playground("prior", even={"A": 0.5, "B": 0.5}, prior={"A": 3, "B": 1}),
            "A50%",
            "100",
            "A75%",
        ),
    ]:
        show(blank, tmp_path, figure.data)
        expect(blank.locator(".result")).to_contain_text(at_first)
        blank.get_by_role("slider").first.fill(moved_to)
        expect(blank.locator(".result")).to_contain_text(then)


def test_only_what_is_too_wide_says_that_it_scrolls_and_the_menus_can_be_skipped(blank, tmp_path):
    table = '<table class="table" style="display: block; overflow-x: auto"><tr><td>{}</table>'
    show(blank, tmp_path, table.format("narrow") + table.format("wide" * 99))
    expect(blank.locator(".scroll-sign").last).to_be_visible()
    expect(blank.locator(".scroll-sign").first).to_be_hidden()
    expect(blank.get_by_role("link").first).to_have_text("Skip to the text")
