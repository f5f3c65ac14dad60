"""Models that come from a server on this machine, which may misbehave."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
FAULTS = {
    "stall": "has stalled",
    "cut": "cut off",
    "cut in silence": "cut off",
    "sign in": "signed in",
    "missing": "cut off",
    "damaged": "damaged",
}


class Handler(SimpleHTTPRequestHandler):
    """The server's `fault` strikes the third part of the Chinese model."""

    def do_GET(self):
        self.server.asked.append(self.path)
        fault, file = self.server.fault, Path(self.translate_path(self.path))
        if not (fault and file.match("chinese-gender-*-2.js")):
            return super().do_GET()
        whole = file.read_bytes()
        body = {
            "sign in": b"<!doctype html><title>Sign in</title>",
            "damaged": whole[:999] + whole[999:1999].swapcase() + whole[1999:],
        }.get(fault, whole[:999])
        self.send_response(404 if fault == "missing" else 200)
        self.send_header("Content-Type", "text/html" if fault == "sign in" else "text/javascript")
        self.send_header("Content-Length", len(whole if fault in ("stall", "cut") else body))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(body)
        if fault == "stall":
            self.server.finished.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def server(site, blank):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
        server.fault, server.asked, server.finished = None, [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        blank.goto(f"http://127.0.0.1:{server.server_port}/")
        expect(blank.locator(".known")).to_be_visible()
        yield server
        server.finished.set()
        server.shutdown()


def test_only_the_chosen_model_is_loaded_and_nothing_is_sent(blank, server):
    parts = [path for path in server.asked if "/data/" in path and "catalogue" not in path]
    assert parts and all("german-gender" in path for path in parts)
    requests = []
    blank.on("request", lambda request: requests.append(request.url))
    blank.locator("#typed").press_sequentially("Mädchen\n")
    blank.locator("#pasted").fill("Haus\nTür")
    blank.get_by_role("button", name="Label the list").click()
    expect(blank.locator(".report")).to_contain_text("2 of 2")
    expect(blank.locator(".summary")).to_contain_text("das (neuter)")
    assert not requests


def test_a_slow_model_shows_its_progress_and_no_earlier_answer(blank, server):
    blank.locator("#typed").fill("Anna")
    expect(blank.locator(".summary")).not_to_be_empty()
    server.fault = "stall"
    blank.get_by_label("Chinese gender").check()
    blank.wait_for_function("document.querySelector('.load-progress').value > 0.5")
    expect(blank.locator(".load-message")).to_contain_text("Loading the model")
    expect(blank.locator(".summary")).to_be_empty()


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failed_download_says_so_and_can_be_tried_again(blank, server, fault):
    server.fault = fault
    if fault == "stall":
        blank.evaluate("Namebook.patience = 2000")
    blank.get_by_label("Chinese gender").check()
    blank.locator("#typed").fill("王秀英")
    expect(blank.locator(".load-message")).to_contain_text(FAULTS[fault])
    server.fault = None
    blank.evaluate("Namebook.patience = 60000")
    blank.get_by_role("button", name="Try again").click()
    expect(blank.locator(".summary")).to_contain_text("Female")


def test_a_model_can_be_asked_for_again_while_it_is_unpacked(blank, server):
    labels = blank.evaluate(
        """async () => {
            const load = (onProgress) => Namebook.load("chinese-gender", onProgress);
            let again;
            const first = load((progress) => {
                if (progress < 1) return;
                again ??= new Promise((done) => setTimeout(done)).then(() => {
                    Namebook.breathe = () => first; // a busy machine: the first ends meanwhile
                    return load();
                });
            });
            Namebook.breathe = () => null;
            const models = [await first, await again];
            return models.map((model) => model.labels[model.predict("王秀英").best]);
        }"""
    )
    assert labels == ["F", "F"]
