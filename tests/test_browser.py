"""The "Try it" page in real Chromium, against the Python predictors."""

import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

import namebook
from namebook.predictors.tasks import TASKS
from tools.browser_assets import write_assets

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SIGNS = [
    *"     ,-'’.?*()（）1\t\xa0",
    "😀",
    "я",
    "\u0301",
    "\u0308",
    "\xad",
    "㍿",
    "\0",
    "\U000f0000",
]
PEOPLE = "Anna Nowak Jiří Dvořák Łukasz Ødegård Məmmədov YILMAZ İpek Nguyễn Li O Ó d van der Mc "
PEOPLE += "Berg Brien Dr Prof Herr Jr PhD Md III J Tanaka ski sson al Ｋｉｍ Weiß 王"
PEOPLE += " NOWAK JM GE WU McDONALD J.-P. Ph.D. Junior and et Ltd Bank Unknown nan of the"
PEOPLE += " Sra Ing. St. Иван ПЕТРОВ Ю. محمد 김민준 สมชาย ᏣᎳᎩ"
PEOPLE += " M&uuml;ller &amp; {\\'e} \\ss NA @ <b> aaaa García, , ; /"
PIECES = {
    "chinese-gender": "王 李 欧阳 歐陽 張 麗 娟 秀英 文 静 伟 强 𠮷 㐀 "
    "Wang xiǎo míng Li na Lü Lv an Dr ou yang x "
    "教授 先生 老 总 小 和 不详 、 ; and Mrs A. XM I Lee Hsiao Ch'en Chun Chieh Linda 王伟 王秀英",
    "german-gender": "der Die das eine Haus Tür Frei heit chen ung See Band ß Fuß ball Café ØL x "
    "die Häuser Lehrer Eltern ungen E- Mail -Ei Bio- -up",
    "surname-origin": PEOPLE,
    "nationality": PEOPLE,
}
PIECES["name-gender"] = f"{PEOPLE} {PIECES['chinese-gender']} Andrea Min-jun Nováková 山田 花子"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_assets(folder / "try")
    head = (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    )
    form = (folder / "try" / "form.html").read_text(encoding="utf-8")
    (folder / "index.html").write_text(head + form, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    if not found:
        pytest.skip("the browser tests were not run: there is no chromium on PATH")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=found, args=OFFLINE)


@pytest.fixture
def page(browser, site):
    page, errors = browser.new_page(viewport={"width": 340, "height": 640}), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((site / "index.html").as_uri())
    yield page
    page.close()
    assert not errors


def varied_inputs(task):
    rng, pieces = np.random.default_rng(0), PIECES[task].split()

    def name(noise):
        parts = [
            rng.choice(SIGNS if rng.random() < noise else pieces) for _ in range(rng.integers(1, 6))
        ]
        return rng.choice(["", " "]).join(parts)

    names = dict.fromkeys(name(noise) for noise in (0, 0.25, 0.5) for _ in range(900))
    return [*map(str, names), "", "a" * 200, "a" * 201, "王" * 13, "𠮷" * 150]


@pytest.mark.parametrize("task", TASKS)
def test_the_browser_answers_as_python_does(page, task):
    names, model = varied_inputs(task), namebook.load(task)
    found = page.evaluate(
        """async ([task, names]) => JSON.stringify(names.map(await Namebook.load(task)).map(
            ({status, ranked}) => [status, ranked.map((it) => [it.label, it.probability])]))""",
        [task, names],
    )
    rows, stated = model.annotate(names), model.predict_proba(names)
    assert rows.label.notna().sum() >= 1000
    for name, (status, ranked), row, expected in zip(
        names, json.loads(found), rows.itertuples(), stated, strict=True
    ):
        assert status == row.status, name
        if ranked:
            assert ranked[0][0] == row.label, name
            assert np.abs([share for _, share in sorted(ranked)] - expected).max() < 0.001, name


def test_it_works_by_keyboard_on_a_narrow_screen(page):
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.type("Quantenfreiheit\n")
    expect(page.get_by_role("status")).to_contain_text("die (feminine)")
    assert "".join(page.locator(".letters .for").all_inner_texts()).endswith("heit")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ArrowLeft")
    page.get_by_label("A full name").fill("Aino Väisänen (" + "x" * 100)
    expect(page.get_by_role("status")).to_contain_text("Finland", timeout=30_000)
    assert page.locator(".bars li").count() == 5
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_an_input_methods_unfinished_letters_are_not_scored(page):
    page.get_by_label("Chinese gender").check()
    page.locator("#typed").fill("王")
    expect(page.locator(".letters")).to_have_text("王")
    method = page.context.new_cdp_session(page)
    method.send(
        "Input.imeSetComposition", {"text": "xiuying", "selectionStart": 7, "selectionEnd": 7}
    )
    assert page.locator("#typed").input_value() == "王xiuying"
    assert page.locator(".letters").inner_text() == "王"
    method.send("Input.insertText", {"text": "秀英"})
    expect(page.locator(".letters")).to_have_text("王秀英")
    expect(page.get_by_role("status")).to_contain_text("Female")


def test_markup_stays_text(page):
    typed = "<script>alert</script><b>Haus"
    page.locator("#typed").fill(typed)
    expect(page.locator(".letters")).to_have_text(typed)
    assert page.locator(".answer b, .answer script").count() == 0


def test_from_a_server_it_loads_one_model_when_needed_and_sends_nothing(page, site):
    handler = partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address, requests = f"http://127.0.0.1:{server.server_port}/", []
        page.goto(address)
        page.on("request", lambda request: requests.append(request.url))
        page.locator("#typed").press_sequentially("Mädchen\n")
        expect(page.get_by_role("status")).to_contain_text("das (neuter)")
        server.shutdown()
    assert [url for url in requests if url[:5] != "data:"] == [
        f"{address}try/data/german-gender.js"
    ]
