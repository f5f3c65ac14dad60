"""The "Try it" page in real browsers."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tools.browser_assets import write_assets

PROGRAMS = {"chromium": ["chromium", "chromium-browser"], "firefox": ["firefox-esr", "firefox"]}
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_assets(folder / "try")
    head = (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    )
    form = (folder / "try" / "form.html").read_text(encoding="utf-8")
    (folder / "index.html").write_text(head + form, encoding="utf-8")
    (folder / "other.html").write_text(head + "Another page", encoding="utf-8")
    return folder


@pytest.fixture(scope="package", params=PROGRAMS)
def browser(request):
    found = next(filter(None, map(shutil.which, PROGRAMS[request.param])), None)
    if not found:
        pytest.skip(f"its browser tests were not run: there is no {request.param} on PATH")
    own = {"args": OFFLINE} if request.param == "chromium" else {"channel": "moz-firefox"}
    with sync_playwright() as driver:
        launched = getattr(driver, request.param).launch(executable_path=found, **own)
        yield launched
        launched.close()


@pytest.fixture
def blank(browser):
    page = browser.new_page(viewport={"width": 340, "height": 640})
    yield page
    page.context.close()


@pytest.fixture
def page(blank, site):
    errors = []
    blank.on("pageerror", lambda error: errors.append(error))
    blank.goto((site / "index.html").as_uri())
    yield blank
    assert not errors
